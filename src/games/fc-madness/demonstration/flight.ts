import { sameHex } from '#geometry/hex';
import { WEAPON_DELAY } from '#rules/fc-madness/fire/readiness';
import { IMPULSES_PER_TURN, impulseOf, movesOn } from '#rules/fc-madness/impulse-chart';
import { afterManeuver, turnMode } from '#rules/fc-madness/movement/maneuvers';
import { handlingRank } from '#rules/fc-madness/movement/move-order';
import { afterSeekerMove, movesToward, SEEKER_TURN_MODE } from '#rules/fc-madness/seekers/homing';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import type { Clock, Track } from '#rules/fc-madness/state';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import type { SetUp } from './set-up';

/** Two turns, so that the turn break can be seen. */
export const LAST_CLOCK = 2 * IMPULSES_PER_TURN;
/** Long enough for two turns at top speed, with a seeker ahead or astern. */
export const DEMONSTRATION_MAP = { columns: 44, rows: 99 };
const START = { col: 10, row: 72 };
const COLUMNS_BETWEEN_SHIPS = 4;

export interface Flyer extends Track {
  id: string;
  name: string;
  /** Picks its colour. */
  index: number;
  speed: number;
  turnMode: number;
  /** For a seeker. */
  target?: string;
  caughtAt?: Clock;
  /** When it last made a high energy turn. */
  hetAt: Clock | null;
}

/** One impulse: everything as it stands after each move of that impulse, in the order of the moves. */
export interface Flight {
  moves: { mover: string; flyers: Flyer[] }[];
  flyers: Flyer[];
}

/** In the order of movement: ships, then seekers (fc-madness/move-order). */
function atTheStart({ ships, seekers }: SetUp): Flyer[] {
  const lane = (ship: number) => START.col + ship * COLUMNS_BETWEEN_SHIPS;
  const fresh = { straight: 0, maySlip: true, hetAt: null };
  const rankOf = ({ speed, category }: SetUp['ships'][number]) => handlingRank(speed, category);
  const shipFlyers = ships
    .map((ship, index) => ({ ship, index }))
    .sort((one, other) => rankOf(one.ship) - rankOf(other.ship))
    .map(
      ({ ship: { speed, category }, index }): Flyer => ({
        ...fresh,
        id: `ship-${index + 1}`,
        name: `Ship ${index + 1}`,
        index,
        speed,
        turnMode: turnMode(SHIPPED_TABLES, category, speed),
        hex: { col: lane(index), row: START.row },
        facing: 0,
      }),
    );
  const seekerFlyers = seekers.map(
    ({ speed, target, range, from }, index): Flyer => ({
      ...fresh,
      id: `seeker-${index + 1}`,
      name: `Seeker ${index + 1}`,
      index: ships.length + index,
      speed,
      turnMode: SEEKER_TURN_MODE,
      target: `ship-${target}`,
      hex: { col: lane(target - 1), row: START.row + (from === 'astern' ? range : -range) },
      facing: from === 'astern' ? 0 : 3,
    }),
  );
  return [...shipFlyers, ...seekerFlyers];
}

function moveShip(ship: Flyer, turning: boolean): Flyer {
  return { ...ship, ...afterManeuver(ship, turning && ship.straight >= ship.turnMode ? 'turn-right' : 'straight') };
}

function moveSeeker(seeker: Flyer, target: Flyer, clock: Clock): Flyer {
  const move = required(movesToward(seeker, target.hex, clock, () => false)[0], 'move');
  return { ...seeker, ...afterSeekerMove(seeker, move), hetAt: move.maneuver === 'het' ? clock : seeker.hetAt };
}

function afterMove(flyers: readonly Flyer[], mover: Flyer, clock: Clock, turning: boolean): Flyer[] {
  const targetOf = (all: readonly Flyer[], { target }: Flyer) => all.find(({ id }) => id === target);
  const quarry = targetOf(flyers, mover);
  const moved = flyers.with(
    flyers.indexOf(mover),
    quarry ? moveSeeker(mover, quarry, clock) : moveShip(mover, turning),
  );
  return moved.map((flyer) => {
    const target = targetOf(moved, flyer);
    return target && !flyer.caughtAt && sameHex(flyer.hex, target.hex) ? { ...flyer, caughtAt: clock } : flyer;
  });
}

/** Indexed by clock; the first is the start, before any impulse. */
export function fly(setUp: SetUp): Flight[] {
  let flyers = atTheStart(setUp);
  return sequence(LAST_CLOCK + 1).map((clock) => {
    const moves: Flight['moves'] = [];
    for (const place of sequence(clock === 0 ? 0 : flyers.length)) {
      const mover = required(flyers[place], 'piece');
      if (mover.caughtAt || !movesOn(mover.speed, impulseOf(clock))) continue;
      flyers = afterMove(flyers, mover, clock, setUp.turning);
      moves.push({ mover: mover.id, flyers });
    }
    return { moves, flyers };
  });
}

/** The 32nds of a hex that a piece has banked. It moves whenever they spill over 32 (fc-madness/impulse-chart). */
export function bankedFraction(speed: number, clock: Clock): number {
  return (speed * clock) % IMPULSES_PER_TURN;
}

export function clockText(clock: Clock): string {
  return `impulse ${impulseOf(clock)} of turn ${Math.ceil(clock / IMPULSES_PER_TURN)}`;
}

/** fc-madness/weapon-delay: in the next turn at the earliest, and only once the delay has run. */
export function readyAgainAt(fired: Clock): Clock {
  return Math.max(IMPULSES_PER_TURN + 1, fired + WEAPON_DELAY);
}
