import { expect, test } from 'vitest';
import { standingOrders } from '#games/company/standing-orders';
import { attack, battle, power, tank, troop } from '../../rules/company/harness';

function answered(given, shot, orders = standingOrders.initial) {
  const { match, asked } = battle(given).play(shot);
  expect(asked).toBe('re-roll blue');
  return standingOrders.answer(orders, match.viewAt('blue'), match.decisions[0]);
}

const gunner = { blue: { a: tank('A1', { weapons: ['blast', 'power'] }) }, red: { foe: tank('C1') } };
const shot = attack('a', 'foe');

test('a miss is re-rolled in the better way: a 6 is kept, and low dice are not', () => {
  expect(answered({ ...gunner, dice: [6, 1] }, shot)).toEqual({ reroll: 'blast' });
  expect(answered({ ...gunner, dice: [2, 1] }, shot)).toEqual({ reroll: 'power' });
});

test('the player is asked when a re-roll could make things worse', () => {
  expect(answered({ ...gunner, dice: [6, 3] }, shot)).toBeUndefined();
  const psychic = {
    blue: { a: troop('A1', { psychic: 2 }) },
    red: { foe: tank('C1', { shaken: true }) },
    dice: [2, 3],
  };
  expect(answered(psychic, power('psychic', 'a', 'foe'))).toBeUndefined();
});

test('the player is asked after breaking in, or with the order off', () => {
  const { initial, breakIn } = standingOrders;
  for (const orders of [breakIn(initial), { ...initial, rerollMisses: false }]) {
    expect(answered({ ...gunner, dice: [2, 1] }, shot, orders)).toBeUndefined();
  }
});
