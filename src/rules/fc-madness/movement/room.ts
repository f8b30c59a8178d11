import type { Battle, Ship, Track } from '../state';
import { afterManeuver, FRESH_COUNTS, legalManeuvers, turnModeOf } from './maneuvers';
import { isNavigable } from './terrain';

/** Enough to come about from a head-on course at the edge, at any turn mode. */
const LOOK_AHEAD = 18;

export function canStayOnMap(battle: Battle, track: Track, mode: number, moves = LOOK_AHEAD): boolean {
  if (!isNavigable(battle, track.hex)) return false;
  const { col, row } = track.hex;
  const margin = Math.min(col - 1, row - 1, battle.map.columns - col, battle.map.rows - row);
  if (moves === 0 || margin > mode * 2) return true;
  const turns = track.straight >= mode ? (['turn-left', 'turn-right'] as const) : (['straight'] as const);
  return turns.some((maneuver) => canStayOnMap(battle, afterManeuver(track, maneuver), mode, moves - 1));
}

function hasCourse(battle: Battle, track: Track, mode: number, moves: number, tried: Set<string>): boolean {
  if (!isNavigable(battle, track.hex)) return false;
  if (moves === 0) return true;
  const { hex, facing, straight, maySlip } = track;
  const key = [hex.col, hex.row, facing, Math.min(straight, mode), maySlip, moves].join();
  if (tried.has(key)) return false;
  tried.add(key);
  return legalManeuvers(track, mode).some((each) =>
    hasCourse(battle, afterManeuver(track, each), mode, moves - 1, tried),
  );
}

/** As it will begin the turn. */
function trackOf(ship: Ship, reverse: boolean): Track {
  const { hex, facing, straight, maySlip } = reverse === ship.reverse ? ship : { ...ship, ...FRESH_COUNTS };
  return { hex, facing, straight, maySlip, reverse };
}

/** Whether any course for a whole turn at this speed stays on the map and clear of planets. */
export function hasRoomFor(battle: Battle, ship: Ship, speed: number, reverse = false): boolean {
  return hasCourse(battle, trackOf(ship, reverse), turnModeOf(battle, ship, speed), speed, new Set());
}

/** The highest speed up to `wanted` at which plain turns, with no clever sideslips, keep it on the map. */
export function safeSpeed(battle: Battle, ship: Ship, wanted: number, reverse = false): number {
  const mode = turnModeOf(battle, ship, wanted);
  const isSafe = canStayOnMap(battle, trackOf(ship, reverse), mode, Math.min(wanted, LOOK_AHEAD));
  return wanted === 0 || isSafe ? wanted : safeSpeed(battle, ship, wanted - 1, reverse);
}
