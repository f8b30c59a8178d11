import { DragGesture, PinchGesture } from '@use-gesture/vanilla';
import type { Point } from '../geometry/point';

export interface GestureHandlers {
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
  tap(pixel: Point): void;
  hover(pixel: Point | undefined): void;
}

const ZOOM_PER_WHEEL_PIXEL = 0.0016;

/** Mouse and touch. Returns a function that stops listening. */
export function listenForGestures(canvas: HTMLElement, handlers: GestureHandlers): () => void {
  const within = (clientX: number, clientY: number): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const drag = new DragGesture(
    canvas,
    ({ tap, pinching, xy, delta: [x, y] }) => {
      if (tap) handlers.tap(within(...xy));
      else if (!pinching) handlers.pan({ x, y });
    },
    { filterTaps: true, pointer: { keys: false } },
  );
  const pinch = new PinchGesture(
    canvas,
    ({ origin, da: [span], memo: lastSpan = span }) => {
      handlers.zoom(span / lastSpan, within(...origin));
      return span;
    },
    { pinchOnWheel: false },
  );

  const stop = new AbortController();
  const { signal } = stop;
  canvas.addEventListener('pointermove', (event) => handlers.hover(within(event.clientX, event.clientY)), { signal });
  canvas.addEventListener('pointerleave', () => handlers.hover(undefined), { signal });
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      handlers.zoom(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), within(event.clientX, event.clientY));
    },
    { signal, passive: false },
  );
  return () => {
    stop.abort();
    drag.destroy();
    pinch.destroy();
  };
}
