import * as z from 'zod';
import { highestBy, lowestBy } from '#support/choosing';
import { hasRepeats, sequence } from '#support/lists';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import { shipOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { drainsForShields, withCards } from '../cards/with-cards';
import { mostReinforcement, shieldStrength } from '../damage/shields';
import { canBeBraced, nextVolley, oddPoints, shareOf } from '../damage/volleys';
import { shieldName } from '../fire/sighting';
import { facingSchema } from '../schemas';
import { decisionFor } from '../settled';
import type { Battle } from '../state';
import { refusal, type ShipDecision } from '../types';

const answer = z.strictObject({
  shield: facingSchema,
  reinforcement: z.int().min(0),
  /** The shields that take the odd points of an enveloping torpedo: by default the strongest. */
  extra: z.array(facingSchema).optional(),
  cards: playsSchema,
});
export type BraceAnswer = z.output<typeof answer>;

function choices(battle: Battle): BraceAnswer[] {
  const volley = nextVolley(battle);
  const ship = shipOf(battle, volley.target);
  return volley.shields.flatMap((shield) =>
    sequence(mostReinforcement(battle, ship, shield, shareOf(ship, volley, shield)) + 1).map((reinforcement) => ({
      shield,
      reinforcement,
    })),
  );
}

/** fc-madness/split-shield and fc-madness/reinforcement together, so that incoming damage waits only once. */
export const braceQuestion = withCards<ShipDecision<'brace'>, BraceAnswer>(
  {
    answer,
    options: ({ open }) => choices(open),
    sample: ({ open }, _decision, random) => random.pick(choices(open)),

    owed(battle) {
      const [volley] = battle.volleys;
      if (!volley || volley.braced) return [];
      const ship = shipOf(battle, volley.target);
      const hasChoice = canBeBraced(ship, volley) && (choices(battle).length > 1 || couldBeHelped(battle, ship));
      return hasChoice ? [decisionFor('brace', ship)] : [];
    },

    /** The stronger shield, or the weakest of an envelope, with the first round of reinforcement if the volley would get through. */
    suggest({ open }, decision) {
      const ship = shipOf(open, decision.ship);
      const volley = nextVolley(open);
      const preferring = volley.cause === 'envelope' ? lowestBy : highestBy;
      const shield = required(preferring(volley.shields, (each) => shieldStrength(ship, each))[0], 'shield');
      const damage = shareOf(ship, volley, shield);
      const firstRound = Math.min(ship.boxes.battery, mostReinforcement(open, ship, shield, damage));
      return { shield, reinforcement: damage >= shieldStrength(ship, shield) ? firstRound : 0 };
    },

    refuse({ open }, decision, { shield, reinforcement, extra }) {
      const ship = shipOf(open, decision.ship);
      const volley = nextVolley(open);
      const { shields } = volley;
      const damage = shareOf(ship, volley, shield, extra);
      if (extra && (hasRepeats(extra) || extra.length !== oddPoints(volley))) {
        return refusal('fc-madness/plasma-modes', `Name ${oddPoints(volley)} different shields for the odd points.`);
      }
      if (!shields.includes(shield)) {
        return refusal(
          'fc-madness/split-shield',
          `This volley strikes shield ${listed(shields.map(shieldName), 'or')}.`,
        );
      }
      const most = mostReinforcement(open, ship, shield, damage);
      if (reinforcement <= most) return undefined;
      const isDown = shieldStrength(ship, shield) === 0;
      const reason = isDown
        ? 'A shield with no boxes cannot be reinforced.'
        : `It can cancel ${most} of this volley at most.`;
      return refusal('fc-madness/reinforcement', reason);
    },

    apply: (tx, _decision, { shield, reinforcement, extra }) =>
      tx.note((battle) => {
        nextVolley(battle).braced = { shield, reinforcement, ...(extra && { extra }) };
      }),
  },
  {
    uses: (play, brace, _view, before) => drainsForShields(play, brace, before, brace.reinforcement),
  },
);
