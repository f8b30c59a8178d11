import { sequence } from '#support/lists';
import { cellsInside, type Edge } from './edges';
import type { Point } from './point';

/** Named as on a chessboard, but with `A1` at the top left. */
export type Square = string;

export interface SquareMap {
  columns: number;
  rows: number;
}

/** Both count from 1. */
export interface Cell {
  col: number;
  row: number;
}

export const MOST_COLUMNS = 26;
export const SQUARE_NAME = /^[A-Z][1-9]\d?$/;
const BEFORE_A = 'A'.charCodeAt(0) - 1;

export const cellOf = (square: Square): Cell => ({
  col: square.charCodeAt(0) - BEFORE_A,
  row: Number(square.slice(1)),
});

export function squareOfCell({ col, row }: Cell): Square {
  return String.fromCharCode(BEFORE_A + col) + row;
}

function holds({ columns, rows }: SquareMap, { col, row }: Cell): boolean {
  return col >= 1 && col <= columns && row >= 1 && row <= rows;
}

export function isOnBoard(map: SquareMap, square: Square): boolean {
  return holds(map, cellOf(square));
}

export function squareCentre(square: Square): Point {
  const { col, row } = cellOf(square);
  return { x: col - 0.5, y: row - 0.5 };
}

export function squareAt(map: SquareMap, { x, y }: Point): Square | undefined {
  const cell = { col: Math.floor(x) + 1, row: Math.floor(y) + 1 };
  return holds(map, cell) ? squareOfCell(cell) : undefined;
}

/** The rectangle with these opposite corners, row by row. */
export function squaresBetween(corner: Square, opposite: Square): Square[] {
  const [one, other] = [cellOf(corner), cellOf(opposite)];
  const span = (from: number, to: number) => sequence(Math.abs(to - from) + 1, Math.min(from, to));
  return span(one.row, other.row).flatMap((row) => span(one.col, other.col).map((col) => squareOfCell({ col, row })));
}

export function allSquares({ columns, rows }: SquareMap): Square[] {
  return squaresBetween('A1', squareOfCell({ col: columns, row: rows }));
}

export function edgeSquares(map: SquareMap, edge: Edge): Square[] {
  return allSquares(map).filter((square) => cellsInside(edge, cellOf(square), map) === 0);
}

/** Straight steps come first, so that a search prefers them. */
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

export function neighbours(map: SquareMap, square: Square): Square[] {
  const { col, row } = cellOf(square);
  return STEPS.map(([across, down]) => ({ col: col + across, row: row + down }))
    .filter((cell) => holds(map, cell))
    .map(squareOfCell);
}

/** The fewest steps from one square to another, of which at most `diagonals` cut a corner. */
export function stepsBetween(from: Square, to: Square, diagonals = Number.POSITIVE_INFINITY): number {
  const [start, end] = [cellOf(from), cellOf(to)];
  const [across, down] = [Math.abs(end.col - start.col), Math.abs(end.row - start.row)];
  return across + down - Math.min(across, down, diagonals);
}

export function areAdjacent(one: Square, other: Square): boolean {
  return stepsBetween(one, other) === 1;
}

/** The two squares that a diagonal step passes between; none for a straight step. */
export function flanksOf(from: Square, to: Square): Square[] {
  const [one, other] = [cellOf(from), cellOf(to)];
  if (one.col === other.col || one.row === other.row) return [];
  return [squareOfCell({ col: other.col, row: one.row }), squareOfCell({ col: one.col, row: other.row })];
}

/**
 * What a line from centre to centre passes, in order and without its ends: each square whose inside
 * it crosses, and both flanking squares where it runs exactly through a corner.
 */
export function crossings(from: Square, to: Square): Square[][] {
  const [start, end] = [cellOf(from), cellOf(to)];
  const [width, height] = [Math.abs(end.col - start.col), Math.abs(end.row - start.row)];
  const [right, down] = [Math.sign(end.col - start.col), Math.sign(end.row - start.row)];
  const passed: Square[][] = [];
  let [here, columns, rows] = [from, 0, 0];
  while (here !== to) {
    // Whole numbers that compare how soon the line meets the next column and the next row.
    const lead = (2 * columns + 1) * height - (2 * rows + 1) * width;
    if (lead <= 0) columns++;
    if (lead >= 0) rows++;
    const next = squareOfCell({ col: start.col + columns * right, row: start.row + rows * down });
    if (lead === 0) passed.push(flanksOf(here, next));
    if (next !== to) passed.push([next]);
    here = next;
  }
  return passed;
}
