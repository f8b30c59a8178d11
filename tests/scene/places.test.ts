import { expect, test } from 'vitest';
import { hexAt, hexCentre } from '#geometry/hex';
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

test.each([
  [1, 2],
  [2, 6],
  [3, 20],
  [0, 12],
])('%i ships and %i drones in a hex stay in it, each in a place of its own', (ships, drones) => {
  const at = hexCentre({ col: 5, row: 5 });
  const pieces = Array.from({ length: ships + drones }, (_, id) =>
    piece(String(id), at, id < ships ? {} : { minor: true, size: 0.36 }),
  );
  const [berths] = spreadStacks(HEXES, pieces);
  const places = berths.map(({ offset }) => ({ x: at.x + offset.x, y: at.y + offset.y }));
  expect(places.map(hexAt)).toEqual(pieces.map(() => ({ col: 5, row: 5 })));
  const gaps = places.flatMap((one, index) =>
    places.slice(0, index).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(0.1);
});

test('a drone that has reached one of two ships in a hex is drawn against that one', () => {
  const at = hexCentre({ col: 5, row: 5 });
  for (const against of ['a', 'b']) {
    const [berths] = spreadStacks(HEXES, [
      piece('a', at),
      piece('b', at),
      piece('drone', at, { minor: true, against }),
    ]);
    const sideOf = (id) => Math.sign(berths.find((berth) => berth.piece.id === id).offset.x);
    expect(sideOf('drone')).toBe(sideOf(against));
  }
});

test('twenty units in one zone stay inside it and apart', () => {
  const zone = { name: 'Orbit', at: { x: 0, y: 0 }, width: 6, height: 4 };
  const [berths] = spreadStacks(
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
  const [berths] = spreadStacks({ kind: 'zones', zones: [zone] }, pieces);
  const acrossOf = (side) => berths.filter(({ piece }) => piece.side === side).map(({ anchor }) => anchor.x);
  expect(Math.max(...acrossOf(0))).toBeLessThan(Math.min(...acrossOf(1)));
});
