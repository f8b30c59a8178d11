import { depthInside } from '#geometry/edges';
import { gap } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { MissionRules } from '#rules/shared/missions/contract';
import type { Place } from '#rules/shared/missions/state';
import { isOnTable } from './battle';
import { berthsOf, nextBerth } from './fleets/deployment';
import { refuseBerth } from './movement/course';
import { topSpeed } from './movement/helm';
import type { Battle, Ship } from './state';
import { forceOf } from './turn/initiative';

/** The side of the square about a taken place in which an arrival looks for room. */
const ROOM_TO_ARRIVE = 6;

export const pointOf = (place: Place): Point => place as Point;

function berthFor(battle: Battle, ship: Ship): Point {
  if (!refuseBerth(battle, ship, ship.at)) return ship.at;
  const at = { x: ship.at.x - ROOM_TO_ARRIVE / 2, y: ship.at.y - ROOM_TO_ARRIVE / 2 };
  const near = berthsOf({ ...forceOf(battle, ship.side), zone: { at, width: ROOM_TO_ARRIVE, height: ROOM_TO_ARRIVE } });
  return nextBerth(
    battle,
    ship.side,
    near.toSorted((one, other) => gap(one, ship.at) - gap(other, ship.at)),
  ).at;
}

export const missionRules: MissionRules<Battle, Ship> = {
  termsOf: () => ({ placeField: 'at', refused: { capture: 'its marines only raid' } }),
  turnOf: ({ turn }) => turn,
  unitsIn: ({ ships }) => ships,
  statusOf: (_, { status }) => (status === 'active' ? 'in-play' : status === 'withdrawn' ? 'gone' : 'lost'),
  distanceTo: (_, { at }, place) => gap(at, pointOf(place)),
  distanceToEdge: ({ table }, { at }, edge) => depthInside(edge, at, { x: table.width, y: table.height }),
  paceOf: (battle, ship) =>
    topSpeed(battle, { ...ship, cloak: 'off', doings: { ...ship.doings, action: 'all-power', passed: true } }).inches,
  objectionToPlace(battle, place, within) {
    if (!isOnTable(battle, pointOf(place))) return 'that is off the table';
    const isBuried = battle.terrain.some(
      ({ kind, at, radius }) => kind === 'planet' && gap(at, pointOf(place)) + within <= radius,
    );
    return isBuried ? 'that is inside a planet; give a greater distance as "within"' : undefined;
  },
  entering(battle, ship) {
    const at = berthFor(battle, ship);
    return refuseBerth(battle, ship, at) ? undefined : { ...ship, at };
  },
};
