import type { Point } from '#geometry/point';

export interface CameraState {
  /** The point of the board in the middle of the view. */
  target: Point;
  /** Pixels to a board unit, at the target. */
  scale: number;
  /** Degrees from straight down. */
  tilt: number;
  /** Degrees that the board is turned. */
  orbit: number;
}

/** What a camera sees, with the size in pixels of the part of the window that it fills. */
export interface Shot {
  state: CameraState;
  width: number;
  height: number;
}
