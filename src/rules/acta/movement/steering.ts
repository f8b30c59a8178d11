import { roundDegrees, roundInches, type Stance, totalInches, withinReach } from '#geometry/inches';
import { ahead, between, DEGREE, distance, headingTo, type Point, turnBetween } from '#geometry/point';
import { lowestBy } from '#support/choosing';
import { clamp } from '#support/lists';
import { activeShips, enemyShips, nearest } from '../battle';
import type { Course, Leg, Shift } from '../schemas';
import type { Battle, Ship } from '../state';
import {
  endOf,
  leavesTable,
  lengthOf,
  MOST_ASTERN,
  refuseCourse,
  refuseLegs,
  SHIFT_REACH,
  WARP_RUN,
  waypoints,
} from './course';
import { type Helm, helmOf } from './helm';
import { featuresAlong } from './terrain';

/** A point this near the line of the keel counts as dead ahead, or dead astern. */
const ON_THE_LINE = 0.4;
const SNAP_TO_WHOLE = 0.15;
/** Where a ship that is left to itself stops short of the enemy: clear of its blast, and well inside a 6″ reach. */
const STAND_OFF = 5.5;
const ELBOW_ROOM = 4;

/** Tenths of an inch, with a pull toward whole inches. */
function snapInches(inches: number): number {
  return Math.abs(inches - Math.round(inches)) <= SNAP_TO_WHOLE ? Math.round(inches) : Math.round(inches * 10) / 10;
}

export function withRun(legs: readonly Leg[], inches: number): Leg[] {
  const last = legs.at(-1);
  if (inches === 0) return [...legs];
  if (last?.turn !== 0) return [...legs, { run: roundInches(inches), turn: 0 }];
  const run = totalInches([last.run, inches]);
  return [...legs.slice(0, -1), ...(run === 0 ? [] : [{ run, turn: 0 }])];
}

export function withTurn(legs: readonly Leg[], degrees: number): Leg[] {
  const { run, turn } = legs.at(-1) ?? { run: 0, turn: 0 };
  return [...legs.slice(0, -1), { run, turn: roundDegrees(turn + degrees) }];
}

export const inchesLeft = (helm: Helm, legs: readonly Leg[]): number => roundInches(helm.limit.inches - lengthOf(legs));

/** The straight run that is still owed before an ordinary turn. */
export function runToTurn(helm: Helm, legs: readonly Leg[]): number {
  const last = legs.at(-1);
  return Math.max(0, roundInches(helm.turnScore - (last?.turn === 0 ? last.run : 0)));
}

/** The sharpest turn that may end the last leg, in place of any that it has. */
export function turnAllowed(helm: Helm, legs: readonly Leg[]): number {
  const { sharpestTurn, extraTurn } = helm;
  const endWithTurn = (turn: number) => [...legs.slice(0, -1), { run: legs.at(-1)?.run ?? 0, turn }];
  const turns = [sharpestTurn + extraTurn, Math.max(sharpestTurn, extraTurn), extraTurn];
  return turns.find((turn) => !refuseLegs(helm, endWithTurn(turn))) ?? 0;
}

/** Turns the end of a course to face a point, as far as it may. */
export function turnToFace(helm: Helm, start: Stance, legs: readonly Leg[], point: Point): Leg[] {
  const straight = withTurn(legs, -(legs.at(-1)?.turn ?? 0));
  const { at, heading } = endOf(start, straight);
  const most = turnAllowed(helm, legs);
  return withTurn(straight, clamp(Math.round(turnBetween(heading, headingTo(at, point))), -most, most));
}

/** Carries a course on toward a point, turning as soon as it may. Its shape is legal if that of `begun` was. */
export function steerToward(helm: Helm, start: Stance, begun: readonly Leg[], point: Point): Leg[] {
  let legs = [...begun];
  if (
    legs.some(({ run }) => run < 0) ||
    (legs.length > 0 && lengthOf(legs) === 0 && refuseLegs(helm, withRun(legs, 0.1)))
  )
    return legs;
  for (;;) {
    const { at, heading } = endOf(start, legs);
    const off = turnBetween(heading, headingTo(at, point));
    const along = Math.cos(off * DEGREE) * distance(at, point);
    const across = Math.sin(off * DEGREE) * distance(at, point);
    const left = inchesLeft(helm, legs);
    const straightOn = withRun(legs, clamp(snapInches(along), 0, left));
    if (Math.abs(across) <= ON_THE_LINE) {
      if (along >= -ON_THE_LINE) return straightOn;
      if (legs.length === 0 && -along <= MOST_ASTERN + 1)
        return withRun([], -Math.min(snapInches(-along), MOST_ASTERN, left));
    }
    // A pivot would forfeit the move, so from a standstill only a High Energy Turn comes first.
    const most = legs.length === 0 ? helm.extraTurn : legs.at(-1)?.turn === 0 ? turnAllowed(helm, legs) : 0;
    const [turn, owed] = [clamp(Math.round(off), -most, most), runToTurn(helm, legs)];
    if (turn !== 0) legs = withTurn(legs, turn);
    else if (owed === 0 || owed > left || (along > Math.abs(across) && along < owed)) return straightOn;
    else legs = withRun(legs, owed);
  }
}

/** A de-cloaking ship goes as near to `point` as it may, and turns toward `foe`. */
export function shiftToward(helm: Helm, ship: Stance, point: Point, foe?: Point): Shift {
  const to = withinReach(ship.at, point, SHIFT_REACH);
  const wanted = foe ? Math.round(turnBetween(ship.heading, headingTo(to, foe))) : 0;
  return { to, turn: roundDegrees(clamp(wanted, -helm.sharpestTurn, helm.sharpestTurn)) };
}

export function isSafe(battle: Battle, ship: Ship, course: Course): boolean {
  return !refuseCourse(battle, ship, course) && !leavesTable(battle, waypoints(ship, course));
}

export function isCrowded(battle: Battle, ship: Ship, course: Course): boolean {
  const { at } = endOf(ship, course);
  return activeShips(battle).some((other) => other.id !== ship.id && distance(other.at, at) < ELBOW_ROOM - 0.5);
}

/** Toward the nearest enemy, ending bow on where it can. It stays on the table unless it is going to warp. */
export function closingCourse(battle: Battle, ship: Ship): Course {
  const helm = helmOf(battle, ship);
  const foe = nearest(ship.at, enemyShips(battle, ship))?.at;
  if (helm.mode === 'warp') return [{ run: WARP_RUN, turn: 0 }];
  if (helm.mode === 'still' || !foe) return [];
  const goal = between(ship.at, foe, Math.max(0, 1 - STAND_OFF / Math.max(STAND_OFF, distance(ship.at, foe))));
  const abreast = [-ELBOW_ROOM, ELBOW_ROOM].map((inches) => ahead(goal, headingTo(ship.at, foe) + 90, inches));
  const courses = [goal, ...abreast, between(ship.at, goal, 0.5), ship.at].map((point) =>
    helm.mode === 'shift'
      ? shiftToward(helm, ship, point, foe)
      : turnToFace(helm, ship, steerToward(helm, ship, [], point), foe),
  );
  const safe = courses.filter((course) => isSafe(battle, ship, course));
  const meetsRocks = (course: Course) => featuresAlong(battle, 'asteroids', waypoints(ship, course)).length > 0;
  return lowestBy(safe, (course) => Number(isCrowded(battle, ship, course)) + 2 * Number(meetsRocks(course)))[0] ?? [];
}
