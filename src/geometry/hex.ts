import { defineHex, distance, Grid, hexToOffset, Orientation, offsetToCube, pointToCube, spiral } from 'honeycomb-grid';
import type { Point } from './point';

/** Columns and rows count from 1; even columns sit half a hex lower. */
export interface Hex {
  col: number;
  row: number;
}

export interface HexMap {
  columns: number;
  rows: number;
}

/** A step from one hex to another in axial coordinates, the same wherever it starts. */
export interface HexVector {
  q: number;
  r: number;
}

/** Clockwise from up. */
export type Facing = 0 | 1 | 2 | 3 | 4 | 5;
export const FACINGS: readonly Facing[] = [0, 1, 2, 3, 4, 5];
export const FACING_LETTERS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export const DEGREES_PER_FACING = 60;

/** Centre to corner, such that neighbouring centres are one unit apart. */
export const HEX_RADIUS = 1 / Math.sqrt(3);

const Tile = defineHex({ orientation: Orientation.FLAT, offset: 1, dimensions: HEX_RADIUS });
const LAYOUT = Tile.settings;

const STEPS: Record<Facing, HexVector> = {
  0: { q: 0, r: -1 },
  1: { q: 1, r: -1 },
  2: { q: 1, r: 0 },
  3: { q: 0, r: 1 },
  4: { q: -1, r: 1 },
  5: { q: -1, r: 0 },
};

function hexFromAxial({ q, r }: HexVector): Hex {
  const { col, row } = hexToOffset({ q, r, offset: LAYOUT.offset, isPointy: false });
  // Adding zero turns a negative zero into a plain one.
  return { col: col + 0, row: row + 0 };
}

export function vectorBetween(from: Hex, to: Hex): HexVector {
  const [start, end] = [offsetToCube(LAYOUT, from), offsetToCube(LAYOUT, to)];
  return { q: end.q - start.q, r: end.r - start.r };
}

export function shiftHex(hex: Hex, by: HexVector): Hex {
  const { q, r } = offsetToCube(LAYOUT, hex);
  return hexFromAxial({ q: q + by.q, r: r + by.r });
}

/** Turns clockwise by so many hexsides. */
export function rotateVector(vector: HexVector, sides: number): HexVector {
  let { q, r } = vector;
  for (let turn = turnFacing(0, sides); turn > 0; turn--) [q, r] = [0 - r, q + r];
  return { q, r };
}

/** Turns clockwise by so many hexsides; a negative number turns left. */
export function turnFacing(facing: Facing, sides: number): Facing {
  return ((((facing + sides) % 6) + 6) % 6) as Facing;
}

export function neighbour(hex: Hex, direction: Facing): Hex {
  return shiftHex(hex, STEPS[direction]);
}

export function range(from: Hex, to: Hex): number {
  return distance(LAYOUT, offsetToCube(LAYOUT, from), offsetToCube(LAYOUT, to));
}

/** From centre to centre as the crow flies. Squared, it is a whole number. */
export function squaredDistance(from: Hex, to: Hex): number {
  const { q, r } = vectorBetween(from, to);
  return q * q + q * r + r * r;
}

export function sameHex(one: Hex, other: Hex): boolean {
  return one.col === other.col && one.row === other.row;
}

export function hexesWithin(centre: Hex, radius: number): Hex[] {
  return new Grid(Tile, spiral({ start: centre, radius })).toArray().map(hexFromAxial);
}

export function isOnMap({ columns, rows }: HexMap, { col, row }: Hex): boolean {
  return col >= 1 && col <= columns && row >= 1 && row <= rows;
}

export function hexCentre(hex: Hex): Point {
  const { x, y } = new Tile(hex);
  return { x, y };
}

export function hexAt(point: Point): Hex {
  return hexFromAxial(pointToCube(LAYOUT, point));
}

export function hexCorners(hex: Hex): Point[] {
  return new Tile(hex).corners;
}

/** Two digits of column, then two of row. */
export function makeHexNumber({ col, row }: Hex): string {
  return `${String(col).padStart(2, '0')}${String(row).padStart(2, '0')}`;
}

export function parseHexNumber(text: string): Hex | undefined {
  return /^\d{4}$/.test(text) ? { col: Number(text.slice(0, 2)), row: Number(text.slice(2)) } : undefined;
}
