import type { PointerEvent } from 'react';

/** Handlers for an element whose parts each have a `data-impulse`, so that a press or a drag picks the one under it. */
export function scrubbing(onPick: (impulse: number) => void) {
  function pick({ target, buttons }: PointerEvent) {
    const impulse = target instanceof Element && target.closest<HTMLElement>('[data-impulse]')?.dataset.impulse;
    if (impulse && buttons === 1) onPick(Number(impulse));
  }
  return {
    onPointerOver: pick,
    onPointerDown(event: PointerEvent) {
      // A finger is otherwise held to the part that it first touched.
      if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId))
        event.target.releasePointerCapture(event.pointerId);
      pick(event);
    },
  };
}
