import { sequenceOfPlay } from '#engine/sequence-of-play';
import { reactQuestion } from '#rules/mneme/questions/react';
import { applyReactions, isAnyDeclared, openWindow, rollReactions } from '#rules/mneme/reactions/window';
import type { WindowKind } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';

const { ask, act, phase } = sequenceOfPlay<Mneme>();

/** mneme/reaction-order: every window takes all its declarations, makes all its rolls, and only then applies them. */
export function reactionWindow(kind: WindowKind, title: string, next: `#${string}`) {
  return phase(
    { id: `${kind}-window`, title },
    {
      open: act({
        id: `${kind}-open`,
        title: 'Who can react?',
        rule: (tx) => openWindow(tx, kind),
        next: 'declare',
      }),
      declare: ask({ id: `${kind}-declare`, title: 'Reactions', question: reactQuestion, next: 'roll' }),
      roll: act({
        id: `${kind}-roll`,
        title: 'Roll them all',
        onlyIf: isAnyDeclared,
        rule: rollReactions,
        next: 'apply',
      }),
      apply: act({ id: `${kind}-apply`, title: 'Apply them', onlyIf: isAnyDeclared, rule: applyReactions, next }),
    },
  );
}
