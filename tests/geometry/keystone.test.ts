import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isConvex, keystone } from '#geometry/keystone';

function project([a, b, c, d, e, f, g, h], x, y) {
  const w = g * x + h * y + 1;
  return { x: (a * x + b * y + c) / w, y: (d * x + e * y + f) / w };
}
const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
const quadOf = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('the picture’s corners land on any four that a table could have', () => {
  const around = (x, y) =>
    fc.record({ x: fc.integer({ min: x, max: x + 300 }), y: fc.integer({ min: y, max: y + 300 }) });
  const property = fc.property(fc.tuple(around(0, 0), around(900, 0), around(900, 900), around(0, 900)), (quad) => {
    const map = keystone(72, 48, quad);
    expect([project(map, 0, 0), project(map, 72, 0), project(map, 72, 48), project(map, 0, 48)]).toEqual(
      quad.map(near),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('the table’s centre lands where the diagonals cross, not at the corners’ average', () => {
  const trapezium = quadOf([100, 0], [300, 0], [400, 300], [0, 300]);
  expect(project(keystone(72, 48, trapezium), 36, 24)).toEqual(near({ x: 200, y: 100 }));
});

test('corners that cross or cave in are no table', () => {
  expect(isConvex(quadOf([0, 0], [9, 0], [9, 9], [0, 9]))).toBe(true);
  expect(isConvex(quadOf([0, 0], [9, 0], [0, 9], [9, 9]))).toBe(false);
  expect(isConvex(quadOf([0, 0], [9, 0], [2, 2], [0, 9]))).toBe(false);
});
