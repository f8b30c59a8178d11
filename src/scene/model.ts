import type { Point } from '../geometry/point';

/** A slab of a model. Its outline is seen from above, bow up, in a square one unit across about the origin. */
export interface Part {
  outline: Point[];
  /** How far its top stands above the model's middle, in the same units. Higher parts cover lower ones. */
  height: number;
  finish: 'hull' | 'plate' | 'livery' | 'glow';
}

export type Model = readonly Part[];

type Corner = readonly [x: number, y: number];

const toPoints = (corners: readonly Corner[]) => corners.map(([x, y]) => ({ x, y }));
const mirrored = (points: readonly Point[]) => points.map(({ x, y }) => ({ x: -x, y })).reverse();

/** One part on the centre line, from the corners of its starboard half, bow first. */
export function spine(finish: Part['finish'], height: number, starboard: readonly Corner[]): Part[] {
  const half = toPoints(starboard);
  return [{ finish, height, outline: [...half, ...mirrored(half).filter(({ x }) => x !== 0)] }];
}

/** A part to starboard and its mirror image to port. */
export function pair(finish: Part['finish'], height: number, starboard: readonly Corner[]): Part[] {
  const outline = toPoints(starboard);
  return [outline, mirrored(outline)].map((points) => ({ finish, height, outline: points }));
}
