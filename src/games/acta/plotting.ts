import { sideIndex } from '#engine/roster';
import { gap, inchesText } from '#geometry/inches';
import { ahead, type Point } from '#geometry/point';
import { enemyShips, nearest } from '#rules/acta/battle';
import { endOf, lengthOf, SHIFT_REACH, waypoints } from '#rules/acta/movement/course';
import type { Helm } from '#rules/acta/movement/helm';
import {
  inchesLeft,
  runToTurn,
  shiftToward,
  steerToward,
  turnAllowed,
  turnToFace,
} from '#rules/acta/movement/steering';
import type { Course, Leg } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import type { Overlay } from '#scene/scene';
import { reachCircle } from './arcs';

/** Inches of wedge that are drawn when the ship may turn but has no move left. */
const SMALLEST_WEDGE = 2.5;

export const legsOf = (course: Course | undefined): Leg[] => (Array.isArray(course) ? course : []);

/** Carries a course on to a point that the player has shown. With no inches left, the ship turns to face it. */
export function plotToward(battle: Battle, ship: Ship, helm: Helm, begun: Course | undefined, point: Point): Course {
  if (helm.mode === 'shift') return shiftToward(helm, ship, point, nearest(point, enemyShips(battle, ship))?.at);
  const legs = legsOf(begun);
  return inchesLeft(helm, legs) <= 0 ? turnToFace(helm, ship, legs, point) : steerToward(helm, ship, legs, point);
}

export function turnStatus(helm: Helm, legs: readonly Leg[]): string {
  const [most, owed] = [turnAllowed(helm, legs), runToTurn(helm, legs)];
  if (most > 0 && !legs.at(-1)?.turn) return `may ${lengthOf(legs) === 0 ? 'pivot' : 'turn'} ${most}°`;
  return owed > 0 && owed <= inchesLeft(helm, legs) && legs.every(({ run }) => run >= 0)
    ? `${inchesText(owed)} to the next turn`
    : 'no more turns';
}

/** The wedge of the next turn, where the ship could first make it. */
function nextWedge(ship: Ship, helm: Helm, legs: Leg[], tone: number): Overlay[] {
  const end = endOf(ship, legs);
  const [left, owed] = [inchesLeft(helm, legs), runToTurn(helm, legs)];
  const wedge = (at: Point, degrees: number, inches: number): Overlay => ({
    kind: 'arc',
    at,
    heading: end.heading,
    tone,
    spread: Math.min(360, degrees * 2),
    bands: [{ range: Math.max(SMALLEST_WEDGE, inches) }],
  });
  const now = legs.at(-1)?.turn === 0 ? turnAllowed(helm, legs) : 0;
  if (now > 0) return [wedge(end.at, now, left)];
  if (left <= 0 || legs.some(({ run }) => run < 0)) return [];
  const corner = ahead(end.at, end.heading, Math.min(owed, left));
  return [
    { kind: 'path', points: [end.at, corner], tone: 'plain', dashed: true },
    ...(owed <= left ? [wedge(corner, helm.sharpestTurn, left - owed)] : []),
  ];
}

/** acta/measuring: the ruler carries the very range that an attack from there would be ruled on. */
export function courseOverlays(battle: Battle, ship: Ship, helm: Helm, course: Course, isLegal: boolean): Overlay[] {
  const [end, side] = [endOf(ship, course), sideIndex(battle, ship.side)];
  const foe = nearest(end.at, enemyShips(battle, ship));
  const isShift = helm.mode === 'shift';
  const label = isShift
    ? inchesText(gap(ship.at, end.at))
    : `${inchesText(inchesLeft(helm, legsOf(course)))} left · ${turnStatus(helm, legsOf(course))}`;
  const reach = reachCircle(ship.at, SHIFT_REACH, side);
  return [
    { kind: 'highlight', piece: ship.id, tone: 'plain' },
    ...(isShift ? [reach] : helm.mode === 'course' ? nextWedge(ship, helm, legsOf(course), side) : []),
    { kind: 'path', points: waypoints(ship, course), tone: isLegal ? side : 'danger', dashed: isShift },
    ...(helm.mode === 'still' ? [] : [{ kind: 'ghost', piece: ship.id, ...end, label } as const]),
    ...(foe ? [{ kind: 'ruler', from: end.at, to: foe.at, label: inchesText(gap(end.at, foe.at)) } as const] : []),
  ];
}
