import { expect, test } from 'vitest';
import { fleetJump, unitsAt } from '#games/flashpoint/picking';
import { aboard, at, battle, jump } from '../../rules/flashpoint/harness';

const convoy = () =>
  battle({ blue: { barge: at('B3', 'assault-transport'), troops: aboard('barge', 'elite-infantry') } });

test('a click on a grid chooses the units in it, but not their passengers', () => {
  const { open, units } = convoy();
  expect(unitsAt(open, Object.values(units), 'B3')).toEqual([units.barge]);
});

test('a jump is given to the vessels or, with none, to whoever must be refused', () => {
  const { open, units } = convoy();
  expect(fleetJump(open, [units.barge, units.troops], 'home')).toEqual(jump('barge', 'home'));
  expect(fleetJump(open, [units.troops], 'home')).toEqual(jump('troops', 'home'));
});
