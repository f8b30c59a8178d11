import { ahead, type Point } from '#geometry/point';
import { column, type Finish, type Part, reshape } from '#scene/model';
import { sequence } from '#support/lists';
import { jitter, scatter } from '../noise';

/** Nudges each corner by its own place, so that parts that met still meet. */
export function roughen(parts: readonly Part[], amount: number, seed: number, upward = 1): Part[] {
  return reshape(parts, ({ x, y, z }) => {
    const nudge = (axis: number) =>
      jitter(Math.round(x * 900) + Math.round(z * 700) * 0.3, Math.round(y * 800) * 0.1 + seed + axis) * amount;
    return { x: x + nudge(0), y: y + nudge(1), z: z === 0 ? 0 : z + nudge(2) * upward };
  });
}

/** One unit across, about the origin. */
export function boulder(finish: Finish, seed: number): Part[] {
  const shape = { sides: 6, stretch: 0.8 + scatter(seed) * 0.5 };
  return roughen(column(finish, '-.4,.17 -.18,.45 .16,.48 .4,.2', shape), 0.085, seed);
}

/** Places round the rim of a cell, which leave its middle free. */
export function roundTheRim(count: number, radius: number, seed: number): Point[] {
  return sequence(count).map((index) =>
    ahead(
      { x: 0, y: 0 },
      ((index + scatter(seed) + jitter(seed, index) * 0.22) * 360) / count,
      radius * (1 + jitter(index, seed) * 0.1),
    ),
  );
}
