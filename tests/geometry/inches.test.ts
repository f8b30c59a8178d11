import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import {
  advance,
  bearingOf,
  gap,
  inchesText,
  isInWedge,
  roundHeading,
  totalInches,
  touchesDisc,
  withinReach,
} from '#geometry/inches';

const ORIGIN = { x: 0, y: 0 };

test('7.999, 8 and 8.001 inches read as they are, wherever they are measured', () => {
  const from = { x: 10.1, y: 0.3 };
  expect(inchesText(gap(from, { x: 18.099, y: 0.3 }))).toBe('7.999″');
  expect(inchesText(gap(from, { x: 18.1, y: 0.3 }))).toBe('8″');
  expect(inchesText(gap(from, { x: 18.101, y: 0.3 }))).toBe('8.001″');
  expect(gap(from, { x: 14.9, y: 6.7 })).toBe(8);
});

test('a range that is a hair over 8 never reads as 8', () => {
  expect(gap(ORIGIN, { x: 8, y: 0.001 })).toBe(8.001);
});

test('the range shown is the least thousandth that is not short of the true one', () => {
  const random = Random.seeded(1);
  for (let trial = 0; trial < 2000; trial++) {
    const [x, y] = [random.int(1, 200_000), random.int(0, 200_000)];
    const shown = Math.round(gap(ORIGIN, { x: x / 1000, y: y / 1000 }) * 1000);
    expect(shown ** 2 >= x * x + y * y && (shown - 1) ** 2 < x * x + y * y).toBe(true);
  }
});

test('lengths add up without float error, and headings wrap', () => {
  expect(totalInches([0.1, 0.2, 3.7])).toBe(4);
  expect(roundHeading(-45)).toBe(315);
  expect(roundHeading(360)).toBe(0);
  expect(roundHeading(359.96)).toBe(0);
  expect(roundHeading(-0.01)).toBe(0);
});

test('a move ends on whole thousandths', () => {
  expect(advance({ at: ORIGIN, heading: 135 }, 3, -150)).toEqual({ at: { x: 2.121, y: 2.121 }, heading: 345 });
});

test('a wedge includes its edges, to a tenth of a degree', () => {
  const corner = { x: 3, y: -3 };
  expect(bearingOf({ at: ORIGIN, heading: 90 }, corner)).toBe(315);
  expect(isInWedge({ at: ORIGIN, heading: 0 }, corner, 0, 90)).toBe(true);
  expect(isInWedge({ at: ORIGIN, heading: 359.9 }, corner, 0, 90)).toBe(false);
  expect(isInWedge({ at: ORIGIN, heading: 90 }, corner, 0, 90)).toBe(true);
  expect(isInWedge({ at: ORIGIN, heading: 90.1 }, corner, 0, 90)).toBe(false);
});

test('a line that grazes a disc touches it, and one that stops short does not', () => {
  const disc = { at: { x: 100, y: 3 }, radius: 3 };
  expect(touchesDisc(disc, ORIGIN, { x: 200, y: 0 })).toBe(true);
  expect(touchesDisc({ ...disc, radius: 2.999 }, ORIGIN, { x: 200, y: 0 })).toBe(false);
  expect(touchesDisc(disc, { x: 0, y: 3 }, { x: 96.999, y: 3 })).toBe(false);
});

test('a point pulled within reach is never beyond it', () => {
  for (let x = -20; x <= 20; x++) {
    const inches = gap(ORIGIN, withinReach(ORIGIN, { x, y: 13 }, 6));
    expect(inches <= 6 && inches >= 5.998).toBe(true);
  }
});
