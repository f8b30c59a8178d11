import type { SeatId } from '#engine/contract';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import type { ActaRuleId } from './catalogue';
import type { Amount } from './tables';
import type { ActaTransaction } from './types';

/** More dice than anyone would care to type in. */
const HANDFUL = 12;

export interface RollPurpose {
  seat: SeatId;
  purpose: string;
  rule: ActaRuleId;
}

export function rollDice(tx: ActaTransaction, count: number, why: RollPurpose): number[] {
  return count > 0 ? tx.roll({ count, ...why, ...(count > HANDFUL && { routine: true }) }) : [];
}

export const rollDie = (tx: ActaTransaction, why: RollPurpose): number => sum(rollDice(tx, 1, why));

export const countFrom = (dice: readonly number[], lowest: number): number =>
  dice.filter((die) => die >= lowest).length;

export function rollAmount(tx: ActaTransaction, amount: Amount, why: RollPurpose): number {
  if (typeof amount === 'number') return amount;
  const total = sum(rollDice(tx, amount === '2d6' ? 2 : 1, why));
  return amount === 'd3' ? Math.ceil(total / 2) : total;
}

/** Counts along the items by one die, or two for more than six. A score that would favour the first is rolled again. */
export function pickByDice<Item>(tx: ActaTransaction, items: readonly Item[], why: RollPurpose): Item | undefined {
  if (items.length <= 1) return items[0];
  const count = items.length > 6 ? 2 : 1;
  const fairScores = 6 ** count - (6 ** count % items.length);
  for (;;) {
    const score = tx.roll({ ...why, count, routine: true }).reduce((total, die) => total * 6 + die - 1, 0);
    if (score < fairScores) return required(items[score % items.length], 'item picked');
  }
}
