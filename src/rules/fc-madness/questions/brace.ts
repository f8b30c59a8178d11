import * as z from 'zod';
import { lowestBy, sequence } from '../../../engine/lists';
import { required } from '../../../engine/lookup';
import { listed } from '../../../engine/words';
import { shipOf } from '../battle';
import { facingSchema } from '../drones';
import { decisionFor } from '../settled';
import { mostReinforcement, nextVolley, shieldStrength } from '../shields';
import { shieldName } from '../sighting';
import type { Battle } from '../state';
import { refusal, type ShipQuestion } from '../types';

const answer = z.strictObject({ shield: facingSchema, reinforcement: z.int().min(0) });
export type BraceAnswer = z.output<typeof answer>;

function choices(battle: Battle): BraceAnswer[] {
  const { target, shields, damage } = nextVolley(battle);
  return shields.flatMap((shield) =>
    sequence(mostReinforcement(battle, shipOf(battle, target), shield, damage) + 1).map((reinforcement) => ({
      shield,
      reinforcement,
    })),
  );
}

/** fc-madness/split-shield and fc-madness/reinforcement together, so that incoming damage waits only once. */
export const braceQuestion: ShipQuestion<'brace', BraceAnswer> = {
  answer,
  options: ({ open }) => choices(open),
  sample: ({ open }, _decision, random) => random.pick(choices(open)),

  owed(battle) {
    const [volley] = battle.volleys;
    if (!volley || volley.braced || choices(battle).length === 1) return [];
    return [decisionFor('brace', shipOf(battle, volley.target))];
  },

  /** The stronger shield, with the first round of reinforcement if the volley would get through. */
  suggest({ open }, decision) {
    const ship = shipOf(open, decision.ship);
    const { shields, damage } = nextVolley(open);
    const shield = required(lowestBy(shields, (each) => -shieldStrength(ship, each))[0], 'shield');
    const firstRound = Math.min(ship.boxes.battery, mostReinforcement(open, ship, shield, damage));
    return { shield, reinforcement: damage >= shieldStrength(ship, shield) ? firstRound : 0 };
  },

  refuse({ open }, decision, { shield, reinforcement }) {
    const ship = shipOf(open, decision.ship);
    const { shields, damage } = nextVolley(open);
    if (!shields.includes(shield)) {
      return refusal('fc-madness/split-shield', `This volley strikes shield ${listed(shields.map(shieldName), 'or')}.`);
    }
    const most = mostReinforcement(open, ship, shield, damage);
    if (reinforcement <= most) return undefined;
    const isDown = shieldStrength(ship, shield) === 0;
    const reason = isDown
      ? 'A shield with no boxes cannot be reinforced.'
      : `It can cancel ${most} of this volley at most.`;
    return refusal('fc-madness/reinforcement', reason);
  },

  apply: (referee, _decision, braced) =>
    referee.note((battle) => {
      nextVolley(battle).braced = braced;
    }),
};
