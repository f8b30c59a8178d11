import { reactQuestion } from '#rules/mneme/questions/react';
import type { WindowKind } from '#rules/mneme/state';
import { capitalised } from '#support/words';
import { act, ask, phase } from './setup';

/** mneme/reaction-order: every window takes all its declarations, makes all its rolls, and only then applies them. */
export function reactionWindow(kind: WindowKind, title: string, target: `#${string}`) {
  return phase(
    { id: `${kind}-window`, title },
    {
      open: act({
        id: `${kind}-open`,
        title: 'Who can react?',
        action: `open${capitalised(kind) as Capitalize<WindowKind>}Window`,
        target: 'declare',
      }),
      declare: ask({ id: `${kind}-declare`, title: 'Reactions', question: reactQuestion, target: 'roll' }),
      roll: act({ id: `${kind}-roll`, title: 'Roll them all', action: 'rollReactions', target: 'apply' }),
      apply: act({ id: `${kind}-apply`, title: 'Apply them', action: 'applyReactions', target }),
    },
  );
}
