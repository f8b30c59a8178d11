import { bearing } from '#geometry/bearing';
import { FACINGS, type Facing, type Hex, isOnMap, range, sameHex } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { allSeekers, pieceOf, seekerOf, shipOf } from '../battle';
import { covers, degreesOffBow } from '../fire/arcs';
import { IMPULSES_PER_TURN, movesOn, now } from '../impulse-chart';
import { advance, meetSeekers } from '../movement/arrival';
import { afterManeuver, legalManeuvers } from '../movement/maneuvers';
import { meetTerrain, terrainAt } from '../movement/terrain';
import { removeSeeker } from '../removal';
import { settle, unsettledAmong } from '../settled';
import type { Battle, Clock, Maneuver, Seeker, SeekerId, Track } from '../state';
import type { FcTransaction } from '../types';
import { impact } from './impact';
import { damageToKill, needsGuidance, speedOf, warheadOf } from './payloads';

export const SEEKER_TURN_MODE = 1;

export interface SeekerMove {
  maneuver: Maneuver | 'het';
  /** The facing after the move. */
  facing: Facing;
}

export function afterSeekerMove(seeker: Track, { maneuver, facing }: SeekerMove): Track {
  if (maneuver !== 'het') return afterManeuver(seeker, maneuver);
  return afterManeuver({ ...seeker, facing, straight: 0 }, 'straight');
}

/** Degrees between the bow and the target. */
export function angleOff(track: Pick<Track, 'hex' | 'facing'>, target: Hex): number {
  return degreesOffBow(bearing(track.hex, target, track.facing) ?? 0);
}

function arcRank(track: Track, target: Hex): number {
  const direction = bearing(track.hex, target, track.facing) ?? 0;
  if (covers(['FA'], direction)) return 0;
  return covers(['FX'], direction) ? 1 : 2;
}

/**
 * fc-madness/homing: the moves that end nearest the target, and of those the ones that keep it in FA,
 * or failing that FX. The one that points most nearly at the target is first.
 */
export function movesToward(
  seeker: Track & Pick<Seeker, 'hetAt'>,
  target: Hex,
  clock: Clock,
  isBlocked: (hex: Hex) => boolean,
): SeekerMove[] {
  const rangeAfter = (move: SeekerMove) => range(afterSeekerMove(seeker, move).hex, target);
  const ordinary = legalManeuvers(seeker, SEEKER_TURN_MODE).map(
    (maneuver): SeekerMove => ({ maneuver, facing: afterManeuver(seeker, maneuver).facing }),
  );

  const fallsBehind = ordinary.every((move) => rangeAfter(move) > range(seeker.hex, target));
  const mayHet = seeker.hetAt === null || clock - seeker.hetAt >= IMPULSES_PER_TURN;
  const moves = fallsBehind && mayHet ? FACINGS.map((facing): SeekerMove => ({ maneuver: 'het', facing })) : ordinary;

  const clear = lowestBy(moves, (move) => Number(isBlocked(afterSeekerMove(seeker, move).hex)));
  const best = lowestBy(lowestBy(clear, rangeAfter), (move) => arcRank(afterSeekerMove(seeker, move), target));
  const aim = (move: SeekerMove) => angleOff(afterSeekerMove(seeker, move), target);
  return best.sort((one, other) => aim(one) - aim(other));
}

export function homingMoves(battle: Battle, seeker: Seeker): SeekerMove[] {
  const isPlanet = (hex: Hex) => terrainAt(battle, hex) === 'planet';
  return movesToward(seeker, pieceOf(battle, seeker.target).hex, now(battle), isPlanet);
}

export function seekersToMove(battle: Battle): Seeker[] {
  return unsettledAmong(battle, 'steer', allSeekers(battle)).filter(
    (seeker) => !seeker.contact && movesOn(speedOf(battle.tables, seeker), battle.impulse),
  );
}

export function moveSeeker(tx: FcTransaction, id: SeekerId, move: SeekerMove): void {
  const seeker = seekerOf(tx.open, id);
  const track = afterSeekerMove(seeker, move);
  settle(tx, 'steer', id);
  tx.announce(
    { type: 'moved', rule: 'fc-madness/homing', piece: id, ...move, from: seeker.hex, to: track.hex },
    (battle) => {
      advance(battle, id, track);
      const { payload } = seekerOf(battle, id);
      if (payload.kind === 'plasma') payload.flown += 1;
      if (move.maneuver === 'het') seekerOf(battle, id).hetAt = now(battle);
    },
  );

  if (!isOnMap(tx.open.map, track.hex)) removeSeeker(tx, id, 'left-map');
  else if (terrainAt(tx.open, track.hex) === 'planet') removeSeeker(tx, id, 'crashed', 'fc-madness/terrain');
  else if (warheadOf(tx.open.tables, seekerOf(tx.open, id)) === 0) removeSeeker(tx, id, 'expired', 'fc-madness/plasma');
  else {
    meetTerrain(tx, seekerOf(tx.open, id), speedOf(tx.open.tables, seeker), 0);
    if (damageToKill(tx.open.tables, seekerOf(tx.open, id)) <= 0)
      removeSeeker(tx, id, 'collided', 'fc-madness/terrain');
    else if (sameHex(track.hex, pieceOf(tx.open, seeker.target).hex)) impact(tx, id);
  }
  if (tx.open.seekers[id]) meetSeekers(tx, id);
}

/** Moves every due seeker whose owner has nothing to choose between. */
export function homeSeekers(tx: FcTransaction): void {
  dropUnguided(tx);
  for (const { id } of seekersToMove(tx.open)) {
    const seeker = tx.open.seekers[id];
    const [only, other] = seeker ? homingMoves(tx.open, seeker) : [];
    if (only && !other) moveSeeker(tx, id, only);
  }
}

/** fc-madness/drones */
function dropUnguided(tx: FcTransaction): void {
  for (const { id, hex, launcher } of allSeekers(tx.open).filter(needsGuidance)) {
    const tooFar = range(hex, shipOf(tx.open, launcher).hex) > tx.open.tables.drone.guidanceRange;
    if (tooFar) removeSeeker(tx, id, 'unguided');
  }
}
