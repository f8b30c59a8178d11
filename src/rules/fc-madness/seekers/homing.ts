import { lowestBy } from '../../../engine/choosing';
import { bearing } from '../../../geometry/bearing';
import { FACINGS, type Facing, type Hex, isOnMap, range, sameHex } from '../../../geometry/hex';
import { allSeekers, pieceOf, seekerOf, shipOf } from '../battle';
import { covers } from '../fire/arcs';
import { IMPULSES_PER_TURN, movesOn, now } from '../impulse-chart';
import { advance, meetSeekers } from '../movement/arrival';
import { afterManeuver, legalManeuvers } from '../movement/maneuvers';
import { meetTerrain, terrainAt } from '../movement/terrain';
import { removeSeeker } from '../removal';
import { isSettled, settle } from '../settled';
import type { Battle, Clock, Maneuver, Seeker, SeekerId, Track } from '../state';
import type { FcReferee } from '../types';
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
  const direction = bearing(track.hex, target, track.facing) ?? 0;
  return Math.min(direction, 360 - direction);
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
  return allSeekers(battle).filter(
    (seeker) =>
      !seeker.contact &&
      movesOn(speedOf(battle.tables, seeker), battle.impulse) &&
      !isSettled(battle, 'steer', seeker.id),
  );
}

export function moveSeeker(referee: FcReferee, id: SeekerId, move: SeekerMove): void {
  const seeker = seekerOf(referee.open, id);
  const track = afterSeekerMove(seeker, move);
  settle(referee, 'steer', id);
  referee.announce(
    { type: 'moved', rule: 'fc-madness/homing', piece: id, ...move, from: seeker.hex, to: track.hex },
    (battle) => {
      advance(battle, referee.open, id, track);
      const { payload } = seekerOf(battle, id);
      if (payload.kind === 'plasma') payload.flown += 1;
      if (move.maneuver === 'het') seekerOf(battle, id).hetAt = now(battle);
    },
  );

  if (!isOnMap(referee.open.map, track.hex)) removeSeeker(referee, id, 'left-map');
  else if (terrainAt(referee.open, track.hex) === 'planet') removeSeeker(referee, id, 'crashed', 'fc-madness/terrain');
  else if (warheadOf(referee.open.tables, seekerOf(referee.open, id)) === 0)
    removeSeeker(referee, id, 'expired', 'fc-madness/plasma');
  else {
    meetTerrain(referee, seekerOf(referee.open, id), speedOf(referee.open.tables, seeker), 0);
    if (damageToKill(referee.open.tables, seekerOf(referee.open, id)) <= 0)
      removeSeeker(referee, id, 'collided', 'fc-madness/terrain');
    else if (sameHex(track.hex, pieceOf(referee.open, seeker.target).hex)) impact(referee, id);
  }
  if (referee.open.seekers[id]) meetSeekers(referee, id);
}

/** Moves every due seeker whose owner has nothing to choose between. */
export function homeSeekers(referee: FcReferee): void {
  dropUnguided(referee);
  for (const { id } of seekersToMove(referee.open)) {
    const seeker = referee.open.seekers[id];
    const [only, other] = seeker ? homingMoves(referee.open, seeker) : [];
    if (only && !other) moveSeeker(referee, id, only);
  }
}

/** fc-madness/drones */
function dropUnguided(referee: FcReferee): void {
  for (const { id, hex, launcher } of allSeekers(referee.open).filter(needsGuidance)) {
    const tooFar = range(hex, shipOf(referee.open, launcher).hex) > referee.open.tables.drone.guidanceRange;
    if (tooFar) removeSeeker(referee, id, 'unguided');
  }
}
