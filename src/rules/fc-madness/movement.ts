import { isOnMap, sameHex } from '../../geometry/hex';
import { allSeekers, pieceOf, secretsOf, shipOf } from './battle';
import { impact } from './impact';
import { afterManeuver, isSlip, isTurn } from './maneuvers';
import { nextToMove } from './move-order';
import { removeShip } from './removal';
import { settle } from './settled';
import type { Battle, Maneuver, PieceId, ShipId, Track } from './state';
import type { FcReferee } from './types';

/** Puts a piece in its next hex. Seekers that have reached it go with it. */
export function advance(battle: Battle, id: PieceId, track: Track): void {
  const piece = pieceOf(battle, id);
  battle.moves += 1;
  Object.assign(piece, { ...track, cameFrom: { ...piece.hex }, movedAt: battle.moves });
  for (const seeker of allSeekers(battle)) {
    if (seeker.contact && seeker.target === id) seeker.hex = track.hex;
  }
}

/** fc-madness/homing: a seeker strikes home whichever of the two enters the other's hex. */
export function meetSeekers(referee: FcReferee, id: PieceId): void {
  const { hex } = pieceOf(referee.open, id);
  for (const seeker of allSeekers(referee.open)) {
    if (seeker.target === id && !seeker.contact && sameHex(seeker.hex, hex)) impact(referee, seeker.id);
  }
}

export function moveShip(referee: FcReferee, id: ShipId, maneuver: Maneuver, reveals = false): void {
  const ship = shipOf(referee.open, id);
  const track = afterManeuver(ship, maneuver);
  const turnOrStraight = isTurn(maneuver) ? 'fc-madness/turn-mode' : 'fc-madness/impulse-chart';
  const rule = isSlip(maneuver) ? 'fc-madness/sideslip' : turnOrStraight;

  settle(referee, 'move', id);
  referee.announce(
    { type: 'moved', rule, piece: id, maneuver, from: ship.hex, to: track.hex, facing: track.facing, reveals },
    (battle) => advance(battle, id, track),
  );
  if (isOnMap(referee.open.map, track.hex)) meetSeekers(referee, id);
  else removeShip(referee, id, 'disengaged', { type: 'disengaged', rule: 'fc-madness/victory', ship: id });
}

export function revealSealedMoves(referee: FcReferee): void {
  for (const { id, side } of nextToMove(referee.open)) {
    const maneuver = secretsOf(referee.secrets, side).moves[id];
    if (!maneuver) continue;
    referee.note((_battle, secrets) => {
      delete secretsOf(secrets, side).moves[id];
    });
    moveShip(referee, id, maneuver, true);
  }
}
