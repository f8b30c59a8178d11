import type { Refusal } from '#engine/contract';
import { forceOf, unitOf } from '../battle';
import type { Battle, Unit } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { pay } from './action-points';
import { countAction, refuseActivation } from './activation';

const rule = 'company/promotion';

export function refusePromotion(battle: Battle, unit: Unit): Refusal | undefined {
  const refused = refuseActivation(battle, unit);
  if (refused) return refused;
  if (!unit.rank || unit.rank === 'leader') return refusal(rule, `${unit.name} has no veteran or henchman.`);
  return forceOf(battle, unit.side).vacancies > 0 ? undefined : refusal(rule, 'There is no lost leader to replace.');
}

/** The player pays: the free AP is the very thing that promotion gives up. */
export function promote(tx: CompanyTransaction, unit: Unit): void {
  pay(tx, undefined);
  tx.announce({ type: 'promoted', rule, unit: unit.id }, (battle) => {
    countAction(battle, unit.id);
    unitOf(battle, unit.id).rank = 'leader';
    forceOf(battle, unit.side).vacancies--;
  });
}
