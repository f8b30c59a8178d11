import { cellsInside } from '#geometry/edges';
import { isOnMap, range } from '#geometry/hex';
import type { MissionRules, Status } from '#rules/shared/missions/contract';
import { hexOf } from '#rules/shared/missions/state';
import { designOf, isInPlay } from './battle';
import { withdraw } from './damage/losses';
import type { Battle, Ship } from './state';

const hexOfShip = (battle: Battle, ship: Ship) =>
  (ship.status === 'docked' && battle.ships[ship.carrier ?? '']?.hex) || ship.hex;

function statusOf(ship: Ship): Status {
  if (isInPlay(ship)) return 'in-play';
  return ['jumped', 'exited', 'removed'].includes(ship.status) ? 'gone' : 'lost';
}

export const missionRules: MissionRules<Battle, Ship> = {
  termsOf: () => ({ placeField: 'hex', refused: { capture: 'a ship that is taken leaves the battle; use "destroy"' } }),
  turnOf: ({ round }) => round,
  periodOf: () => 'round',
  unitsIn: ({ ships }) => ships,
  statusOf: (_, ship) => statusOf(ship),
  distanceTo: (battle, ship, place) => range(hexOfShip(battle, ship), hexOf(place)),
  distanceToEdge: (battle, ship, edge) => cellsInside(edge, hexOfShip(battle, ship), battle.map),
  leave: (battle, { id }) => withdraw(battle, id, 'exited'),
  // Red Line adds one.
  paceOf: (battle, ship) => designOf(battle, ship).thrust + 1,
  objectionToPlace: ({ map }, place) => (isOnMap(map, hexOf(place)) ? undefined : `${place} is off the map`),
  entering: (_, ship) => ship,
};
