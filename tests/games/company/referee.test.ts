import { expect, test } from 'vitest';
import { describe } from '#games/company/describe';
import { attack, battle, FAR, order, tank, troop } from '../../rules/company/harness';

test('company/referee: a unit that is put on another square keeps its overwatch and cover', () => {
  const game = battle({ blue: { a: troop('A1', { overwatch: true }) }, red: FAR }).play(order('cover', 'a'));
  game.match.submit({ type: 'edit', edit: { type: 'place', piece: 'a', square: 'B2' } });
  expect(game.units.a).toMatchObject({ square: 'B2', overwatch: true, tookCover: true });
});

test('company/referee: the log says so when a removal calls off an attack', () => {
  const given = { blue: { a: tank('A1', { weapons: ['power'] }) }, red: { z: tank('C1'), ...FAR }, dice: [1, 2] };
  const { match } = battle(given).play(attack('a', 'z'));
  match.submit({ type: 'edit', edit: { type: 'remove', piece: 'z' } });
  expect(describe(match.seenEvents([]).at(-1)).text).toMatch(/, which calls off the attack$/);
});
