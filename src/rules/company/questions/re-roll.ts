import * as z from 'zod';
import { decisionFor } from '../battle';
import { attackOf, diceOf, REROLL_RULES, rollAttack } from '../combat/attack';
import { bestReroll } from '../combat/odds';
import { REROLLS, type Reroll, rerollsOpen } from '../combat/roll';
import type { Battle } from '../state';
import { type CompanyQuestion, refusal } from '../types';

const answer = z.strictObject({ reroll: z.enum(REROLLS).nullable() });

export function rerollsOffered({ attack }: Battle): Reroll[] {
  return attack?.dice && !attack.isSettled ? rerollsOpen(attack.terms, attack.dice) : [];
}

const choicesOf = (battle: Battle) => [null, ...rerollsOffered(battle)].map((reroll) => ({ reroll }));

/** company/one-reroll */
export const rerollQuestion: CompanyQuestion<z.output<typeof answer>> = {
  answer,
  owed: (battle) => (rerollsOffered(battle).length > 0 ? [decisionFor(battle, 're-roll')] : []),
  options: ({ open }) => choicesOf(open),
  suggest: ({ open }) => ({ reroll: bestReroll(attackOf(open).terms, diceOf(attackOf(open))) }),
  isPass: ({ reroll }) => reroll === null,

  sample: (view, decision, random) =>
    random.chance(0.8) ? rerollQuestion.suggest(view, decision) : random.pick(choicesOf(view.open)),

  refuse({ open }, _, { reroll }) {
    if (reroll === null || rerollsOffered(open).includes(reroll)) return undefined;
    return attackOf(open).terms.rerolls.includes(reroll)
      ? refusal(REROLL_RULES[reroll], `The ${reroll} re-roll is only for a score below the armour.`)
      : refusal('company/one-reroll', `This attack has no ${reroll} re-roll.`);
  },

  apply(tx, _, { reroll }) {
    if (reroll) rollAttack(tx, reroll);
    else {
      tx.note((battle) => {
        attackOf(battle).isSettled = true;
      });
    }
  },
};
