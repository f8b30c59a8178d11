import { expect, test } from 'vitest';
import { bestAttacks, previewMove, priceOf } from '#games/company/aiming';
import { battle, flyer, move, tank, troop } from '../../rules/company/harness';

test.each([
  { who: 'a troop', unit: troop('A1'), price: '1 AP' },
  { who: 'a veteran', unit: troop('A1', { rank: 'veteran' }), price: 'free' },
  { who: 'a flyer', unit: flyer('A1'), price: '2 AP' },
])('company/action-costs: the price of an attack by $who is $price', ({ unit, price }) => {
  const { open, units } = battle({ blue: { a: unit }, red: { foe: tank('B1') } });
  expect(priceOf(open, { attacker: units.a })).toBe(price);
});

test('company/two-actions: a first move previews the attack that it opens, and a second previews none', () => {
  const game = battle({ blue: { a: troop('A1') }, red: { foe: tank('E1') } });
  expect(bestAttacks(game.open)).toEqual([]);
  expect(previewMove(game.open, game.units.a, 'B1').plans).toMatchObject([{ target: { id: 'foe' } }]);
  game.play(move('a', 'A2'));
  expect(previewMove(game.open, game.units.a, 'B1').plans).toEqual([]);
});
