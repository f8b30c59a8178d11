import { useState } from 'react';
import { preference } from '#kit/ui/preferences';
import { useStore } from '#kit/ui/store';
import { isShownWhole } from '#scene/cells';
import type { Board } from '#scene/scene';

/** Wide enough for two columns of panels, unless the board is one that is always shown whole. */
const WIDE = '(min-width: 1800px)';

const sheetsPreference = preference('sheets', ['usual', 'stacked', 'beside'], 'usual');

/**
 * Whether the sheets and log have a column of their own, or share one with the orders so that the map is large.
 * `lookAside` gives them one until the next question.
 */
export function useColumns(question: string | undefined, boardOf: () => Board) {
  const [usual] = useState(() => (matchMedia(WIDE).matches && !isShownWhole(boardOf()) ? 'beside' : 'stacked'));
  const chosen = useStore(sheetsPreference);
  const [look, setLook] = useState<{ question: string | undefined }>();
  const isBeside =
    (chosen === 'usual' ? usual : chosen) === 'beside' || (look !== undefined && look.question === question);
  function toggle() {
    setLook(undefined);
    sheetsPreference.set(isBeside ? 'stacked' : 'beside');
  }
  return { isBeside, toggle, lookAside: () => setLook({ question }) };
}
