import { between, distance, type Point } from '#geometry/point';
import type { CameraState } from '#render/camera';
import { boundsOf } from '#scene/cells';
import type { Board } from '#scene/scene';
import type { Calibration } from './settings';

const INCHES_PER_SQUARE = 6;
/** Rounding, when the browser is zoomed. */
const PIXELS_OF_SLACK = 4;

/** The window's size in the screen's own pixels, which the browser's zoom does not change. */
export const windowPixels = (): Point => ({ x: innerWidth * devicePixelRatio, y: innerHeight * devicePixelRatio });

export function isResized({ pixels }: Calibration, now: Point): boolean {
  return pixels !== undefined && distance(pixels, now) > PIXELS_OF_SLACK;
}

function inchesPerUnit(board: Board, { hex, width, depth }: Calibration): number {
  if (board.kind === 'table') return 1;
  if (board.kind === 'squares') return INCHES_PER_SQUARE;
  if (board.kind === 'hexes') return hex;
  // Zones have no true size, so they fill the table.
  const { least, most } = boundsOf(board);
  return Math.min(width / (most.x - least.x), depth / (most.y - least.y));
}

/** The camera for a picture of the whole table that is so many pixels wide. */
export function trueScaleCamera(board: Board, calibration: Calibration, pixelsWide: number): CameraState {
  const inches = inchesPerUnit(board, calibration);
  const { least, most } = boundsOf(board);
  const [centre, { shift, width }] = [between(least, most, 0.5), calibration];
  const target = { x: centre.x - shift.x / inches, y: centre.y - shift.y / inches };
  return { target, scale: (pixelsWide / width) * inches, tilt: 0, orbit: 0 };
}
