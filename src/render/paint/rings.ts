import { DEGREE, type Point } from '#geometry/point';
import { sequence } from '#support/lists';
import type { Projected } from '../camera';
import type { Frame } from './frame';

/** By their number of steps. */
const RINGS: Projected[][] = [];

/** Points of a level circle, on the screen. There are thousands in a frame, so the next call reuses them. */
export function ringSpots(
  { camera }: Frame,
  { x, y }: Point,
  z: number,
  radius: number,
  from: number,
  to: number,
  steps: number,
): Projected[] {
  RINGS[steps] ??= sequence(steps + 1).map(() => camera.projectAt(x, y, z));
  const spots = RINGS[steps];
  const turn = ((to - from) * DEGREE) / steps;
  const sin = Math.sin(turn);
  const cos = Math.cos(turn);
  let east = Math.sin(from * DEGREE) * radius;
  let north = Math.cos(from * DEGREE) * radius;
  for (const spot of spots) {
    camera.projectInto(spot, x + east, y - north, z);
    const turned = east * cos + north * sin;
    north = north * cos - east * sin;
    east = turned;
  }
  return spots;
}
