import { expect, test } from 'vitest';
import { SHIPPED_DESIGNS } from '#rules/company/design';
import { attack, battle, FAR, tank, troop } from './harness';

const edit = ({ match }, given) => match.submit({ type: 'edit', edit: given });

test('company/referee: removing the target drops the attack, and its passengers go with it', () => {
  const red = { bus: tank('C1', { carries: 1 }), rider: troop(null, { aboard: 'bus' }), ...FAR };
  const game = battle({ blue: { a: tank('A1', { weapons: ['power'] }) }, red, dice: [1, 2] }).play(attack('a', 'bus'));
  expect(game.asked).toBe('re-roll blue');
  expect(edit(game, { type: 'remove', piece: 'bus' })).toBeUndefined();
  expect(game.asked).toBe('order blue');
  expect(game.units.rider.status).toBe('lost');
});

test('company/referee: an edit must leave a position that the rules allow', () => {
  const game = battle({ blue: { a: tank('A1'), b: troop('A2') }, red: FAR, objectives: ['F4'] });
  expect(edit(game, { type: 'place', piece: 'a', square: 'A2' }).rule).toBe('company/stacking');
  expect(edit(game, { type: 'set-condition', piece: 'a', hits: 1, shaken: false }).reason).toBe(
    'Has taken a hit runs from 0 to 0.',
  );
  edit(game, { type: 'set-condition', piece: 'b', hits: 1, shaken: true });
  edit(game, { type: 'place', piece: 'b', square: 'F4' });
  expect(game.units.b).toMatchObject({ hits: 1, shaken: true, square: 'F4' });
  expect(game.open.objectives[0].holder).toBe('blue');
});

test('company/referee: an added unit is numbered after its namesakes, and must fit where it is put', () => {
  const game = battle({ blue: { a: tank('A1') }, red: FAR });
  const [{ id: design, name }] = SHIPPED_DESIGNS;
  const add = (piece, square) => edit(game, { type: 'add', piece, design, side: 'blue', square });
  expect(add('x', 'A1').reason).toMatch(/both at A1/);
  expect(add('x', 'B1')).toBeUndefined();
  expect(add('y', 'C1')).toBeUndefined();
  expect(game.units.x.name).toEqual(name);
  expect(game.units.y.name).toBe(`${name} 2`);
  expect(game.units.y.status).toBe('fielded');
});

test('company/referee: handing over a unit hands over its whole side, and only to one of that side', () => {
  const game = battle({ blue: { a: tank('A1') }, red: FAR });
  game.match.submit({ type: 'ruling', ruling: { type: 'new-seat', seat: { id: 'late', name: 'Late', side: 'blue' } } });
  expect(edit(game, { type: 'hand-over', piece: 'a', seat: 'red' }).rule).toBe('company/referee');
  edit(game, { type: 'hand-over', piece: 'a', seat: 'late' });
  expect(game.asked).toBe('order late');
});
