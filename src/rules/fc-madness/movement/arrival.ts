import { type Facing, isOnMap, sameHex, turnFacing } from '#geometry/hex';
import { allSeekers, isShip, pieceOf, shipOf } from '../battle';
import { noteApproach } from '../labs';
import { removeShip } from '../removal';
import { impact } from '../seekers/impact';
import type { Battle, PieceId, Seeker, ShipId, Track } from '../state';
import type { FcTransaction } from '../types';
import { meetTerrain, terrainAt } from './terrain';

/** The seekers that have reached a piece, and so travel with it. */
export function ridersOf(battle: Battle, id: PieceId): Seeker[] {
  return allSeekers(battle).filter(({ target, contact }) => contact && target === id);
}

/** Puts a piece in its next hex. Seekers that have reached it go with it. */
export function advance(battle: Battle, id: PieceId, track: Partial<Track> & Pick<Track, 'hex'>): void {
  const piece = pieceOf(battle, id);
  battle.moves += 1;
  Object.assign(piece, track, { cameFrom: { ...piece.hex }, movedAt: battle.moves });
  for (const rider of ridersOf(battle, id)) rider.hex = track.hex;
  if (isShip(piece)) noteApproach(battle, piece);
}

/** fc-madness/homing: a seeker strikes home whichever of the two enters the other's hex. */
export function meetSeekers(tx: FcTransaction, id: PieceId): void {
  const { hex } = pieceOf(tx.open, id);
  // A seeker that travels with a ship may have its own pursuers.
  const riders = ridersOf(tx.open, id);
  const arrivals = [id, ...riders.map((rider) => rider.id)];
  for (const seeker of allSeekers(tx.open)) {
    if (arrivals.includes(seeker.target) && !seeker.contact && sameHex(seeker.hex, hex)) impact(tx, seeker.id);
  }
}

/** All that follows from a ship's entering a hex at a speed, with its side toward `direction` leading. */
export function arrive(tx: FcTransaction, id: ShipId, direction: Facing, speed: number): void {
  const ship = shipOf(tx.open, id);
  if (!isOnMap(tx.open.map, ship.hex)) {
    removeShip(tx, id, 'disengaged', { type: 'disengaged', rule: 'fc-madness/victory', ship: id });
  } else if (terrainAt(tx.open, ship.hex) === 'planet') {
    removeShip(tx, id, 'destroyed', { type: 'crashed', rule: 'fc-madness/terrain', ship: id });
  } else {
    meetTerrain(tx, ship, speed, turnFacing(direction, -ship.facing));
    meetSeekers(tx, id);
  }
}
