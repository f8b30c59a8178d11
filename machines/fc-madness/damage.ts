import { rollInternals } from '#rules/fc-madness/damage/damage-chart';
import { absorbVolley } from '#rules/fc-madness/damage/volleys';
import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { cardWindowQuestion } from '#rules/fc-madness/questions/cards';
import { pickBoxQuestion } from '#rules/fc-madness/questions/pick-box';
import { cardRepairQuestion } from '#rules/fc-madness/questions/repair';
import { act, ask, fork, phase } from './steps';

/** Resolves each waiting volley in turn. It recurs in the sequence of play, so its step ids begin with `within`. */
export function damage(within: string, next: string) {
  return phase(
    { id: `${within}-damage`, title: 'Damage' },
    {
      anyLeft: fork({
        id: `${within}-volleys`,
        title: 'Any damage left?',
        branches: [
          { when: (battle) => battle.internals !== null, to: 'internals' },
          { when: (battle) => battle.volleys.length > 0, to: 'brace' },
        ],
        otherwise: next,
      }),
      brace: ask({ id: `${within}-brace`, title: 'Reinforce', question: braceQuestion, next: 'absorb' }),
      absorb: act({ id: `${within}-absorb`, title: 'Shields and armor', rule: absorbVolley, next: 'anyLeft' }),
      internals: act({ id: `${within}-internals`, title: 'Damage chart', rule: rollInternals, next: 'pickBox' }),
      pickBox: ask({ id: `${within}-pick-box`, title: 'Pick the box', question: pickBoxQuestion, next: 'cards' }),
      cards: ask({
        id: `${within}-cards`,
        title: 'Damage Control cards',
        question: cardWindowQuestion,
        next: 'repair',
      }),
      repair: ask({ id: `${within}-repair`, title: 'Repairs at once', question: cardRepairQuestion, next: 'anyLeft' }),
    },
  );
}
