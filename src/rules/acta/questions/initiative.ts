import * as z from 'zod';
import { otherSide, seatOf } from '#engine/roster';
import { decisionFor } from '../battle';
import { initiativeOf, rollInitiative, sideThatMayReroll } from '../turn/initiative';
import type { ActaQuestion } from '../types';

/** acta/scout-initiative */
export const rerollQuestion: ActaQuestion<{ reroll: boolean }> = {
  answer: z.strictObject({ reroll: z.boolean() }),
  owed: (battle) => decisionFor(battle, 're-roll', sideThatMayReroll(battle)),
  options: () => [{ reroll: true }, { reroll: false }],
  refuse: () => undefined,
  suggest: () => ({ reroll: true }),
  sample: (_view, _decision, random) => ({ reroll: random.chance(0.8) }),
  isPass: ({ reroll }) => !reroll,

  apply(tx, { seat }, { reroll }) {
    tx.note((battle) => {
      initiativeOf(battle).rerollSettled = true;
    });
    if (!reroll) return;
    tx.announce({ type: 'rerollForced', rule: 'acta/scout-initiative', side: seatOf(tx.open, seat).side });
    rollInitiative(tx, true);
  },
};

/** acta/sequence */
export const firstMoveQuestion: ActaQuestion<{ first: 'us' | 'them' }> = {
  answer: z.strictObject({ first: z.enum(['us', 'them']) }),
  owed: (battle) =>
    decisionFor(battle, 'first-move', battle.initiative?.firstToMove ? undefined : battle.initiative?.winner),
  options: () => [{ first: 'them' }, { first: 'us' }],
  refuse: () => undefined,
  suggest: () => ({ first: 'them' }),
  sample: (_view, _decision, random) => ({ first: random.pick(['us', 'them']) }),

  apply(tx, _, { first }) {
    const { winner } = initiativeOf(tx.open);
    const side = first === 'us' ? winner : otherSide(tx.open, winner);
    tx.announce({ type: 'firstMoverChosen', rule: 'acta/sequence', side }, (battle) => {
      initiativeOf(battle).firstToMove = side;
    });
  },
};
