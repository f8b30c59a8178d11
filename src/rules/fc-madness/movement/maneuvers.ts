import type { Refusal } from '#engine/contract';
import { type Facing, neighbour, turnFacing } from '#geometry/hex';
import { counted } from '#support/words';
import { designOf, isShuttle } from '../battle';
import { type Battle, MANEUVERS, type Maneuver, type Ship, type Track } from '../state';
import type { Tables, TurnCategory } from '../tables';
import { refusal } from '../types';
import { paceOf } from './pace';

const SIDES: Record<Maneuver, number> = {
  straight: 0,
  'turn-left': -1,
  'turn-right': 1,
  'slip-left': -1,
  'slip-right': 1,
};

/** fc-madness/fighters: turn mode 1 to speed 11, 2 to 23, and 3 beyond. */
const SPEED_FOR_A_SHUTTLE_TURN_MODE = 12;

export const isTurn = (maneuver: string) => maneuver.startsWith('turn');
export const isSlip = (maneuver: string) => maneuver.startsWith('slip');

/** fc-madness/turn-mode: how many hexes must be entered between turns. */
export function turnMode(tables: Tables, category: TurnCategory, speed: number): number {
  return speed <= 1 ? 0 : tables.turnModes[category].findIndex((topSpeed) => speed <= topSpeed) + 1;
}

export function turnModeOf(battle: Battle, ship: Ship, speed = paceOf(battle, ship)): number {
  if (isShuttle(ship)) return Math.floor(speed / SPEED_FOR_A_SHUTTLE_TURN_MODE) + 1;
  const modeAt = (pace: number) => turnMode(battle.tables, designOf(battle, ship).turnCategory, pace);
  if (!ship.boons.sharpTurn) return modeAt(speed);
  // fc-madness/card-sharp-turn
  return Math.max(0, Math.min(modeAt(Math.floor(speed / 2)), modeAt(speed) - 1));
}

function isAllowed(track: Track, mode: number, maneuver: Maneuver): boolean {
  if (isTurn(maneuver)) return track.straight >= mode;
  return track.maySlip || !isSlip(maneuver);
}

export function legalManeuvers(track: Track, mode: number): Maneuver[] {
  return MANEUVERS.filter((maneuver) => isAllowed(track, mode, maneuver));
}

export function refuseManeuver(track: Track, mode: number, maneuver: Maneuver): Refusal | undefined {
  if (isAllowed(track, mode, maneuver)) return undefined;
  if (isSlip(maneuver)) return refusal('fc-madness/sideslip', 'It cannot sideslip twice running.');
  const wanted = counted(mode - track.straight, 'more hex', 'more hexes');
  return refusal('fc-madness/turn-mode', `It needs ${wanted} straight ahead before it can turn.`);
}

/** The hexside by which a maneuver leaves the hex (fc-madness/reverse). */
export function directionOf({ facing, reverse }: Track, maneuver: Maneuver): Facing {
  return turnFacing(facing, SIDES[maneuver] + (reverse ? 3 : 0));
}

/** A turn is made just before the hex is entered; a slip counts as straight (fc-madness/sideslip). */
export function afterManeuver(track: Track, maneuver: Maneuver): Track {
  return {
    hex: neighbour(track.hex, directionOf(track, maneuver)),
    facing: turnFacing(track.facing, isTurn(maneuver) ? SIDES[maneuver] : 0),
    straight: isTurn(maneuver) ? 1 : track.straight + 1,
    maySlip: !isSlip(maneuver),
    ...(track.reverse && { reverse: true }),
  };
}

/** fc-madness/turn-mode: a stop, a reversal or a high energy turn zeroes both counts. */
export const FRESH_COUNTS = { straight: 0, maySlip: false } as const;
