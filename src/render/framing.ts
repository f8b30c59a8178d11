import { clamp } from '../engine/lists';
import { between, type Point } from '../geometry/point';
import { type Camera, SCALE_LIMITS } from './camera';

/** Board units left round the pieces, so that there is room to plot a move. */
const MARGIN = 3.2;
const CLOSEST_SCALE = 76;
/** The camera stays put while the pieces fit and it is at least this near to the best scale. */
const TOLERANCE = 0.72;

export function framing(camera: Camera, points: readonly Point[]): Camera {
  if (points.length === 0) return camera;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const least = { x: Math.min(...xs) - MARGIN, y: Math.min(...ys) - MARGIN };
  const most = { x: Math.max(...xs) + MARGIN, y: Math.max(...ys) + MARGIN };
  const { width, height } = camera.viewport;
  const fit = Math.min(width / (most.x - least.x), height / (most.y - least.y));
  return camera.with({ target: between(least, most, 0.5), scale: clamp(fit, SCALE_LIMITS.least, CLOSEST_SCALE) });
}

export function isFramedWell(camera: Camera, points: readonly Point[]): boolean {
  const { x, y, width, height } = camera.viewport;
  const edge = camera.state.scale * MARGIN * 0.5;
  const inView = points
    .map((point) => camera.project(point))
    .every((at) => at.x > x + edge && at.x < x + width - edge && at.y > y + edge && at.y < y + height - edge);
  return inView && camera.state.scale >= framing(camera, points).state.scale * TOLERANCE;
}
