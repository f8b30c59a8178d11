import { describe, expect, test } from 'vitest';
import { sum } from '#support/lists';
import { overAllDice } from './all-dice';

const GAMES = import.meta.glob('./*/previews.ts', { eager: true, import: 'previews' });

/**
 * Each game lists its previews by title. A preview gives the `game`, the figures `shown` to the player, and `resolve`,
 * which applies the real rule and returns what came of each figure: a number for a mean, true or false for a chance.
 */
describe.each(Object.entries(GAMES))('%s', (_, previews) => {
  test.each(Object.entries(previews))('%s', (_title, preview) => {
    const { shown, ...rule } = preview();
    const results = overAllDice(rule);
    expect(Object.keys(shown)).not.toEqual([]);
    for (const [figure, value] of Object.entries(shown)) {
      const mean = sum(results.map(({ outcome, chance }) => Number(outcome[figure]) * chance));
      expect(value, figure).toBeCloseTo(mean, 9);
    }
  });
});
