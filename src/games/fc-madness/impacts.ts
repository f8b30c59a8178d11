import { groupBy, lowestBy } from '../../engine/lists';
import { sideIndex } from '../../engine/views';
import { type Hex, hexCentre, isOnMap, neighbour, range } from '../../geometry/hex';
import { activeShips, allSeekers } from '../../rules/fc-madness/battle';
import { IMPULSES_PER_TURN, movesOn } from '../../rules/fc-madness/impulse-chart';
import { directionOf } from '../../rules/fc-madness/movement/maneuvers';
import { paceOf } from '../../rules/fc-madness/movement/pace';
import { speedOf } from '../../rules/fc-madness/seekers/payloads';
import type { Battle, Seeker, Ship } from '../../rules/fc-madness/state';
import type { Overlay } from '../../scene/scene';

/** The soonest that a seeker could reach a ship that holds its course and speed, within a turn from now. */
export function predictImpact(battle: Battle, seeker: Seeker, ship: Ship): { hex: Hex; impulses: number } | undefined {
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

/** One mark for each hunted ship: that of its nearest seeker. */
export function impactOverlays(battle: Battle): Overlay[] {
  const inFlight = allSeekers(battle).filter(({ contact }) => !contact);
  return groupBy(inFlight, ({ target }) => target).flatMap((swarm): Overlay[] => {
    const ship = activeShips(battle).find(({ id }) => id === swarm[0]?.target);
    const [seeker] = ship ? lowestBy(swarm, ({ hex }) => range(hex, ship.hex)) : [];
    const impact = ship && seeker && predictImpact(battle, seeker, ship);
    if (!impact) return [];
    const label = `impact in ${impact.impulses} ${impact.impulses === 1 ? 'impulse' : 'impulses'}`;
    return [
      { kind: 'impact', piece: seeker.id, at: hexCentre(impact.hex), tone: sideIndex(battle, seeker.side), label },
    ];
  });
}
