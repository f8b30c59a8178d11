import { braceQuestion } from '#rules/fc-madness/questions/brace';
import { cardWindowQuestion } from '#rules/fc-madness/questions/cards';
import { pickBoxQuestion } from '#rules/fc-madness/questions/pick-box';
import { cardRepairQuestion } from '#rules/fc-madness/questions/repair';
import { act, ask, fork, phase } from './setup';

/** Resolves each waiting volley in turn. It recurs in the sequence of play, so its step ids begin with `within`. */
export function damage(within: string, target: string) {
  return phase(
    { id: `${within}-damage`, title: 'Damage' },
    {
      anyLeft: fork(
        { id: `${within}-volleys`, title: 'Any damage left?' },
        { guard: 'hasInternals', target: 'internals' },
        { guard: 'hasVolley', target: 'brace' },
        { target: target },
      ),
      brace: ask({ id: `${within}-brace`, title: 'Reinforce', question: braceQuestion, target: 'absorb' }),
      absorb: act({ id: `${within}-absorb`, title: 'Shields and armor', action: 'absorbVolley', target: 'anyInside' }),
      anyInside: fork(
        { id: `${within}-inside`, title: 'Did any get inside?' },
        { guard: 'hasInternals', target: 'internals' },
        { target: 'cards' },
      ),
      internals: act({ id: `${within}-internals`, title: 'Damage chart', action: 'rollInternals', target: 'pickBox' }),
      pickBox: ask({ id: `${within}-pick-box`, title: 'Pick the box', question: pickBoxQuestion, target: 'cards' }),
      cards: ask({
        id: `${within}-cards`,
        title: 'Damage Control cards',
        question: cardWindowQuestion,
        target: 'repair',
      }),
      repair: ask({
        id: `${within}-repair`,
        title: 'Repairs at once',
        question: cardRepairQuestion,
        target: 'anyLeft',
      }),
    },
  );
}
