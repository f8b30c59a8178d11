import * as z from 'zod';
import type { StandingOrders } from '#engine/standing-orders';
import { type Interruptible, interruptible } from '#kit/break-in';
import { attackOf, diceOf } from '#rules/company/combat/attack';
import { verdictOf } from '#rules/company/combat/roll';
import { rerollQuestion } from '#rules/company/questions/re-roll';
import type { Company } from '#rules/company/types';

const preferencesSchema = z.object({
  /** Only where there is nothing to lose: never a score that already shakes, nor a psychic's roll. */
  rerollMisses: z.boolean(),
});
type Preferences = z.output<typeof preferencesSchema>;

export type CompanyOrders = Interruptible<Preferences>;

export const standingOrders: StandingOrders<Company, CompanyOrders> = {
  ...interruptible<Company, Preferences>({ rerollMisses: true }, (orders, view, decision) => {
    if (decision.kind !== 're-roll' || !orders.rerollMisses) return undefined;
    const attack = attackOf(view.open);
    const isSafe = attack.terms.mode === 'weapons' && verdictOf(attack.terms, diceOf(attack)).effect === 'none';
    return isSafe ? rerollQuestion.suggest(view, decision) : undefined;
  }),
  schema: preferencesSchema.extend({ brokeIn: z.boolean() }),
};
