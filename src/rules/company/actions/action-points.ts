import { firstSeatOf } from '#engine/roster';
import { required } from '#support/lookup';
import { unitOf } from '../battle';
import type { Battle, Unit } from '../state';
import type { CompanyTransaction } from '../types';

/** company/action-points */
export const STARTING_AP = 2;
export const EXTRA_AP_ROLLS = [3, 4] as const;

export function mayRollForAp({ ap, apRolls, passed }: Battle): boolean {
  const allPassed = apRolls.every((die, index) => die >= (EXTRA_AP_ROLLS[index] ?? 0));
  return ap === 0 && !passed && allPassed && apRolls.length < EXTRA_AP_ROLLS.length;
}

export function rollForAp(tx: CompanyTransaction): void {
  const { activeSide: side, apRolls } = tx.open;
  const rule = 'company/action-points';
  const needed = required(EXTRA_AP_ROLLS[apRolls.length], 'roll for AP left');
  const purpose = `a ${apRolls.length === 0 ? 'third' : 'fourth'} action point, on ${needed} or more`;
  const [die = 0] = tx.roll({ seat: firstSeatOf(tx.open, side), count: 1, purpose, rule });
  const gained = die >= needed;
  tx.announce({ type: 'apRolled', rule, side, die, needed, gained }, (battle) => {
    battle.apRolls.push(die);
    battle.ap = gained ? 1 : 0;
  });
}

export function pass(tx: CompanyTransaction): void {
  const { activeSide: side, ap: unspent } = tx.open;
  tx.announce({ type: 'passed', rule: 'company/action-points', side, unspent }, (battle) => {
    battle.ap = 0;
    battle.passed = true;
  });
}

/** company/veteran. Orders are taken only while the player has AP, so it cannot be used after they run out. */
export function hasFreeAp({ rank, activity }: Unit): boolean {
  return (rank === 'veteran' || rank === 'henchman') && !activity.usedFreeAp;
}

export function apAvailableTo(battle: Battle, unit: Unit): number {
  return battle.ap + (hasFreeAp(unit) ? 1 : 0);
}

/** company/action-costs. A free AP is good for nothing else, so its `owner` always spends it first. */
export function pay(tx: CompanyTransaction, owner: Unit | undefined, cost = 1): void {
  const isHelped = owner !== undefined && hasFreeAp(owner);
  if (isHelped) {
    tx.announce({ type: 'freeApUsed', rule: 'company/veteran', unit: owner.id }, (battle) => {
      unitOf(battle, owner.id).activity.usedFreeAp = true;
    });
  }
  tx.note((battle) => {
    battle.ap -= isHelped ? cost - 1 : cost;
  });
}
