import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { bankedFraction, type Flyer } from '#games/fc-madness/demonstration/flight';
import { IconButton, Stepper } from '#kit/ui/controls/controls.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';

interface Props {
  flyer: Flyer;
  clock: number;
  hasMoved: boolean;
  onSpeed(speed: number): void;
  onRemove(): void;
  children: ReactNode;
}

/** The bar gains speed/32 of a hex each impulse, and spills into a move when it is full. */
export function FlyerCard({ flyer, clock, hasMoved, onSpeed, onRemove, children }: Props) {
  const { name, index, speed, caughtAt } = flyer;
  const now = bankedFraction(speed, caughtAt ?? clock);
  const before = bankedFraction(speed, Math.max(0, clock - 1));
  const sum = hasMoved
    ? `${before} + ${speed} = ${IMPULSES_PER_TURN} + ${now}: it moves`
    : `${before} + ${speed} = ${now}`;
  const share = (part: number) => `${(100 * part) / IMPULSES_PER_TURN}%`;

  return (
    <li className="flyer" style={sideStyle(index)} aria-label={name}>
      <div className="row">
        <SideMark side={index}>{name}</SideMark>
        <Stepper label={`speed for ${name}`} value={speed} most={IMPULSES_PER_TURN} onChange={onSpeed} />
        <IconButton icon={X} label={`Remove ${name}`} onPress={onRemove} />
      </div>
      <div className="bank" data-spilled={hasMoved || undefined}>
        <i style={{ width: share(now) }} />
        <span>
          {clock === 0 || (caughtAt ?? clock) < clock ? `Speed ${speed}: ${now} of ${IMPULSES_PER_TURN} banked` : sum}
        </span>
      </div>
      {children}
    </li>
  );
}
