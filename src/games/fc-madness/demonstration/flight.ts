import { lowestBy, sequence } from '../../../engine/lists';
import { required } from '../../../engine/lookup';
import { range, sameHex } from '../../../geometry/hex';
import { WEAPON_DELAY } from '../../../rules/fc-madness/fire/readiness';
import { IMPULSES_PER_TURN, impulseOf, movesOn } from '../../../rules/fc-madness/impulse-chart';
import { afterManeuver, legalManeuvers, turnMode } from '../../../rules/fc-madness/movement/maneuvers';
import { angleOff } from '../../../rules/fc-madness/seekers/homing';
import { SHIPPED_TABLES } from '../../../rules/fc-madness/shipped';
import type { Clock, Track } from '../../../rules/fc-madness/state';
import { TURN_CATEGORIES } from '../../../rules/fc-madness/tables';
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
}

/** One impulse: everything as it stands after each move of that impulse, in the order of the moves. */
export interface Flight {
  moves: { mover: string; flyers: Flyer[] }[];
  flyers: Flyer[];
}

/** In the order of movement: the slowest ship, then the worse turn category, then seekers (fc-madness/move-order). */
function atTheStart({ ships, seekers }: SetUp): Flyer[] {
  const lane = (ship: number) => START.col + ship * COLUMNS_BETWEEN_SHIPS;
  const fresh = { straight: 0, maySlip: true };
  const agility = (ship: SetUp['ships'][number]) => -TURN_CATEGORIES.indexOf(ship.category);
  const shipFlyers = ships
    .map((ship, index) => ({ ship, index }))
    .sort((one, other) => one.ship.speed - other.ship.speed || agility(one.ship) - agility(other.ship))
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
      turnMode: 1,
      target: `ship-${target}`,
      hex: { col: lane(target - 1), row: START.row + (from === 'astern' ? range : -range) },
      facing: from === 'astern' ? 0 : 3,
    }),
  );
  return [...shipFlyers, ...seekerFlyers];
}

function nextTrack(flyer: Flyer, target: Flyer | undefined, turning: boolean): Track {
  if (!target) return afterManeuver(flyer, turning && flyer.straight >= flyer.turnMode ? 'turn-right' : 'straight');
  const tracks = legalManeuvers(flyer, flyer.turnMode).map((maneuver) => afterManeuver(flyer, maneuver));
  const nearest = lowestBy(tracks, ({ hex }) => range(hex, target.hex));
  return required(lowestBy(nearest, (track) => angleOff(track, target.hex))[0], 'move');
}

function afterMove(flyers: readonly Flyer[], mover: Flyer, clock: Clock, turning: boolean): Flyer[] {
  const targetOf = (all: readonly Flyer[], { target }: Flyer) => all.find(({ id }) => id === target);
  const moved = flyers.map((flyer) =>
    flyer === mover ? { ...flyer, ...nextTrack(flyer, targetOf(flyers, flyer), turning) } : flyer,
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
export function banked(speed: number, clock: Clock): number {
  return (speed * clock) % IMPULSES_PER_TURN;
}

export function clockText(clock: Clock): string {
  return `impulse ${impulseOf(clock)} of turn ${Math.ceil(clock / IMPULSES_PER_TURN)}`;
}

/** fc-madness/weapon-delay: in the next turn at the earliest, and only once the delay has run. */
export function readyAgainAt(fired: Clock): Clock {
  return Math.max(IMPULSES_PER_TURN + 1, fired + WEAPON_DELAY);
}
