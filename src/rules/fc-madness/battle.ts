import type { SeatId, SideId } from '#engine/contract';
import { range } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { withId } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import type { Design, Mount } from './design';
import { type Energy, times } from './energy';
import type { Battle, Piece, PieceId, Secrets, Seeker, SeekerId, Ship, ShipId, Weapon, WeaponId } from './state';
import { CONTROLS, countBoxes } from './systems';

export function shipOf(battle: Battle, id: ShipId): Ship {
  return required(battle.ships[id], `ship "${id}"`);
}

export function seekerOf(battle: Battle, id: SeekerId): Seeker {
  return required(battle.seekers[id], `seeker "${id}"`);
}

export function pieceOf(battle: Battle, id: PieceId): Ship | Seeker {
  return battle.ships[id] ?? seekerOf(battle, id);
}

export function isShip(piece: Piece): piece is Ship {
  return 'design' in piece;
}

/** A piece that is on the map now, if there is one by that id. */
export function findPiece(battle: Battle, id: PieceId): Ship | Seeker | undefined {
  const ship = entryOf(battle.ships, id);
  return ship?.status === 'active' ? ship : entryOf(battle.seekers, id);
}

export function isShuttle(ship: Ship): boolean {
  return ship.mothership !== null;
}

/** Ships, manned shuttles and fighters. */
export function activeCraft(battle: Battle): readonly Ship[] {
  return Object.values(battle.ships).filter(({ status }) => status === 'active');
}

export function craftAt(battle: Battle, seat: SeatId): Ship[] {
  return activeCraft(battle).filter((ship) => ship.seat === seat);
}

export function activeShips(battle: Battle): readonly Ship[] {
  return activeCraft(battle).filter((ship) => !isShuttle(ship));
}

export function findShip(battle: Battle, id: ShipId): Ship | undefined {
  const ship = entryOf(battle.ships, id);
  return ship?.status === 'active' && !isShuttle(ship) ? ship : undefined;
}

export function hasControl(ship: Ship): boolean {
  return countBoxes(ship.boxes, CONTROLS) > 0;
}

export function isBase(battle: Battle, ship: Ship): boolean {
  return designOf(battle, ship).hull === 'base';
}

/** So many times the ship's movement cost. */
export function moveCosts(battle: Battle, ship: Ship, count: number): Energy {
  return times(designOf(battle, ship).moveCost, count);
}

export function shipsAt(battle: Battle, seat: SeatId): Ship[] {
  return activeShips(battle).filter((ship) => ship.seat === seat);
}

export function enemyShips(battle: Battle, side: SideId): Ship[] {
  return activeShips(battle).filter((ship) => ship.side !== side);
}

/** The enemy's ships and fighters. */
export function foesOf(battle: Battle, side: SideId): Ship[] {
  return activeCraft(battle).filter((craft) => craft.side !== side && (craft.fighter !== null || !isShuttle(craft)));
}

export function nearestEnemy(battle: Battle, { side, hex }: Pick<Ship, 'side' | 'hex'>): Ship | undefined {
  return lowestBy(enemyShips(battle, side), (enemy) => range(hex, enemy.hex))[0];
}

export function allSeekers(battle: Battle): readonly Seeker[] {
  return Object.values(battle.seekers);
}

export function designOf(battle: Battle, ship: Ship): Design {
  return required(battle.designs[ship.design], `design "${ship.design}"`);
}

export function findMount(battle: Battle, ship: Ship, id: WeaponId): Mount | undefined {
  return withId(designOf(battle, ship).weapons, id);
}

export function mountOf(battle: Battle, ship: Ship, id: WeaponId): Mount {
  return required(findMount(battle, ship, id), `weapon ${id} on ${ship.name}`);
}

export function weaponOf(ship: Ship, id: WeaponId): Weapon {
  return required(ship.weapons[id], `weapon ${id} on ${ship.name}`);
}

/** The weapons of the wanted types that have not been destroyed. */
export function workingMounts(battle: Battle, ship: Ship, isWanted: (type: Mount['type']) => boolean): Mount[] {
  return designOf(battle, ship).weapons.filter(({ id, type }) => isWanted(type) && !weaponOf(ship, id).destroyed);
}

export function secretsOf(secrets: Partial<Record<SideId, Secrets>>, side: SideId): Secrets {
  return required(secrets[side], `sight of the secrets of ${side}`);
}
