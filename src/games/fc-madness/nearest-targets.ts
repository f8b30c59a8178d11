import { sightingOf } from '#rules/fc-madness/fire/sighting';
import type { Seeker, Ship } from '#rules/fc-madness/state';

const FEWEST_NAMED = 6;

/** The nearest few, and any others as near as the last of them, so that a stack is never offered in part. */
export function nearestOf(ship: Ship, targets: readonly (Ship | Seeker)[]): (Ship | Seeker)[] {
  const ranges = targets.map((each) => sightingOf(ship, each).range).sort((one, other) => one - other);
  const farthest = ranges[FEWEST_NAMED - 1] ?? Number.POSITIVE_INFINITY;
  return targets.filter((each) => sightingOf(ship, each).range <= farthest);
}
