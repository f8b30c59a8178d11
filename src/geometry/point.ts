/** A place on the board. X runs right and y runs down; one unit is one cell across, or one inch. */
export interface Point {
  x: number;
  y: number;
}

export const DEGREE = Math.PI / 180;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Degrees clockwise from up, in the range -180 to 180. */
export function headingTo(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.y - to.y) / DEGREE;
}

export function ahead(from: Point, heading: number, length: number): Point {
  return { x: from.x + Math.sin(heading * DEGREE) * length, y: from.y - Math.cos(heading * DEGREE) * length };
}

export function between(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

/** The shorter way round from one heading to another; clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}
