import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  FACINGS,
  hexAt,
  hexCentre,
  hexesWithin,
  makeHexNumber,
  neighbour,
  parseHexNumber,
  range,
  rotateVector,
  shiftHex,
  vectorBetween,
} from '#geometry/hex';
import { distance } from '#geometry/point';

const hexes = fc.record(
  { col: fc.integer({ min: 1, max: 99 }), row: fc.integer({ min: 1, max: 99 }) },
  { noNullPrototype: true },
);
const check = (property) => fc.assert(property, { seed: 1 });

test('fc-madness/hex-map: even columns sit lower, and directions run clockwise from up', () => {
  const neighbours = FACINGS.map((direction) => makeHexNumber(neighbour(parseHexNumber('1010'), direction)));
  expect(neighbours).toEqual(['1009', '1110', '1111', '1011', '0911', '0910']);
});

test('the map is 50 hexes from corner to corner', () => {
  expect(range(parseHexNumber('0101'), parseHexNumber('4230'))).toBe(50);
});

test('a hex number has exactly four digits', () => {
  expect(parseHexNumber('424')).toBeUndefined();
  expect(parseHexNumber('04244')).toBeUndefined();
  expect(parseHexNumber('04a4')).toBeUndefined();
  expect(parseHexNumber('')).toBeUndefined();
  check(
    fc.property(hexes, (hex) => {
      expect(parseHexNumber(makeHexNumber(hex))).toEqual(hex);
    }),
  );
});

test('neighbouring centres are one unit apart, and a centre lies in its own hex', () => {
  check(
    fc.property(hexes, fc.constantFrom(...FACINGS), (hex, direction) => {
      expect(distance(hexCentre(hex), hexCentre(neighbour(hex, direction)))).toBeCloseTo(1);
      expect(hexAt(hexCentre(hex))).toEqual(hex);
    }),
  );
});

test('range is the same both ways and under rotation, and no detour shortens it', () => {
  check(
    fc.property(hexes, hexes, hexes, fc.integer({ min: -6, max: 6 }), (from, to, via, sides) => {
      expect(range(to, from)).toBe(range(from, to));
      expect(range(from, shiftHex(from, rotateVector(vectorBetween(from, to), sides)))).toBe(range(from, to));
      expect(range(from, via) + range(via, to)).toBeGreaterThanOrEqual(range(from, to));
    }),
  );
});

test('within range 15 lie 721 hexes', () => {
  expect(new Set(hexesWithin({ col: 20, row: 20 }, 15).map(makeHexNumber)).size).toBe(1 + 3 * 15 * 16);
});
