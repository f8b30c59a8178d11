import { expect, test } from 'vitest';
import { forecastOf } from '#rules/company/combat/odds';
import { plansAgainst } from '#rules/company/combat/planning';
import { termsOf } from '#rules/company/combat/terms';
import { matchOf, tank, troop } from './harness';

function oddsOf(a, foe, mode = 'weapons') {
  const { open } = matchOf({ blue: { a }, red: { foe } });
  return forecastOf(termsOf(open, { mode, attacker: open.units.a, target: open.units.foe, supporters: [] }));
}

test('company/attack: one attacker against armour 10 shakes 4 times in 36 and eliminates 6', () => {
  expect(oddsOf(tank('A1'), tank('C1')).effect).toEqual({ none: 26 / 36, shaken: 4 / 36, hit: 0, eliminated: 6 / 36 });
});

test('company/power-weapons: the 26 failures in 36 are rolled again', () => {
  const { effect } = oddsOf(tank('A1', { weapons: ['power'] }), tank('C1'));
  expect(effect.eliminated).toBeCloseTo((6 / 36) * (1 + 26 / 36), 12);
  expect(effect.shaken).toBeCloseTo((4 / 36) * (1 + 26 / 36), 12);
});

test('company/blast: needing 7, a miss keeps its higher die', () => {
  // The 15 misses have a higher die of 1 once, 2 three times, 3 five times, 4 four times and 5 twice.
  const saved = (1 * 1 + 3 * 2 + 5 * 3 + 4 * 4 + 2 * 5) / 6;
  expect(oddsOf(tank('A1', { weapons: ['blast'] }), troop('C1')).effect.hit).toBeCloseTo((21 + saved) / 36, 12);
});

test('company/shaken: against a shaken tank everything short of a kill is rolled again', () => {
  expect(oddsOf(tank('A1'), tank('C1', { shaken: true })).effect.eliminated).toBeCloseTo(1 - (30 / 36) ** 2, 12);
});

test('company/confusion, company/psychic-mishap: 21 in 36 succeed, 10 shake the psychic and 1 kills it', () => {
  const { effect, mishap } = oddsOf(troop('A1', { psychic: 2 }), tank('C1'), 'confusion');
  expect(effect.shaken).toBe(21 / 36);
  expect(mishap.shaken).toBe(10 / 36);
  expect(mishap.eliminated).toBe(1 / 36);
});

test('the best primary is the one whose weapons suit, with every supporter that it can have', () => {
  const blue = { plain: tank('A1'), lance: troop('C3', { weapons: ['power'] }), idle: troop('E1') };
  const { open } = matchOf({ blue, red: { foe: tank('C1') } });
  const ranked = plansAgainst(open, open.units.foe).map(({ attacker, supporters }) =>
    [attacker, ...supporters].map(({ id }) => id),
  );
  expect(ranked).toEqual([['lance', 'plain'], ['idle', 'plain'], ['plain']]);
});
