import type { Refusal } from '#engine/contract';
import { advance, gap, inchesText, roundHeading, type Stance, totalInches } from '#geometry/inches';
import type { Point } from '#geometry/point';
import { BASE_RADIUS, isOnTable, isPresent } from '../battle';
import type { Course, Leg, Shift } from '../schemas';
import type { Battle, Ship } from '../state';
import { refusal } from '../types';
import { type Helm, helmOf } from './helm';
import { featuresAlong, isIn } from './terrain';

export const MOST_ASTERN = 4;
export const SHIFT_REACH = 6;
export const WARP_RUN = 6;

export const lengthOf = (legs: readonly Leg[]): number => totalInches(legs.map(({ run }) => Math.abs(run)));

/** The stance at the start and after each leg. */
export function trace({ at, heading }: Stance, course: Course): Stance[] {
  if (!Array.isArray(course))
    return [
      { at, heading },
      { at: course.to, heading: roundHeading(heading + course.turn) },
    ];
  let stance = { at, heading };
  return [stance, ...course.map(({ run, turn }) => (stance = advance(stance, run, turn)))];
}

export const endOf = (start: Stance, course: Course): Stance => trace(start, course).at(-1) ?? start;

export const waypoints = (start: Stance, course: Course): Point[] => trace(start, course).map(({ at }) => at);

/** `extraAt` is the leg, if any, whose turn has the High Energy Turn's help. */
function refuseTurns(
  { turnScore, sharpestTurn, extraTurn }: Helm,
  legs: readonly Leg[],
  extraAt = -1,
): Refusal | undefined {
  let mayPivot = lengthOf(legs) === 0;
  let straight = 0;
  for (const [index, { run, turn }] of legs.entries()) {
    straight = totalInches([straight, run]);
    const ordinary = Math.abs(turn) - (index === extraAt ? extraTurn : 0);
    if (ordinary <= 0) continue;
    if (straight < turnScore && !mayPivot)
      return refusal(
        'acta/movement',
        `It needs ${inchesText(turnScore - straight)} more straight ahead before it turns.`,
      );
    if (ordinary > sharpestTurn) return refusal('acta/movement', `It turns at most ${sharpestTurn}° at a time.`);
    [straight, mayPivot] = [0, false];
  }
  return undefined;
}

/** acta/movement: the shape of a course, wherever it leads. */
export function refuseLegs(helm: Helm, legs: readonly Leg[]): Refusal | undefined {
  const { mode, limit } = helm;
  const [length, turns] = [lengthOf(legs), legs.some(({ turn }) => turn !== 0)];
  if (mode === 'still' && (length > 0 || turns)) return refusal(limit.rule, `It cannot move, ${limit.cause}.`);
  if (mode === 'shift' && (length > 0 || turns))
    return refusal('acta/decloak-reposition', 'A ship that de-cloaks is placed, and makes no other move.');
  if (mode === 'warp' && (length !== WARP_RUN || turns || legs.some(({ run }) => run < 0)))
    return refusal('acta/special-actions', `A ship going to warp runs exactly ${WARP_RUN}″ straight ahead.`);
  if (legs.some(({ run }) => run < 0)) {
    if (turns || legs.some(({ run }) => run > 0))
      return refusal('acta/reverse', 'A ship that goes astern neither turns nor goes ahead.');
    if (length > MOST_ASTERN) return refusal('acta/reverse', `A ship goes at most ${MOST_ASTERN}″ astern.`);
  }
  if (length > limit.inches)
    return refusal(limit.rule, `It may go ${limit.inches}″, ${limit.cause}; this is ${inchesText(length)}.`);
  const isHelped = helm.extraTurn > 0 && legs.some((_, index) => !refuseTurns(helm, legs, index));
  return isHelped ? undefined : refuseTurns(helm, legs);
}

/** acta/bases */
export function refuseBerth(battle: Battle, ship: Pick<Ship, 'id'>, at: Point): Refusal | undefined {
  if (!isOnTable(battle, at)) return refusal('acta/movement', 'That is off the table.');
  if (isIn(battle, 'planet', at)) return refusal('acta/planets', 'That is inside a planet.');
  const other = Object.values(battle.ships).find(
    (each) => each.id !== ship.id && isPresent(each) && gap(each.at, at) < BASE_RADIUS,
  );
  return other && refusal('acta/bases', `That is on top of ${other.name}. Keep ${BASE_RADIUS}″ from its centre.`);
}

/** acta/decloak-reposition ignores whatever lies between. */
function refuseShift(battle: Battle, ship: Ship, helm: Helm, { to, turn }: Shift): Refusal | undefined {
  if (helm.mode !== 'shift') return refusal('acta/decloak-reposition', 'Only a ship that de-cloaks now may be placed.');
  const inches = gap(ship.at, to);
  if (inches > SHIFT_REACH)
    return refusal(
      'acta/decloak-reposition',
      `It may appear up to ${SHIFT_REACH}″ away; this is ${inchesText(inches)}.`,
    );
  if (Math.abs(turn) > helm.sharpestTurn)
    return refusal('acta/decloak-turn', `It turns at most ${helm.sharpestTurn}° as it de-cloaks.`);
  return inches === 0 ? undefined : refuseBerth(battle, ship, to);
}

export const leavesTable = (battle: Battle, points: readonly Point[]): boolean =>
  points.some((point) => !isOnTable(battle, point));

export function refuseCourse(battle: Battle, ship: Ship, course: Course): Refusal | undefined {
  const helm = helmOf(battle, ship);
  if (!Array.isArray(course)) return refuseShift(battle, ship, helm, course);
  const misshapen = refuseLegs(helm, course);
  if (misshapen || lengthOf(course) === 0) return misshapen;
  const points = waypoints(ship, course);
  if (featuresAlong(battle, 'planet', points).length > 0)
    return refusal('acta/planets', 'That course runs into a planet.');
  return leavesTable(battle, points) ? undefined : refuseBerth(battle, ship, points.at(-1) ?? ship.at);
}
