import type { Point } from './point';

/** Clockwise from the top left. */
export type Quad = [Point, Point, Point, Point];

/** A 3 by 3 matrix by rows, less its last entry, which is 1. */
export type Homography = [number, number, number, number, number, number, number, number];

/** The perspective map that takes a rectangle at the origin onto four corners (Heckbert's closed form). */
export function keystone(width: number, height: number, [p0, p1, p2, p3]: Quad): Homography {
  const [dx1, dx2, sx] = [p1.x - p2.x, p3.x - p2.x, p0.x - p1.x + p2.x - p3.x];
  const [dy1, dy2, sy] = [p1.y - p2.y, p3.y - p2.y, p0.y - p1.y + p2.y - p3.y];
  const determinant = dx1 * dy2 - dx2 * dy1;
  const g = (sx * dy2 - dx2 * sy) / determinant;
  const h = (dx1 * sy - sx * dy1) / determinant;
  return [
    (p1.x - p0.x + g * p1.x) / width,
    (p3.x - p0.x + h * p3.x) / height,
    p0.x,
    (p1.y - p0.y + g * p1.y) / width,
    (p3.y - p0.y + h * p3.y) / height,
    p0.y,
    g / width,
    h / height,
  ];
}

export function asCssMatrix([a, b, c, d, e, f, g, h]: Homography): string {
  return `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, 1].join()})`;
}

/** Only such corners can be a rectangle seen in perspective. */
export function isConvex([p0, p1, p2, p3]: Quad): boolean {
  const bendsRight = (from: Point, at: Point, to: Point) =>
    (at.x - from.x) * (to.y - at.y) - (at.y - from.y) * (to.x - at.x) > 0;
  return bendsRight(p0, p1, p2) && bendsRight(p1, p2, p3) && bendsRight(p2, p3, p0) && bendsRight(p3, p0, p1);
}
