import { expect, test } from 'vitest';
import { hatchingOf } from '#render/paint/patterns';
import { initialsOf } from '#render/paint/zone-tags';

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

test('the areas of each side, and of each meaning, are hatched differently', () => {
  const square = corners([0, 0], [1, 0], [1, 1], [0, 1]);
  for (const tones of [
    [0, 1, 2, 3, 4, 5],
    ['good', 'warning', 'danger'],
  ]) {
    const hatchings = tones.map((tone) => JSON.stringify(hatchingOf(square, tone, 0.5)));
    expect(new Set(hatchings).size).toBe(tones.length);
  }
});

test('hatching leaves the hollow of a U empty', () => {
  const u = corners([0, 0], [1, 0], [1, 1], [2, 1], [2, 0], [3, 0], [3, 2], [0, 2]);
  const strokes = hatchingOf(u, 2, 1).map(([from, to]) => `${from.x}-${to.x} at ${from.y}`);
  expect(strokes).toEqual(['0-1 at 0.5', '2-3 at 0.5', '0-3 at 1.5']);
});

test('a name is cut down to its initials and its number', () => {
  expect(initialsOf('Light cruiser 12')).toBe('LC12');
  expect(initialsOf('Éclair’s wing')).toBe('ÉW');
  expect(initialsOf('DD-7')).toBe('D7');
});
