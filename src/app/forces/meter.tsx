import './forces.css';
import type { CSSProperties } from 'react';
import type { Gauge } from '#scene/scene';

/** Below this share it is drawn as a warning. */
const LOW = 1 / 3;

/** What is left, as a number over a bar. */
export function Meter({ gauge: { value, full } }: { gauge: Gauge }) {
  const share = full > 0 ? value / full : 0;
  return (
    <span
      className="meter"
      data-state={value === 0 ? 'down' : share < LOW ? 'low' : undefined}
      style={{ '--left': `${100 * share}%` } as CSSProperties}
    >
      {value}
      <span className="unseen"> of {full}</span>
    </span>
  );
}
