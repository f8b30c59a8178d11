import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { activeShips, announceOn, changeShip, designOf, refuseRange, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { check, opposedCheck } from '../checks';
import { hasTrait, isCloaked, ratingOf } from '../condition';
import type { Battle, Ship } from '../state';
import { type ActaTransaction, factor, refusal } from '../types';

/** Of tractor beams and transporters alike. */
export const CLOSE_REACH = 2;
const DAMAGE_PER_BONUS = 10;
const rule = 'acta/tractor-ships';

/** acta/tractor-defence: each beam works once a turn. */
export function beamsFree(battle: Battle, ship: Ship): number {
  return Math.max(0, ratingOf(battle, ship, 'tractors') - ship.doings.beamsUsed);
}

export function holderOf(battle: Battle, ship: Ship): Ship | undefined {
  return activeShips(battle).find(({ holding }) => holding === ship.id);
}

export function refuseReach(ship: Ship, target: Ship, by: ActaRuleId): Refusal | undefined {
  if (isCloaked(target)) return refusal('acta/cloak', `${target.name} is cloaked.`);
  return refuseRange(ship, target, CLOSE_REACH, by);
}

export function refuseGrapple(battle: Battle, ship: Ship, target: Ship): Refusal | undefined {
  const holder = holderOf(battle, target);
  if (holder) return refusal('acta/tractor-hold', `${holder.name} already holds ${target.name}.`);
  return beamsFree(battle, ship) === 0
    ? refusal('acta/tractor-defence', 'Its beams have all been used this turn.')
    : refuseReach(ship, target, rule);
}

export function grapple(tx: ActaTransaction, ship: Ship, target: Ship): void {
  changeShip(tx, ship.id, ({ doings }) => {
    doings.beamsUsed += 1;
  });
  if (!check(tx, ship, { purpose: `lock a tractor beam on ${target.name}`, rule })) return;
  announceOn(tx, { type: 'held', rule: 'acta/tractor-hold', piece: ship.id, target: target.id }, (holder) => {
    holder.holding = target.id;
  });
}

export function release(tx: ActaTransaction, holder: Ship): void {
  announceOn(
    tx,
    { type: 'released', rule, piece: holder.id, target: required(holder.holding, 'held ship') },
    (ship) => {
      ship.holding = null;
    },
  );
}

export function tryToBreakFree(tx: ActaTransaction, ship: Ship): void {
  const holder = holderOf(tx.open, ship);
  const size = (each: Ship) => factor('size', Math.floor(designOf(tx.open, each).damage / DAMAGE_PER_BONUS), rule);
  if (holder && opposedCheck(tx, [ship, holder], { purpose: 'break free', rule }, size)) release(tx, holder);
}

/** acta/tractor-details */
export function dropBrokenHolds(tx: ActaTransaction): void {
  const battle = tx.open;
  for (const ship of activeShips(battle)) {
    if (!ship.holding) continue;
    const isBroken =
      !hasTrait(battle, ship, 'tractors') || isCloaked(ship) || refuseReach(ship, shipOf(battle, ship.holding), rule);
    if (isBroken) release(tx, ship);
  }
}
