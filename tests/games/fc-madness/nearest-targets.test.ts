import { expect, test } from 'vitest';
import { nearestOf } from '#games/fc-madness/nearest-targets';

const at = (id, row) => ({ id, hex: { col: 20, row }, facing: 0 });

test('a ship and six drones in one hex are all offered as targets, and what is farther off is not', () => {
  const stack = ['ship', 1, 2, 3, 4, 5, 6].map((id) => at(id, 12));
  expect(nearestOf(at('own', 16), [at('far', 3), ...stack])).toEqual(stack);
  expect(nearestOf(at('own', 16), [at('far', 3), at('near', 12)])).toHaveLength(2);
});
