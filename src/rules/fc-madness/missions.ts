import { cellsInside } from '#geometry/edges';
import { isOnMap, range } from '#geometry/hex';
import type { MissionRules, Status } from '#rules/shared/missions/contract';
import { hexOf } from '#rules/shared/missions/state';
import { isBase, isShuttle } from './battle';
import { IMPULSES_PER_TURN } from './impulse-chart';
import { terrainAt } from './movement/terrain';
import type { Battle, Ship } from './state';

const STATUSES: Record<Ship['status'], Status> = {
  active: 'in-play',
  destroyed: 'lost',
  disengaged: 'gone',
  landed: 'gone',
  removed: 'gone',
};

export const missionRules: MissionRules<Battle, Ship> = {
  termsOf: () => ({ placeField: 'hex', refused: {} }),
  turnOf: ({ turn }) => turn,
  unitsIn: ({ ships }) => ships,
  statusOf: (_, ship) => (isShuttle(ship) ? undefined : STATUSES[ship.status]),
  distanceTo: (_, { hex }, place) => range(hex, hexOf(place)),
  distanceToEdge: ({ map }, { hex }, edge) => cellsInside(edge, hex, map) + 1,
  paceOf: (battle, ship) => (isBase(battle, ship) ? 0 : IMPULSES_PER_TURN),
  objectionToPlace(battle, place, within) {
    if (!isOnMap(battle.map, hexOf(place))) return `${place} is off the map`;
    return within === 0 && terrainAt(battle, hexOf(place)) === 'planet'
      ? `${place} is a planet; give a distance as "within"`
      : undefined;
  },
  entering: (battle, ship) =>
    isOnMap(battle.map, ship.hex) && terrainAt(battle, ship.hex) !== 'planet' ? ship : undefined,
};
