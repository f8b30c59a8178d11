import './strip.css';
import type { ReactNode } from 'react';

interface StripProps {
  label: string;
  /** The board is always shown whole, so the orders go to the side column. */
  hasWideMap?: boolean;
  /** At the far end: what is fought over, where the goal line does not say. */
  goal?: ReactNode;
  children?: ReactNode;
}

/** The bar above the map, which says where the turn has got to. */
export function Strip({ label, hasWideMap, goal, children }: StripProps) {
  return (
    <section className={hasWideMap ? 'game-strip wide-map' : 'game-strip'} aria-label={label}>
      {children}
      <div className="goal">{goal}</div>
    </section>
  );
}

/** Phases, ships or players, in the order in which they come. */
export function Steps({ steps }: { steps: readonly { key: string; label: ReactNode; isCurrent: boolean }[] }) {
  return (
    <ol className="steps-of-turn">
      {steps.map(({ key, label, isCurrent }) => (
        <li key={key} aria-current={isCurrent ? 'step' : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}
