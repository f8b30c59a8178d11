import { expect, test } from 'vitest';
import { hexCentre } from '#geometry/hex';
import { placeName } from '#scene/cells';
import { stepCursor } from '#scene/cursor';

const [RIGHT, UP] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
];
const zone = (name, x, y) => ({ name, at: { x, y }, width: 2, height: 2 });

test.each([
  ['hexes', { kind: 'hexes', columns: 9, rows: 9 }, hexCentre({ col: 4, row: 1 }), ['0501', '0401']],
  ['squares', { kind: 'squares', columns: 12, rows: 8 }, { x: 1.5, y: 0.5 }, ['C1', 'B1']],
  ['zones', { kind: 'zones', zones: [zone('X', 0, 0), zone('A', 3, 3), zone('B', 5, 0)] }, { x: 0, y: 0 }, ['B', 'X']],
])('on %s the cursor keeps to its row, and stops at the edge', (_, board, from, places) => {
  expect([RIGHT, UP].map((by) => placeName(board, stepCursor(board, from, by)))).toEqual(places);
});
