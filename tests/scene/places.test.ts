import { expect, test } from 'vitest';
import { hexCentre } from '#geometry/hex';
import { measure, placeName } from '#scene/cells';
import { spreadStacks } from '#scene/stacks';

const HEXES = { kind: 'hexes', columns: 42, rows: 30 };
const piece = (id, at, more) => ({ id, at, side: 0, heading: 0, model: [], size: 0.8, ...more });

test('places have their printed names, and none off the board', () => {
  const squares = { kind: 'squares', columns: 12, rows: 8 };
  expect(placeName(HEXES, hexCentre({ col: 7, row: 30 }))).toBe('0730');
  expect(placeName(HEXES, hexCentre({ col: 43, row: 1 }))).toBeUndefined();
  expect(placeName(squares, { x: 11.9, y: 0.1 })).toBe('L1');
  expect(placeName(squares, { x: 12.1, y: 0.1 })).toBeUndefined();
});

test('the ruler counts hexes, and never shows a range just over 8 inches as 8', () => {
  expect(measure(HEXES, hexCentre({ col: 1, row: 1 }), hexCentre({ col: 42, row: 30 }))).toBe('50 hexes');
  const inches = (x) => measure({ kind: 'table', width: 72, height: 48 }, { x: 0, y: 0 }, { x, y: 0 });
  expect(inches(7.999)).toBe('8.00″');
  expect(inches(8)).toBe('8.00″');
  expect(inches(8.001)).toBe('8.01″');
});

test('seekers in a ship’s hex stand clear of it', () => {
  const at = hexCentre({ col: 5, row: 5 });
  const [ship, ...seekers] = spreadStacks(HEXES, [
    piece('ship', at),
    ...['a', 'b'].map((id) => piece(id, at, { minor: true })),
  ]);
  expect(ship.offset).toEqual({ x: 0, y: 0 });
  expect(seekers.map(({ offset }) => Math.hypot(offset.x, offset.y) > ship.size)).toEqual([true, true]);
});

test('twenty units in one zone stay inside it and apart', () => {
  const zone = { name: 'Orbit', at: { x: 0, y: 0 }, width: 6, height: 4 };
  const berths = spreadStacks(
    { kind: 'zones', zones: [zone] },
    Array.from({ length: 20 }, (_, id) => piece(String(id), zone.at)),
  );
  const touch = (a, b) => a !== b && Math.hypot(a.anchor.x - b.anchor.x, a.anchor.y - b.anchor.y) < a.size;
  expect(berths.filter(({ anchor }) => Math.abs(anchor.x) < 3 && Math.abs(anchor.y) < 2)).toHaveLength(20);
  expect(berths.some((one) => berths.some((other) => touch(one, other)))).toBe(false);
});

test('in a zone, each side keeps to columns of its own', () => {
  const zone = { name: 'Orbit', at: { x: 0, y: 0 }, width: 6, height: 4 };
  const pieces = Array.from({ length: 20 }, (_, id) => piece(String(id), zone.at, { side: id % 3 === 0 ? 1 : 0 }));
  const berths = spreadStacks({ kind: 'zones', zones: [zone] }, pieces);
  const acrossOf = (side) => berths.filter(({ piece }) => piece.side === side).map(({ anchor }) => anchor.x);
  expect(Math.max(...acrossOf(0))).toBeLessThan(Math.min(...acrossOf(1)));
});
