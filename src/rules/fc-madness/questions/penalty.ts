import * as z from 'zod';
import { highestBy, lowestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { chargePenalty, chargeSolePayer, penaltyOf, unpaidBluff } from '../activity/bluff';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { settle } from '../settled';
import type { Battle } from '../state';
import type { FcView, SeatDecision } from '../types';
import { refusal } from '../types';

const answer = z.strictObject({
  /** Null where no ship can pay now, and none is drained so that it can. */
  ship: z.string().nullable(),
  cards: playsSchema,
});
type PenaltyAnswer = z.output<typeof answer>;

const bluffIn = (battle: Battle) => required(unpaidBluff(battle), 'penalty to pay');

function payers({ open }: FcView): PenaltyAnswer[] {
  const { ships } = bluffIn(open);
  return ships.length > 0 ? ships.map(({ id }) => ({ ship: id })) : [{ ship: null }];
}

/** fc-madness/bluff-penalty */
export const penaltyQuestion = withCards<SeatDecision<'penalty'>, PenaltyAnswer>(
  {
    answer,
    owed(battle) {
      const bluff = unpaidBluff(battle);
      return bluff ? [{ kind: 'penalty', seat: bluff.chooser }] : [];
    },
    options: payers,
    suggest({ open }) {
      // An opponent who chooses wants the dearest ship to pay.
      const { ships, deferred } = bluffIn(open);
      const [payer] = (deferred ? highestBy : lowestBy)(ships, (ship) => penaltyOf(open, ship));
      return { ship: payer?.id ?? null };
    },
    sample: (view, _decision, random) => random.pick(payers(view)),
    refuse: (view, _decision, { ship }) =>
      payers(view).some((payer) => payer.ship === ship)
        ? undefined
        : refusal(
            'fc-madness/bluff-penalty',
            ship === null ? 'A ship that can pay must.' : `"${ship}" cannot pay the penalty.`,
          ),
    apply(tx, { seat }, { ship }) {
      if (ship !== null) chargePenalty(tx, ship, bluffIn(tx.open).deferred);
      else {
        settle(tx, 'penalty', seat);
        chargeSolePayer(tx);
      }
    },
  },
  { uses: (play, { ship }) => play.ship === ship },
);
