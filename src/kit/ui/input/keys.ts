import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import type { Point } from '#geometry/point';
import { nameOfKey } from './key-names';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const CONTROLS = 'button, a, summary, input';

/** A dialog or menu has the keyboard to itself, and a focused control keeps the keys that it uses. */
function belongsElsewhere({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=alertdialog]')) return true;
  if (key !== 'Escape' && target.matches('input[type=text], textarea')) return true;
  if (key.startsWith('Arrow'))
    return target.closest('input:not([type=checkbox]), [role=radiogroup], [role=tablist]') !== null;
  return (key === 'Enter' || key === ' ') && target.closest(CONTROLS) !== null;
}

/** False inside a panel that is kept out of sight. */
export const HasKeysContext = createContext(true);

/** `keys` is a list such as `mod+z, escape`, in the words of `nameOfKey`. A key that is held down repeats. */
export function useKey(keys: string | undefined, onPress: (event: KeyboardEvent) => void, enabled = true): void {
  const hasKeys = useContext(HasKeysContext);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // A browser's autofill sends key events with no key.
    if (!enabled || !hasKeys || !event.key || !keys?.split(', ').includes(nameOfKey(event)) || belongsElsewhere(event))
      return;
    event.preventDefault();
    onPress(event);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}

/** For a key that gives an order: holding it down is one press. */
export function useKeyOnce(keys: string | undefined, onPress: (event: KeyboardEvent) => void, enabled = true): void {
  useKey(keys, (event) => event.repeat || onPress(event), enabled);
}
