import type { Refusal, SideId } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { distance } from '#geometry/point';
import { type Square, squareCentre, stepsBetween } from '#geometry/square';
import { entryOf, required } from '#support/lookup';
import type { Design } from './design';
import type { Battle, Force, Unit, UnitId } from './state';
import { type CompanyDecision, refusal } from './types';

export function unitOf(battle: Battle, id: UnitId): Unit {
  return required(battle.units[id], `unit "${id}"`);
}

export function refuseUnknown(battle: Battle, ids: readonly UnitId[]): Refusal | undefined {
  const unknown = ids.find((id) => !entryOf(battle.units, id));
  return unknown === undefined ? undefined : refusal('company/units', `There is no unit "${unknown}".`);
}

export function designOf(battle: Battle, unit: Unit): Design {
  return required(battle.designs[unit.design], `design "${unit.design}"`);
}

export function forceOf(battle: Battle, side: SideId): Force {
  return required(battle.forces[side], `side "${side}"`);
}

export function squareOf(unit: Unit): Square {
  return required(unit.square, `square for ${unit.name}`);
}

export const isTroop = (battle: Battle, unit: Unit) => designOf(battle, unit).kind === 'troop';
export const isFlyer = (battle: Battle, unit: Unit) => designOf(battle, unit).kind === 'flyer';

export function unitsOf(battle: Battle, side: SideId): Unit[] {
  return Object.values(battle.units).filter((unit) => unit.side === side);
}

export function fieldedUnits(battle: Battle, side?: SideId): Unit[] {
  return Object.values(battle.units).filter((unit) => unit.status === 'fielded' && (!side || unit.side === side));
}

export function passengersOf(battle: Battle, transport: Unit): Unit[] {
  return Object.values(battle.units).filter(({ carrier }) => carrier === transport.id);
}

/** company/stacking: a flyer does not occupy the square that it is over. */
export function occupantOf(battle: Battle, square: Square): Unit | undefined {
  return Object.values(battle.units).findLast(
    (unit) => unit.square === square && unit.status === 'fielded' && !isFlyer(battle, unit),
  );
}

export function decisionFor(battle: Battle, kind: CompanyDecision['kind'], side = battle.activeSide): CompanyDecision {
  return { kind, seat: firstSeatOf(battle, side) };
}

/** company/diagonals */
export function diagonalsAllowed(battle: Battle): number {
  return battle.houseRules.freeDiagonals ? Number.POSITIVE_INFINITY : 1;
}

export function distanceOn(battle: Battle, from: Square, to: Square): number {
  return stepsBetween(from, to, diagonalsAllowed(battle));
}

/** From 0 in the middle of the board to 1 at a corner. For advice; no ruling uses it. */
export function remotenessOf({ map }: Battle, square: Square): number {
  const middle = { x: map.columns / 2, y: map.rows / 2 };
  return distance(squareCentre(square), middle) / Math.hypot(middle.x, middle.y);
}
