import type { Refusal } from '#engine/contract';
import { clamp, sum } from '#support/lists';
import { isSame } from '#support/same';
import { tell } from '../events';
import type { OrderOf } from '../order-schema';
import type { Unit, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refuseIf } from '../types';
import { designOf, inPlay, isCapital, isLanded, refuseCost, tellOfEach, unitOf } from '../war';
import { conditionOf, reassess, TRACKS, type Track } from './damage';

/** flashpoint/shield-banks */
export const raiseBank: OrderRule = {
  refuse(war, unit) {
    const [up = 0, next = 0] = unit.banks;
    return (
      refuseIf(
        up > 0,
        'flashpoint/shield-banks',
        `The bank of ${unit.name} still has ${up}, and must be empty first.`,
      ) ??
      refuseIf(next === 0, 'flashpoint/shield-banks', `${unit.name} has no bank left to raise.`) ??
      refuseIf(isLanded(war, unit), 'flashpoint/capital-landing', `${unit.name} cannot raise shields while landed.`) ??
      refuseCost(unit, war.tables.costs.raiseBank)
    );
  },
  apply: (tx, units) =>
    tellOfEach(tx, { type: 'bankRaised', rule: 'flashpoint/shield-banks' }, units, (unit, war) => {
      unit.ap -= war.tables.costs.raiseBank;
      unit.banks = [...unit.banks.slice(1), 0];
    }),
};

const lossOf = (war: War, unit: Unit, track: Track) => designOf(war, unit)[track] - unit[track];

/** The AP that would make a track whole. */
export function apToMend(war: War, unit: Unit, track: Track): number {
  return Math.ceil(lossOf(war, unit, track) / war.tables.effects.mendedPerAp);
}

function tellIfRestored(tx: FlashpointTransaction, before: Unit): void {
  const { isCritical, isDisabled } = unitOf(tx.open, before.id);
  const units = [before.id];
  if (before.isCritical && !isCritical) tell(tx, { type: 'restored', rule: 'flashpoint/leave-critical', units });
  if (before.isDisabled && !isDisabled) tell(tx, { type: 'restored', rule: 'flashpoint/disabled', units });
}

function refuseMending(war: War, unit: Unit, { track, ap }: OrderOf<'mend'>): Refusal | undefined {
  const rule = 'flashpoint/damage-control';
  const needed = apToMend(war, unit, track);
  return (
    refuseIf(!isCapital(war, unit), rule, 'Only a capital ship has damage control.') ??
    refuseIf(ap > needed, rule, `The ${track} of ${unit.name} needs ${needed} AP of work.`) ??
    refuseIf(
      track === 'armor' && lossOf(war, unit, 'hull') > 0,
      rule,
      'The hull must be whole before armor is mended.',
    ) ??
    refuseCost(unit, ap)
  );
}

export const mend: OrderRule<OrderOf<'mend'>> = {
  refuse: refuseMending,
  apply(tx, units, { track, ap }) {
    for (const unit of units) {
      const points = Math.min(lossOf(tx.open, unit, track), ap * tx.open.tables.effects.mendedPerAp);
      tell(tx, { type: 'mended', rule: 'flashpoint/damage-control', unit: unit.id, track, points, ap }, (war) => {
        const ship = unitOf(war, unit.id);
        ship.ap -= ap;
        ship[track] += points;
        reassess(ship, designOf(war, ship));
      });
      tellIfRestored(tx, unit);
    }
  },
};

/** flashpoint/repair: shield points fill the first bank, then the next. */
export function repairOvernight(tx: FlashpointTransaction): void {
  for (const unit of inPlay(tx.open).filter((each) => isCapital(tx.open, each))) {
    const design = designOf(tx.open, unit);
    const [left, points] = [conditionOf(unit), design.ap];
    const shields = sum(unit.banks) + points;
    left.banks = unit.banks.map((_, index) => clamp(shields - index * design.bank, 0, design.bank));
    for (const track of TRACKS) left[track] = Math.min(design[track], left[track] + points);
    reassess(left, design);
    if (isSame(left, conditionOf(unit))) continue;
    tell(tx, { type: 'repaired', rule: 'flashpoint/repair', unit: unit.id, points, left }, (war) => {
      Object.assign(unitOf(war, unit.id), left);
    });
    tellIfRestored(tx, unit);
  }
}
