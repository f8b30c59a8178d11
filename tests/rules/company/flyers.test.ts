import { expect, test } from 'vitest';
import { attack, battle, FAR, flyer, move, tank } from './harness';

const sortie = (to, target) => ({ type: 'sortie', unit: 'jet', to, target });
const given = { blue: { jet: flyer(null), a: tank('H4') }, red: { foe: tank('J4'), ...FAR } };

test('company/flyer: 2 AP place it anywhere and attack at 2D6 + 1', () => {
  const game = battle({ ...given, dice: [4, 5, 1] }).play(sortie('K3', 'foe'));
  expect(game.units.jet.square).toBe('K3');
  expect(game.units.foe.shaken).toBe(true);
  expect(game.asked).toBe('order red');
});

test('company/flyer: it needs both AP and range, and has no other order', () => {
  const game = battle(given);
  expect(game.ruling(sortie('A1', 'foe'))).toBe('company/attack');
  expect(game.ruling(move('jet', 'A1'))).toBe('company/flyer');
  expect(game.play(move('a', 'H5')).ruling(sortie('K3', 'foe'))).toBe('company/flyer');
});

test('company/flyer: it neither gives nor gets support', () => {
  const game = battle({ ...given, blue: { ...given.blue, jet: flyer('J3') } });
  expect(game.ruling(attack('a', 'foe', 'jet'))).toBe('company/flyer');
  expect(game.ruling(attack('jet', 'foe', 'a'))).toBe('company/flyer');
});

test('company/flyer-rulings: it takes no objective, never advances, blocks nothing and can be shot down', () => {
  const red = { ...given.red, gun: tank('I2'), runner: tank('I5') };
  const game = battle({ ...given, red, objectives: ['I4'], dice: [6, 6, 1, 6, 6] }).play(sortie('I4', 'foe'));
  expect(game.units.foe.status).toBe('lost');
  expect(game.units.jet.square).toBe('I4');
  expect(game.open.objectives[0].holder).toBeNull();
  expect(game.ruling(move('runner', 'I4'))).toBe('legal');
  expect(game.play(attack('gun', 'jet')).units.jet.status).toBe('lost');
});
