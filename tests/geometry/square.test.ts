import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allSquares,
  crossings,
  edgeSquares,
  neighbours,
  squareAt,
  squareCentre,
  squaresBetween,
  stepsBetween,
} from '#geometry/square';

const BOARD = { columns: 12, rows: 8 };
const anySquare = fc.constantFrom(...allSquares(BOARD));

test('squares are named from the top left, and found again from their centres', () => {
  expect(squareCentre('A1')).toEqual({ x: 0.5, y: 0.5 });
  expect(squareCentre('L8')).toEqual({ x: 11.5, y: 7.5 });
  expect(allSquares(BOARD).map((square) => squareAt(BOARD, squareCentre(square)))).toEqual(allSquares(BOARD));
  expect(squareAt(BOARD, { x: 12, y: 1 })).toBeUndefined();
  expect(squareAt(BOARD, { x: 3, y: -0.1 })).toBeUndefined();
});

test('rectangles, edges and neighbours stay on the board', () => {
  expect(squaresBetween('C2', 'B1')).toEqual(['B1', 'C1', 'B2', 'C2']);
  expect(edgeSquares({ columns: 3, rows: 2 }, 'east')).toEqual(['C1', 'C2']);
  expect(neighbours(BOARD, 'A1').toSorted()).toEqual(['A2', 'B1', 'B2']);
  expect(neighbours(BOARD, 'F4')).toHaveLength(8);
});

test('a limit on diagonals lengthens a slanting way', () => {
  expect(stepsBetween('A1', 'E4')).toBe(4);
  expect(stepsBetween('A1', 'E4', 1)).toBe(6);
  expect(stepsBetween('A1', 'E4', 0)).toBe(7);
});

test.each([
  ['A1', 'B1', []],
  ['A1', 'D1', [['B1'], ['C1']]],
  ['A1', 'C2', [['B1'], ['B2']]],
  ['A1', 'C3', [['B1', 'A2'], ['B2'], ['C2', 'B3']]],
  ['A1', 'D2', [['B1'], ['C1', 'B2'], ['C2']]],
])('the line from %s to %s', (from, to, passed) => {
  expect(crossings(from, to)).toEqual(passed);
});

test('a line crosses the squares that points along it fall in', () => {
  const STEPS = 4999;
  const property = fc.property(anySquare, anySquare, (from, to) => {
    const [start, end] = [squareCentre(from), squareCentre(to)];
    // An odd number of steps never lands on a corner.
    const along = Array.from({ length: STEPS + 1 }, (_, step) =>
      squareAt(BOARD, {
        x: start.x + ((end.x - start.x) * step) / STEPS,
        y: start.y + ((end.y - start.y) * step) / STEPS,
      }),
    );
    const inside = crossings(from, to).filter(({ length }) => length === 1);
    expect(inside.flat()).toEqual([...new Set(along)].slice(1, -1));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
