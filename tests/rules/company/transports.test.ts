import { expect, test } from 'vitest';
import { attack, battle, END, FAR, move, tank, troop } from './harness';

const loaded = {
  bus: tank('C3', { carries: 3 }),
  one: troop(null, { aboard: 'bus' }),
  two: troop(null, { aboard: 'bus' }),
};
const unload = (places) => ({
  type: 'unload',
  unit: 'bus',
  drops: Object.entries(places).map(([unit, to]) => ({ unit, to })),
});

test('company/embark: a troop boards by moving in, if there is room, and is then carried out of harm', () => {
  const blue = { bus: tank('B2', { carries: 1 }), a: troop('A2'), b: troop('A1'), c: tank('A3') };
  const game = battle({ blue, red: { foe: tank('E2') } });
  expect(game.ruling(move('c', 'B2'))).toBe('company/stacking');
  expect(game.play(move('a', 'B2')).units.a).toMatchObject({ status: 'aboard', carrier: 'bus', square: null });
  expect(game.ruling(move('b', 'B2'))).toBe('company/embark');
  expect(game.ruling(attack('a', 'foe'))).toBe('company/transport');
  expect(game.play(END).ruling(attack('foe', 'a'))).toBe('company/transport');
});

test.each([[{ one: 'D3' }], [{ one: 'D3', two: 'B2' }]])('company/transport: 1 AP sets down %j', (places) => {
  const { open, units } = battle({ blue: loaded, red: FAR }).play(unload(places));
  expect(open.ap).toBe(1);
  expect(units.one.square).toBe('D3');
  expect(units.two.square).toEqual(places.two ?? null);
});

test('company/transport: one or all, each in a free adjacent square', () => {
  const game = battle({ blue: { ...loaded, three: troop(null, { aboard: 'bus' }) }, red: { foe: tank('D4') } });
  expect(game.ruling(unload({ one: 'E3' }))).toBe('company/transport');
  expect(game.ruling(unload({ one: 'D4' }))).toBe('company/stacking');
  expect(game.ruling(unload({ one: 'D3', two: 'B2' }))).toBe('company/transport');
  expect(game.ruling(unload({ one: 'D3', two: 'B2', three: 'B2' }))).toBe('company/stacking');
});

test('company/transport-rulings: stepping out is an action of the passenger, not of the transport', () => {
  const game = battle({ blue: loaded, red: FAR, dice: [6, 6] }).play(move('bus', 'E3'), move('bus', 'G3'));
  game.play(unload({ one: 'H3' }));
  expect(game.units.one.activity.actions).toBe(1);
  expect(game.ruling(move('one', 'I3'))).toBe('legal');
});

test('company/bail-out: each passenger faces a plain 2D6, and its owner places it before the advance', () => {
  const red = { ...loaded, three: troop(null, { aboard: 'bus', hits: 1 }) };
  const game = battle({ blue: { a: tank('B3') }, red, dice: [6, 6, 3, 4, 4, 4, 4, 4] }).play(attack('a', 'bus'));
  expect(game.units.one.hits).toBe(0);
  expect(game.units.two.hits).toBe(1);
  expect(game.units.three.status).toBe('lost');
  expect(game.asked).toBe('bail-out red');
  expect(game.ruling({ unit: 'one', to: 'E3' })).toBe('company/bail-out');
  expect(game.ruling({ unit: 'one', to: 'C3' })).toBe('company/bail-out');
  expect(game.ruling({ unit: 'one', to: 'B3' })).toBe('company/stacking');
  game.play({ unit: 'two', to: 'D3' }, { unit: 'one', to: 'D4' });
  expect(game.units.two.square).toBe('D3');
  expect(game.units.a.square).toBe('C3');
  expect(game.asked).toBe('order blue');
});

test('company/transport-rulings: a passenger with no free square is lost', () => {
  const red = { ...loaded, bus: tank('A1', { carries: 2 }) };
  const game = battle({ blue: { a: tank('B1'), b: tank('B2') }, red, dice: [6, 6, 1, 1, 1, 1] });
  game.play(attack('a', 'bus'), { unit: 'two', to: 'A2' });
  expect(game.units.one.status).toBe('lost');
  expect(game.units.two.status).toBe('fielded');
});
