import type { Odds } from '#engine/odds';

/** A small picture of how likely each outcome is, from nothing on the left. */
export function OddsBars({ odds }: { odds: Odds }) {
  const tallest = Math.max(...odds);
  const bars = odds.map((chance, outcome) => `M${outcome + 0.5} 1v${-chance / tallest}`).join('');
  return (
    <svg viewBox={`0 0 ${odds.length} 1`} preserveAspectRatio="none" width={64} height={14} aria-hidden>
      <path d={bars} stroke="var(--side)" strokeWidth={0.9} />
    </svg>
  );
}
