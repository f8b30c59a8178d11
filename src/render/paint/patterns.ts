import { boundsAround } from '#scene/cells';
import type { Tone } from '#scene/scene';
import { sequence } from '#support/lists';
import { type Place, partWay } from './frame';

const SIDE_DASHES = [0, 14, 5, 24, 9, 36];
const MEANING_DASHES = { plain: 0, good: 0, warning: 12, danger: 5 };
/** The slopes that a tone's areas are hatched at. */
const HATCHES: Partial<Record<Tone, number[]>> = {
  warning: [1],
  danger: [1, -1],
  1: [-1],
  2: [0],
  3: [0, 1],
  4: [0, -1],
  5: [3],
};
const HATCHES_ACROSS = 4;

/** A tone's outlines have a dash of their own, so that it can be told without its colour. */
export function dashOf(tone: Tone): number {
  return typeof tone === 'number' ? (SIDE_DASHES[tone % SIDE_DASHES.length] ?? 0) : MEANING_DASHES[tone];
}

/** Parallel strokes across a polygon, which do the same for its inside. */
export function hatchingOf(corners: readonly Place[], tone: Tone, widestGap: number): Place[][] {
  const { least, most } = boundsAround(corners);
  const gap = Math.min(widestGap, (most.x - least.x + most.y - least.y) / HATCHES_ACROSS);
  if (!(gap > 0)) return [];
  return (HATCHES[tone] ?? []).flatMap((slope) => {
    const levels = corners.map(({ x, y }) => (y + x * slope) / gap);
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    const count = Math.floor(high - low + 0.01);
    return sequence(count).flatMap((index) => chordsAt(corners, levels, (low + high - count + 1) / 2 + index));
  });
}

/** The stretches of one level line that lie inside the polygon. */
function chordsAt(corners: readonly Place[], levels: readonly number[], level: number): Place[][] {
  const crossings = corners
    .flatMap((corner, index) => {
      const [here = 0, before = 0] = [levels[index], levels.at(index - 1)];
      if (here < level === before < level) return [];
      return [partWay(corner, corners.at(index - 1) ?? corner, (level - here) / (before - here))];
    })
    .sort((one, other) => one.x - other.x);
  return crossings.flatMap((_, at) => (at % 2 === 0 ? [crossings.slice(at, at + 2)] : []));
}
