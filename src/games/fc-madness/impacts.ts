import { sideIndex } from '#engine/roster';
import { type Hex, hexCentre, isOnMap, neighbour, range } from '#geometry/hex';
import { activeShips, allSeekers } from '#rules/fc-madness/battle';
import { IMPULSES_PER_TURN, movesOn } from '#rules/fc-madness/impulse-chart';
import { directionOf } from '#rules/fc-madness/movement/maneuvers';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { speedOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Seeker, Ship } from '#rules/fc-madness/state';
import type { Overlay } from '#scene/scene';
import { groupBy } from '#support/lists';
import { counted } from '#support/words';

/** The soonest that a seeker could reach a ship that holds its course and speed, within a turn from now. */
function predictImpact(battle: Battle, seeker: Seeker, ship: Ship): { hex: Hex; impulses: number } | undefined {
  let [hex, reach] = [ship.hex, 0];
  for (let impulses = 1; impulses <= IMPULSES_PER_TURN; impulses++) {
    const impulse = ((battle.impulse + impulses - 1) % IMPULSES_PER_TURN) + 1;
    if (movesOn(paceOf(battle, ship), impulse)) hex = neighbour(hex, directionOf(ship, 'straight'));
    if (movesOn(speedOf(battle.tables, seeker), impulse)) reach += 1;
    if (!isOnMap(battle.map, hex)) return undefined;
    if (range(seeker.hex, hex) <= reach) return { hex, impulses };
  }
  return undefined;
}

/** A mark for each wave of seekers: those that could reach one ship on the same impulse. */
export function impactOverlays(battle: Battle): Overlay[] {
  const inFlight = allSeekers(battle).filter(({ contact }) => !contact);
  return activeShips(battle).flatMap((ship) => {
    const impacts = inFlight
      .flatMap((seeker) => {
        const impact = seeker.target === ship.id && predictImpact(battle, seeker, ship);
        return impact ? [{ seeker, ...impact }] : [];
      })
      .sort((one, other) => one.impulses - other.impulses);
    return groupBy(impacts, ({ impulses }) => String(impulses)).flatMap((wave, index): Overlay[] => {
      const [first] = wave;
      if (!first) return [];
      const { seeker, hex, impulses } = first;
      const label =
        index === 0
          ? `${counted(wave.length, 'impact', 'impacts')} in ${counted(impulses, 'impulse', 'impulses')}`
          : `${wave.length} more in ${impulses}`;
      return [{ kind: 'impact', piece: seeker.id, at: hexCentre(hex), tone: sideIndex(battle, seeker.side), label }];
    });
  });
}
