import { expect, test } from 'vitest';
import { otherOffers, spareWarheads } from '#games/flashpoint/aiming';
import { at, battle } from '../../rules/flashpoint/harness';

test('warheads are kept back only when the guns alone destroy the target', () => {
  const { open, units } = battle({
    blue: { wing: at('B3', 'bomber'), ship: at('B3', 'destroyer') },
    red: { wreck: at('B3', 'corvette', { shield: 0, hull: 1 }), fresh: at('B3', 'destroyer') },
  });
  expect(spareWarheads(open, [units.wing, units.ship], units.wreck)).toEqual([{ unit: 'wing', weapon: 'warhead' }]);
  expect(spareWarheads(open, [units.wing], units.fresh)).toEqual([]);
});

test('flashpoint/boarding: boarding is offered against a capital ship, and not against a squadron', () => {
  const { open, units } = battle({
    blue: { barge: at('B3', 'assault-transport') },
    red: { ship: at('B3', 'frigate'), wing: at('B3', 'bomber') },
  });
  expect(otherOffers(open, [units.barge], units.ship)).toContainEqual(expect.objectContaining({ label: 'Board' }));
  expect(otherOffers(open, [units.barge], units.wing)).toEqual([]);
});
