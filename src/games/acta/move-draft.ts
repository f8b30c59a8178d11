import { roundDegrees, roundInches } from '#geometry/inches';
import { ahead } from '#geometry/point';
import { designOf, systemsOf } from '#rules/acta/battle';
import { isCloaked } from '#rules/acta/condition';
import { ACTION_IDS, type ActionId, HALF_SPEED } from '#rules/acta/movement/action-list';
import { endOf, lengthOf } from '#rules/acta/movement/course';
import { type Helm, helmOf } from '#rules/acta/movement/helm';
import { drainsOpen, type ShipOrders } from '#rules/acta/movement/orders';
import {
  closingCourse,
  inchesLeft,
  runToTurn,
  shiftToward,
  steerToward,
  turnAllowed,
  withRun,
  withTurn,
} from '#rules/acta/movement/steering';
import type { Course, Leg } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import { clamp } from '#support/lists';
import { closeApproach } from './close-approach';

/** Changes to a move that is being made up. Each keeps the parts that it is not about. */

/** A course of the player's own. */
export interface Plot {
  course: Course;
  /** The inches that the ship could go when it was plotted. */
  limit: number;
}

function cutTo(legs: readonly Leg[], inches: number): Leg[] {
  return legs.flatMap((leg, index) => {
    const left = roundInches(inches - lengthOf(legs.slice(0, index)));
    if (Math.abs(leg.run) <= left) return leg;
    return left > 0 ? { run: Math.sign(leg.run) * left, turn: 0 } : [];
  });
}

/** As much of the player's course as the ship's orders now leave of it, or else one that closes with the enemy. */
export function courseToShow(battle: Battle, ship: Ship, plot: Plot | undefined): { course: Course; isCut: boolean } {
  const helm = helmOf(battle, ship);
  if (!plot || helm.mode === 'still' || helm.mode === 'warp')
    return { course: closeApproach(battle, ship) ?? closingCourse(battle, ship), isCut: false };
  const { course, limit } = plot;
  const end = endOf(ship, course);
  if (!Array.isArray(course))
    return { course: helm.mode === 'shift' ? course : steerToward(helm, ship, [], end.at), isCut: false };
  if (helm.mode === 'shift')
    return { course: shiftToward(helm, ship, end.at, ahead(end.at, end.heading, 1)), isCut: false };
  // A run that was too long from the first is left for the refusal to explain.
  const isCut = helm.limit.inches < limit && inchesLeft(helm, course) < 0;
  return { course: isCut ? cutTo(course, helm.limit.inches) : course, isCut };
}

/** A step too far is still plotted, so that the refusal can say why. */
export function runOn(helm: Helm, legs: readonly Leg[], inches: number): Leg[] {
  return withRun(legs, clamp(inchesLeft(helm, legs), 0, inches) || inches);
}

export function runToNextTurn(helm: Helm, legs: readonly Leg[]): Leg[] {
  const left = inchesLeft(helm, legs);
  return left > 0 ? runOn(helm, legs, runToTurn(helm, legs) || left) : [...legs];
}

/** Shortens the last run, and keeps the turn that ends it. With nothing ahead to take back, it goes astern. */
export function runBack(legs: readonly Leg[], inches: number): Leg[] {
  const last = legs.at(-1);
  if (!last || last.run <= 0) return withRun(legs, -inches);
  const run = roundInches(last.run - inches);
  return [...legs.slice(0, -1), ...(run > 0 ? [{ ...last, run }] : [])];
}

/** Turns the end of the course. A turn that is not allowed at all is still plotted, so that the refusal can say why. */
export function turnBy(helm: Helm, legs: readonly Leg[], degrees: number): Leg[] {
  const [most, now] = [turnAllowed(helm, legs) || helm.sharpestTurn, legs.at(-1)?.turn ?? 0];
  return withTurn(legs, roundDegrees(clamp(now + degrees, -most, most) - now));
}

/** The orders with another special action, or none. Unless a drain was picked, it is one that leaves `inches` alone. */
export function withAction(
  battle: Battle,
  ship: Ship,
  orders: ShipOrders,
  action: ActionId | undefined,
  inches: number,
): ShipOrders {
  const { action: _, extraTurn: __, drain: picked, ...rest } = orders;
  if (!action) return rest;
  const open = drainsOpen(battle, ship, action);
  // A ship that reloads has little but phasers to fire, so that choice costs it least.
  const usual = action === 'reload' ? 'phasers' : open.find((drain) => drain !== 'slow' || inches <= HALF_SPEED);
  const drain = picked && open.includes(picked) ? picked : usual;
  return { ...rest, action, ...(drain && { drain }), ...(action === 'high-energy-turn' && { extraTurn: 90 }) };
}

/** Leaves out those that a ship of this design could never take. */
export function actionsOffered(battle: Battle, ship: Ship): ActionId[] {
  if (isCloaked(ship)) return ['decloak', 'reload'];
  const weapons = systemsOf(battle, ship).map(({ weapon }) => weapon);
  const isFitted: Partial<Record<ActionId, boolean>> = {
    cloak: designOf(battle, ship).traits.includes('cloak'),
    decloak: false,
    overload: weapons.some(({ overloads }) => overloads),
    reload: weapons.some(({ reload }) => reload),
  };
  return ACTION_IDS.filter((action) => isFitted[action] ?? true);
}
