import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BELOW, Labels } from '#render/paint/labels';

function freshLabels() {
  const labels = new Labels();
  labels.reset({ width: 600, height: 400 });
  return labels;
}

test('labels never cover each other', () => {
  const between = (min, max) => fc.integer({ min, max });
  const wish = fc.record({
    x: between(100, 500),
    y: between(150, 250),
    width: between(8, 190),
    height: between(8, 40),
  });
  const property = fc.property(fc.array(wish, { minLength: 30, maxLength: 50 }), (wishes) => {
    const labels = freshLabels();
    const placed = wishes.flatMap((one) => {
      const at = labels.place(one, one, { directions: BELOW, across: 10, rings: 3 });
      return at ? [{ ...one, ...at }] : [];
    });
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
    expect(placed.length).toBeGreaterThan(5);
    expect(placed.filter((one) => placed.some((other) => other !== one && overlap(one, other)))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('a label goes above its piece when another piece is below', () => {
  const labels = freshLabels();
  labels.keepOff({ x: 300, y: 230 }, 40, 40);
  expect(labels.place({ width: 60, height: 20 }, { x: 300, y: 200 }, { directions: BELOW, across: 20 })).toEqual({
    x: 300,
    y: 170,
  });
});
