import { useHotkeys } from 'react-hotkeys-hook';
import type { Point } from '../../geometry/point';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const CONTROLS = 'button, a, summary, input';

/** A dialog or menu has the keyboard to itself, and a focused control keeps the keys that it uses. */
function belongsElsewhere({ target, key, repeat }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=alertdialog], [role=menu]')) return true;
  if (key !== 'Escape' && target.matches('input[type=text], textarea')) return true;
  if (key.startsWith('Arrow')) return target.closest('input, [role=radiogroup], [role=tablist]') !== null;
  return (key === 'Enter' || key === ' ') && (repeat || target.closest(CONTROLS) !== null);
}

/** `keys` is a list such as `ctrl+z, meta+z`. */
export function useKey(keys: string | undefined, onPress: (event: KeyboardEvent) => void, enabled = true): void {
  useHotkeys(keys ?? '', onPress, {
    enabled: enabled && keys !== undefined,
    preventDefault: true,
    enableOnFormTags: true,
    ignoreEventWhen: belongsElsewhere,
  });
}
