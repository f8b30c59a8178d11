import { DragGesture, PinchGesture } from '@use-gesture/vanilla';
import { type Point, turnBetween } from '#geometry/point';
import type { Drag } from '#scene/pick';

export interface GestureHandlers {
  pan(by: Point, from: Point): void;
  zoom(factor: number, about: Point): void;
  /** In degrees. */
  turn(orbit: number, tilt: number): void;
  /** A drag that is taken does not pan. */
  grab(pixel: Point): Drag<Point> | undefined;
  tap(pixel: Point): void;
  hover(pixel: Point | undefined): void;
}

const ZOOM_PER_WHEEL_PIXEL = 0.0016;
const DEGREES_PER_PIXEL = 0.3;
const BUTTONS = { left: 1, right: 2, middle: 4 };

/** Mouse and touch. Returns a function that stops listening. */
export function listenForGestures(canvas: HTMLElement, handlers: GestureHandlers): () => void {
  const within = (clientX: number, clientY: number): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let grabbed: Drag<Point> | undefined;
  const carry = (pixel: Point, phase: 'move' | 'drop' | 'cancel') => {
    const held = grabbed;
    if (phase !== 'move') grabbed = undefined;
    if (phase === 'cancel') held?.onCancel?.();
    else if (phase === 'drop') held?.onDrop(pixel);
    else held?.onMove(pixel);
  };
  const drag = new DragGesture(
    canvas,
    ({ tap, first, last, pinching, buttons, shiftKey, event, initial, xy, delta: [x, y] }) => {
      if (tap && 'button' in event && event.button === 0) handlers.tap(within(...xy));
      if (first && !tap && !pinching && buttons === BUTTONS.left && !shiftKey)
        grabbed = handlers.grab(within(...initial));
      if (grabbed)
        return carry(within(...xy), pinching || event.type === 'pointercancel' ? 'cancel' : last ? 'drop' : 'move');
      if (tap || pinching || buttons === 0) return;
      if (buttons === BUTTONS.right || shiftKey) handlers.turn(-x * DEGREES_PER_PIXEL, -y * DEGREES_PER_PIXEL);
      else handlers.pan({ x, y }, within(xy[0] - x, xy[1] - y));
    },
    { filterTaps: true, pointer: { keys: false, buttons: Object.values(BUTTONS) } },
  );
  const pinch = new PinchGesture(
    canvas,
    ({ origin, da: [span, angle], memo: last = { span, angle, y: origin[1] } }) => {
      handlers.zoom(span / last.span, within(...origin));
      handlers.turn(turnBetween(last.angle, angle), (last.y - origin[1]) * DEGREES_PER_PIXEL);
      return { span, angle, y: origin[1] };
    },
    { pinchOnWheel: false },
  );

  const stop = new AbortController();
  const { signal } = stop;
  canvas.addEventListener('pointermove', (event) => handlers.hover(within(event.clientX, event.clientY)), { signal });
  canvas.addEventListener('pointerleave', () => handlers.hover(undefined), { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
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
