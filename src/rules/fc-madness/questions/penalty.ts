import * as z from 'zod';
import { highestBy, lowestBy } from '#support/choosing';
import { withId } from '#support/lists';
import { required } from '#support/lookup';
import { chargePenalty, penaltyOf, unpaidBluff } from '../activity/bluff';
import type { Battle, ShipId } from '../state';
import { type FcView, refusal, type SeatQuestion } from '../types';

const bluffIn = (battle: Battle) => required(unpaidBluff(battle), 'penalty to pay');
const payers = ({ open }: FcView) => bluffIn(open).ships.map(({ id }) => ({ ship: id }));

/** fc-madness/bluff-penalty */
export const penaltyQuestion: SeatQuestion<'penalty', { ship: ShipId }> = {
  answer: z.strictObject({ ship: z.string() }),
  owed(battle) {
    const bluff = unpaidBluff(battle);
    return bluff ? [{ kind: 'penalty', seat: bluff.chooser }] : [];
  },
  options: payers,
  suggest({ open }) {
    // An opponent who chooses wants the dearest ship to pay.
    const { ships, deferred } = bluffIn(open);
    const [payer] = (deferred ? highestBy : lowestBy)(ships, (ship) => penaltyOf(open, ship));
    return { ship: required(payer, 'ship').id };
  },
  sample: (view, _decision, random) => random.pick(payers(view)),
  refuse: (view, _decision, { ship }) =>
    withId(bluffIn(view.open).ships, ship)
      ? undefined
      : refusal('fc-madness/bluff-penalty', `"${ship}" cannot pay the penalty.`),
  apply: (tx, _decision, { ship }) => chargePenalty(tx, ship, bluffIn(tx.open).deferred),
};
