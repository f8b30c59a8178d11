import type { StandingOrders } from '../../engine/standing-orders';
import { attackOf, diceOf } from '../../rules/company/attack';
import { rerollQuestion } from '../../rules/company/questions/re-roll';
import { verdictOf } from '../../rules/company/roll';
import type { Company } from '../../rules/company/types';

export interface CompanyOrders {
  /** Only where there is nothing to lose: never a score that already shakes, nor a psychic's roll. */
  rerollMisses: boolean;
  brokeIn: boolean;
}

export const standingOrders: StandingOrders<Company, CompanyOrders> = {
  initial: { rerollMisses: true, brokeIn: false },
  after: (orders, _view, _decision, byHand) => (byHand ? { ...orders, brokeIn: false } : orders),
  breakIn: (orders) => ({ ...orders, brokeIn: true }),
  halt: (orders) => ({ ...orders, brokeIn: false }),

  answer({ rerollMisses, brokeIn }, view, decision) {
    if (decision.kind !== 're-roll' || !rerollMisses || brokeIn) return undefined;
    const attack = attackOf(view.open);
    const isSafe = attack.terms.mode === 'weapons' && verdictOf(attack.terms, diceOf(attack)).effect === 'none';
    return isSafe ? rerollQuestion.suggest(view, decision) : undefined;
  },
};
