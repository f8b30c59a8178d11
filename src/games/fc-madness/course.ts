import { type Hex, range, sameHex } from '#geometry/hex';
import { IMPULSES, movesOn } from '#rules/fc-madness/impulse-chart';
import { afterManeuver, isSlip, isTurn, legalManeuvers } from '#rules/fc-madness/movement/maneuvers';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { isNavigable } from '#rules/fc-madness/movement/terrain';
import { isSettled } from '#rules/fc-madness/settled';
import type { Battle, Maneuver, Ship, Track } from '#rules/fc-madness/state';

export type Course = readonly Maneuver[];

/** A hex costs far more than any maneuver, so a course is as short as it can be, then as plain. */
const HEX_COST = 16;
const costOf = (maneuver: Maneuver) => HEX_COST + (isTurn(maneuver) ? 2 : 0) + (isSlip(maneuver) ? 1 : 0);

interface Lead {
  track: Track;
  course: Course;
  cost: number;
}

/** The shortest legal course to a hex that stays on the map and clear of planets, by A* search. */
export function courseTo(
  battle: Pick<Battle, 'map' | 'terrain'>,
  start: Track,
  mode: number,
  goal: Hex,
): Course | undefined {
  if (!isNavigable(battle, goal)) return undefined;
  const leadsByEstimate: Lead[][] = [[{ track: start, course: [], cost: 0 }]];
  const visited = new Set<string>();

  for (let estimate = 0; estimate < leadsByEstimate.length; estimate++) {
    for (let lead = leadsByEstimate[estimate]?.pop(); lead; lead = leadsByEstimate[estimate]?.pop()) {
      const { hex, facing, straight, maySlip } = lead.track;
      if (sameHex(hex, goal) && lead.course.length > 0) return lead.course;
      const key = `${hex.col} ${hex.row} ${facing} ${Math.min(straight, mode)} ${maySlip}`;
      if (visited.has(key)) continue;
      visited.add(key);

      for (const maneuver of legalManeuvers(lead.track, mode)) {
        const track = afterManeuver(lead.track, maneuver);
        if (!isNavigable(battle, track.hex)) continue;
        const cost = lead.cost + costOf(maneuver);
        const total = cost + range(track.hex, goal) * HEX_COST;
        leadsByEstimate[total] ??= [];
        leadsByEstimate[total].push({ track, course: [...lead.course, maneuver], cost });
      }
    }
  }
  return undefined;
}

/** Where each move of a course ends. */
export function tracksAlong(start: Track, course: Course): Track[] {
  let track = start;
  return course.map((maneuver) => {
    track = afterManeuver(track, maneuver);
    return track;
  });
}

/** The impulses of this turn on which a ship has yet to move. */
export function impulsesLeft(battle: Battle, ship: Ship, speed = paceOf(battle, ship)): number[] {
  const first = isSettled(battle, 'move', ship.id) ? battle.impulse + 1 : battle.impulse;
  return IMPULSES.filter((impulse) => impulse >= first && movesOn(speed, impulse));
}

/** Straight on to the end of the turn, but stopping while there is still room to turn before the edge. */
export function straightOn(battle: Battle, ship: Ship, mode: number): Course {
  const moves = impulsesLeft(battle, ship).length;
  const margin = mode + 1;
  const ahead = tracksAlong(ship, new Array<Maneuver>(moves + margin).fill('straight'));
  const blocked = ahead.findIndex(({ hex }) => !isNavigable(battle, hex));
  const room = (blocked < 0 ? ahead.length : blocked) - margin;
  return new Array<Maneuver>(Math.max(1, room)).fill('straight');
}
