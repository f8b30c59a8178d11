import { ahead, headingTo, type Point } from './point';

/**
 * The open table. Positions are whole thousandths of an inch and headings whole tenths of a degree,
 * and every comparison is made on those whole numbers, so no ruling depends on float error.
 */
export interface Stance {
  at: Point;
  /** Degrees clockwise from up, from 0 to 359.9. */
  heading: number;
}

export interface Disc {
  at: Point;
  radius: number;
}

/** `at` is its top left corner. */
export interface Rectangle {
  at: Point;
  width: number;
  height: number;
}

const PER_INCH = 1000;
const PER_DEGREE = 10;
const FULL_CIRCLE = 360 * PER_DEGREE;

/** Adding zero turns -0, which a save would not keep, into 0. */
const thousandths = (inches: number) => Math.round(inches * PER_INCH) + 0;
const tenths = (degrees: number) => Math.round(degrees * PER_DEGREE) + 0;

export const roundInches = (inches: number): number => thousandths(inches) / PER_INCH;

export const roundDegrees = (degrees: number): number => tenths(degrees) / PER_DEGREE;

export const roundPoint = ({ x, y }: Point): Point => ({ x: roundInches(x), y: roundInches(y) });

export function roundHeading(degrees: number): number {
  return (((tenths(degrees) % FULL_CIRCLE) + FULL_CIRCLE) % FULL_CIRCLE) / PER_DEGREE;
}

export function totalInches(lengths: readonly number[]): number {
  return lengths.reduce((total, length) => total + thousandths(length), 0) / PER_INCH;
}

export const inchesText = (inches: number): string => `${roundInches(inches)}″`;

function offset(from: Point, to: Point): Point {
  return { x: thousandths(to.x) - thousandths(from.x), y: thousandths(to.y) - thousandths(from.y) };
}

/** Rounded up to a thousandth, so it is at most 8 exactly when the true distance is. Show it, and rule by it. */
export function gap(from: Point, to: Point): number {
  const { x, y } = offset(from, to);
  return Math.ceil(Math.sqrt(x * x + y * y)) / PER_INCH;
}

/** A negative run goes astern. The turn, clockwise, follows the run. */
export function advance({ at, heading }: Stance, run: number, turn = 0): Stance {
  return { at: roundPoint(ahead(at, heading, run)), heading: roundHeading(heading + turn) };
}

/** Clockwise from the bow, to the nearest tenth of a degree. */
export function bearingOf({ at, heading }: Stance, point: Point): number {
  return roundHeading(headingTo({ x: 0, y: 0 }, offset(at, point)) - heading);
}

/** Whether a point lies in the wedge about a bearing, edges included. The piece's own spot is in every wedge. */
export function isInWedge(stance: Stance, point: Point, centre: number, spread: number): boolean {
  return gap(stance.at, point) === 0 || roundHeading(bearingOf(stance, point) - centre + spread / 2) <= spread;
}

export function isInDisc(disc: Disc, point: Point): boolean {
  return gap(disc.at, point) <= disc.radius;
}

/** Whether any point of the line is in the disc, its rim included. */
export function touchesDisc(disc: Disc, from: Point, to: Point): boolean {
  if (isInDisc(disc, from) || isInDisc(disc, to)) return true;
  const [line, centre] = [offset(from, to), offset(from, disc.at)];
  const [along, lengthSquared] = [line.x * centre.x + line.y * centre.y, line.x * line.x + line.y * line.y];
  if (along <= 0 || along >= lengthSquared) return false;
  const [across, radius] = [line.x * centre.y - line.y * centre.x, thousandths(disc.radius)];
  // These squares outgrow the whole numbers that a float holds.
  return BigInt(across) ** 2n <= BigInt(radius) ** 2n * BigInt(lengthSquared);
}

export function isInRectangle({ at, width, height }: Rectangle, point: Point): boolean {
  const { x, y } = offset(at, point);
  return x >= 0 && y >= 0 && x <= thousandths(width) && y <= thousandths(height);
}

/** The point itself if it is within reach, or else the farthest toward it that is. */
export function withinReach(from: Point, to: Point, reach: number): Point {
  if (gap(from, to) <= reach) return roundPoint(to);
  const point = roundPoint(ahead(from, headingTo(from, to), reach));
  return gap(from, point) <= reach ? point : roundPoint(ahead(from, headingTo(from, to), reach - 1 / PER_INCH));
}
