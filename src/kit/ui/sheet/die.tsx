import { PIPS } from '#scene/pips';

/** A stroke of no length with round ends is a dot. */
const dotAt = (pip: number) => `M${4 + (pip % 3) * 4} ${4 + Math.floor(pip / 3) * 4}h0`;

export function Die({ face, size = 15 }: { face: number; size?: number }) {
  return (
    <svg viewBox="0 0 16 16" width={size} height={size} role="img" aria-label={`rolled ${face}`}>
      <rect width="16" height="16" rx="3" fill="currentColor" />
      <path d={PIPS[face]?.map(dotAt).join('')} stroke="var(--space)" strokeWidth="3.1" strokeLinecap="round" />
    </svg>
  );
}

export function Dice({ faces, size }: { faces: readonly number[]; size?: number }) {
  return faces.map((face, key) => ({ face, key })).map(({ face, key }) => <Die key={key} face={face} size={size} />);
}
