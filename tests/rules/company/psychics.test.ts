import { expect, test } from 'vitest';
import { attack, battle, FAR, monster, power, reroll, tank, troop } from './harness';

const mind = (foe, dice, more = {}) =>
  battle({ blue: { a: troop('A1', { psychic: 2 }), b: tank('C3') }, red: { foe, ...FAR }, dice, ...more });
const [blast, confuse] = [power('psychic', 'a', 'foe'), power('confusion', 'a', 'foe')];

test.each([
  [1, 'B1', 'A3'],
  [2, 'C1', 'A4'],
  [3, 'D1', 'A5'],
])('company/psychic-attack: power %i reaches %s and not %s', (psychic, within, beyond) => {
  const game = battle({
    blue: { a: troop('A1', { psychic, range: 6 }) },
    red: { foe: tank(within), beyond: tank(beyond) },
  });
  expect(game.ruling(blast)).toBe('legal');
  expect(game.ruling(power('psychic', 'a', 'beyond'))).toBe('company/psychic-attack');
});

test.each([
  [[3, 4], 0],
  [[4, 4], 1],
])('company/psychic-attack: %j, with no bonus, meets the open armour 8 of troops in a building', (dice, hits) => {
  expect(mind(troop('C1'), dice, { terrain: { C1: 'B' } }).play(blast).units.foe.hits).toBe(hits);
});

test('company/psychic-attack: never supported, and only for psychics', () => {
  const game = mind(tank('C1'), []);
  expect(game.ruling({ ...blast, supporters: ['b'] })).toBe('company/psychic-attack');
  expect(game.ruling(power('psychic', 'b', 'foe'))).toBe('company/psychic-attack');
});

test('company/psychic-mishap: a double 1 eliminates even an unhurt troop', () => {
  const { units } = mind(troop('C1', { armour: 2 }), [1, 1]).play(blast);
  expect(units.a.status).toBe('lost');
  expect(units.foe.hits).toBe(0);
});

test('company/psychic-mishap, company/confusion: 1 and 6 shakes both the target and the psychic', () => {
  const { units } = mind(troop('C1'), [1, 6]).play(confuse);
  for (const unit of [units.a, units.foe]) expect(unit).toMatchObject({ shaken: true, hits: 0 });
});

test.each([
  [[3, 3], false],
  [[3, 4], true],
  [[6, 6], true],
])('company/confusion: %j against any armour', (dice, shaken) => {
  expect(mind(monster('C1'), dice).play(confuse).units.foe).toMatchObject({ status: 'fielded', shaken });
});

test('company/psychic-rulings: powers need sight, and are the one attack on their target', () => {
  expect(mind(tank('C1'), [], { terrain: { B1: 'T' } }).ruling(confuse)).toBe('company/line-of-sight');
  expect(mind(tank('C1'), [2, 2]).play(confuse).ruling(attack('b', 'foe'))).toBe('company/once-per-turn');
});

test('company/psychic-rulings: ordinary weapons risk no mishap, nor do dice that are re-rolled', () => {
  expect(mind(tank('C1'), [1, 1]).play(attack('a', 'foe')).units.a.status).toBe('fielded');
  const game = mind(tank('C1', { shaken: true }), [1, 1, 2, 3]).play(blast, reroll('shaken'));
  expect(game.units.a).toMatchObject({ status: 'fielded', shaken: false });
});
