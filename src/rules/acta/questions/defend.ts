import { decisionAbout } from '../battle';
import { type Defence, defenceSchema, defencesOpen, defenderOf, refuseDefence } from '../fire/defence';
import { usualDefence, usualUseOf } from '../fire/defence-plan';
import { defend } from '../fire/defensive-fire';
import type { ActaQuestion } from '../types';

/** acta/defence-order: asked again after each type, for as long as there are seekers and something to meet them with. */
export const defendQuestion: ActaQuestion<Defence> = {
  answer: defenceSchema,
  owed: (battle) => (defencesOpen(battle).length > 0 ? decisionAbout('defend', defenderOf(battle)) : []),
  refuse: ({ open }, _, defence) => refuseDefence(open, defence),
  suggest: ({ open }) => usualDefence(open),
  sample: ({ open }, _, random) =>
    random.chance(0.2) ? { type: 'done' } : usualUseOf(open, random.pick(defencesOpen(open))),
  isPass: ({ type }) => type === 'done',
  apply: (tx, _, defence) => defend(tx, defence),
};
