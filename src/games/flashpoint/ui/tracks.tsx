import type { CSSProperties } from 'react';
import { Term } from '#kit/ui/terms/terms.tsx';
import type { Condition, Unit, War } from '#rules/flashpoint/state';
import { designOf, isCapital } from '#rules/flashpoint/war';

interface TrackProps {
  name: string;
  full: number;
  now: number;
  left: number;
  note?: string;
}

function Track({ name, full, now, left, note }: TrackProps) {
  const style = { '--now': `${(100 * now) / full}%`, '--left': `${(100 * left) / full}%` } as CSSProperties;
  return (
    <span className="flash-track" data-track={name} style={style}>
      <small>
        <Term name={name} />
      </small>{' '}
      <b>{left === now ? now : `${now} → ${left}`}</b>
      {note && <i> {note}</i>}
    </span>
  );
}

/** A unit's damage tracks. With `left`, they show what an attack would take off each. */
export function Tracks({ war, unit, left = unit }: { war: War; unit: Unit; left?: Condition }) {
  const design = designOf(war, unit);
  const spares = unit.banks.slice(1).filter((bank) => bank > 0).length;
  const track = (name: string, field: 'armor' | 'hull' | 'systems') => (
    <Track name={name} full={design[field]} now={unit[field]} left={left[field]} />
  );
  if (!isCapital(war, unit)) return <div className="flash-tracks">{track('Durability', 'hull')}</div>;
  return (
    <div className="flash-tracks">
      {design.banks > 0 && (
        <Track
          name="Bank"
          note={spares > 0 ? `(${spares} spare)` : undefined}
          full={design.bank}
          now={unit.banks[0] ?? 0}
          left={left.banks[0] ?? 0}
        />
      )}
      {track('Armor', 'armor')}
      {track('Hull', 'hull')}
      {track('Systems', 'systems')}
    </div>
  );
}
