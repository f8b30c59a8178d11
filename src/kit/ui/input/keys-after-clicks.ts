const PRESSABLE = 'button, summary, input[type=checkbox]';

/**
 * A click leaves the focus on its control, which would then take the Enter or Space that is meant for the step shown
 * with that key. So inside `[data-hotkeys]`, a control keeps those keys only if the keyboard brought the focus to it.
 */
export function passKeysAfterClicks(): void {
  let isPointing = false;
  let clicked: EventTarget | null = null;

  function onKeyDown(event: KeyboardEvent) {
    const { target, key } = event;
    isPointing = false;
    if (target !== clicked || !(target instanceof HTMLElement) || (key !== 'Enter' && key !== ' ')) return;
    if (!target.matches(PRESSABLE) || !target.closest('[data-hotkeys]')) return;
    event.preventDefault();
    event.stopPropagation();
    target.blur();
    document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  }

  function onPointerDown({ target }: PointerEvent) {
    isPointing = true;
    // A click on the control that has the focus already brings no focus event.
    if (target instanceof Node && document.activeElement?.contains(target)) clicked = document.activeElement;
  }

  function onFocus({ target }: FocusEvent) {
    clicked = isPointing ? target : null;
  }

  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('pointerdown', onPointerDown, true);
  window.addEventListener('focusin', onFocus, true);
}
