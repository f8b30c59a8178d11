import type { Refusal } from '#engine/contract';
import { dropTow } from '../combat/casualties';
import { tell } from '../events';
import { DEEP_SPACE, rangeBetween } from '../map';
import type { TargetOrder } from '../order-schema';
import type { Unit, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refuseIf } from '../types';
import { designOf, isCapital, isLanded, refuseCost, refuseDisabled, tellOfEach, towOf, unitOf } from '../war';

const rule = 'flashpoint/tractor';

/** Why a ship cannot work a tractor beam just now. */
export function refuseBeam(
  war: War,
  unit: Unit,
  cited: typeof rule | 'flashpoint/break-lock' = rule,
): Refusal | undefined {
  return (
    refuseIf(!designOf(war, unit).tractor || !isCapital(war, unit), cited, `${unit.name} has no tractor beam.`) ??
    refuseDisabled(unit) ??
    refuseIf(isLanded(war, unit), 'flashpoint/capital-landing', `${unit.name} cannot use its tractor while landed.`) ??
    refuseCost(unit, war.tables.costs.tractor, cited)
  );
}

function refuseLock(war: War, unit: Unit, ship: Unit): Refusal | undefined {
  const { tractorRange } = war.tables.effects;
  const isInRange = unit.system === ship.system && rangeBetween(war.map, unit.place, ship.place) <= tractorRange;
  const isHostileInDeepSpace = ship.side !== unit.side && [unit.place, ship.place].includes(DEEP_SPACE);
  return (
    refuseIf(!ship.isDisabled, rule, 'Only a disabled capital ship can be locked.') ??
    refuseIf(ship.towedBy !== null, rule, `${ship.name} is under a lock already.`) ??
    refuseIf(
      unit.towedBy !== null || towOf(war, unit) !== undefined,
      rule,
      `${unit.name} is in a tractor lock already.`,
    ) ??
    refuseIf(isHostileInDeepSpace, 'flashpoint/deep-space', 'No enemy can be locked from or in deep space.') ??
    refuseIf(!isInRange, rule, `A tractor beam reaches range ${tractorRange}.`)
  );
}

/** Pays for a lock, new or kept, and draws the ship in. */
export function holdLock(
  tx: FlashpointTransaction,
  type: 'locked' | 'lockKept',
  { id, place }: Unit,
  target: string,
): void {
  tell(tx, { type, rule, units: [id], target }, (war) => {
    const tug = unitOf(war, id);
    tug.ap -= war.tables.costs.tractor;
    tug.deeds.push('locked');
    Object.assign(unitOf(war, target), { towedBy: id, place });
  });
}

export const tractor: OrderRule<TargetOrder> = {
  betweenBattles: true,
  refuse: (war, unit, { target }) => refuseBeam(war, unit) ?? refuseLock(war, unit, unitOf(war, target)),
  refuseTogether: (_, units) => refuseIf(units.length > 1, rule, 'One ship holds a lock.'),
  apply(tx, units, { target }) {
    for (const unit of units) holdLock(tx, 'locked', unit, target);
  },
};

export function releaseTows(tx: FlashpointTransaction, tugs: readonly Unit[]): void {
  tellOfEach(tx, { type: 'released', rule }, tugs, (tug, war) => dropTow(war, tug));
}

export const release: OrderRule = {
  betweenBattles: true,
  refuse: (war, unit) => refuseIf(!towOf(war, unit), rule, `${unit.name} has nothing in tow.`),
  apply: releaseTows,
};

export const breakLock: OrderRule = {
  betweenBattles: true,
  refuse: (war, unit) =>
    refuseIf(unit.towedBy === null, 'flashpoint/break-lock', `${unit.name} is not under a lock.`) ??
    refuseBeam(war, unit, 'flashpoint/break-lock'),
  apply: (tx, units) =>
    tellOfEach(tx, { type: 'brokeFree', rule: 'flashpoint/break-lock' }, units, (unit, war) => {
      unit.ap -= war.tables.costs.tractor;
      unit.towedBy = null;
    }),
};
