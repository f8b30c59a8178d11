import * as z from 'zod';
import type { Random } from '#engine/random';
import { firstOf } from '#support/choosing';
import { required } from '#support/lookup';
import { usualReactions } from '../advice/reactions';
import { decisionFor, shipOf } from '../battle';
import {
  declare,
  offeredReactions,
  refuseReaction,
  refuseReactions,
  withPayment,
  withReaction,
} from '../reactions/declaring';
import { type Reaction, reactionSchema } from '../reactions/reaction';
import { nextToDeclare } from '../reactions/window';
import type { Battle, ShipId } from '../state';
import type { MnemeQuestion } from '../types';

function sampleReactions(battle: Battle, id: ShipId, random: Random): Reaction[] {
  const ship = shipOf(battle, id);
  const alone = firstOf(random.shuffled(offeredReactions(battle, ship)), (wish) => withPayment(battle, ship, wish));
  if (!alone) return [];
  if (!random.chance(alone.type === 'aid' || alone.type === 'go-ballistic' || alone.using ? 0.2 : 0.7)) return [];
  const aided = { helper: random.pick(ship.crew).role, ...alone };
  const reaction = refuseReaction(battle, ship, aided) ? alone : aided;
  return [reaction, ...sampleReactions(withReaction(battle, id, reaction), id, random)];
}

/** mneme/reaction-order: one ship declares all that it will do, and nothing is rolled until every ship has. */
export const reactQuestion: MnemeQuestion<{ reactions: Reaction[] }> = {
  answer: z.strictObject({ reactions: z.array(reactionSchema).max(12) }),
  refuse: ({ open }, { ship }, { reactions }) => refuseReactions(open, ship, reactions),
  suggest: ({ open }, { ship }) => ({ reactions: usualReactions(open, shipOf(open, ship)) }),
  sample: ({ open }, { ship }, random) => ({ reactions: sampleReactions(open, ship, random) }),
  isPass: ({ reactions }) => reactions.length === 0,

  owed(battle) {
    const ship = nextToDeclare(battle);
    return ship ? [decisionFor('react', ship)] : [];
  },

  apply(tx, { ship }, { reactions }) {
    for (const reaction of reactions) declare(tx, ship, reaction);
    tx.note((battle) => {
      const { waiting } = required(battle.window, 'open window');
      waiting.splice(0, waiting.indexOf(ship) + 1);
    });
  },
};
