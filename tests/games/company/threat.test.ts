import { expect, test } from 'vitest';
import { game } from '#games/company/game';
import { outlookAt, threatTo } from '#games/company/threat';
import { weaponCard } from '#games/company/weapon-card';
import { squareCentre } from '#geometry/square';
import { isSame } from '#support/same';
import { battle, flyer, scenarioOf, troop } from '../../rules/company/harness';
import { surveyed } from '../surveyed';

test('company/attack: the threat is the chance of harm from the enemy’s best attack, and nothing beyond its range', () => {
  const scenario = scenarioOf({ blue: { mine: troop('A1') }, red: { theirs: troop('F1') } });
  const { cells } = surveyed(threatTo(game.scenarios.setUp(game.scenarios.schema.parse(scenario)).game, 'mine'));
  const at = (square) => cells.find((cell) => isSame(cell.at, squareCentre(square)))?.value;

  expect(at('B1')).toBe(0);
  // 2D6 + 1 must reach armour 8.
  expect(at('C1')).toBeCloseTo(21 / 36);
  expect(at('F1')).toBeUndefined();
});

test('company/cover: a move’s outlook gives the shot from there, and the lesser risk in terrain', () => {
  const { open } = battle({ blue: { mine: troop('B1') }, red: { theirs: troop('F1') }, terrain: { C2: 'r' } });
  const outlook = (square) => outlookAt(open, open.units.mine, square);

  expect(outlook('B1')).toMatchObject({ give: 0, take: 0 });
  // 2D6 + 1 must reach armour 8, or 10 in rough ground.
  expect(outlook('C1')).toMatchObject({ give: expect.closeTo(21 / 36), take: expect.closeTo(21 / 36) });
  expect(outlook('C2')).toMatchObject({ give: expect.closeTo(21 / 36), take: expect.closeTo(10 / 36) });
});

test('company/flyer: it threatens every square, even from reserve and after the AP have been spent', () => {
  const { open } = battle({
    blue: { mine: troop('B1') },
    red: { theirs: troop('L8'), jet: flyer(null) },
    terrain: { C2: 'r' },
  });
  const takenAt = (square, now = { ...open, ap: 0 }) => outlookAt(now, now.units.mine, square).take;

  // 2D6 + 1 must reach armour 8, or 10 in rough ground.
  expect(takenAt('A1')).toBeCloseTo(21 / 36);
  expect(takenAt('C2')).toBeCloseTo(10 / 36);
  expect(takenAt('A1', { ...open, units: { ...open.units, jet: { ...open.units.jet, status: 'lost' } } })).toBe(0);
});

test('company/snipers: the weapon’s table shows that only a lone sniper reaches twice as far', () => {
  const { open } = battle({ blue: { mine: troop('A1', { weapons: ['sniper'] }) }, red: { theirs: troop('F1') } });
  const { table, column } = weaponCard(open, open.units.mine);
  expect([table.columns, ...table.rows].map((row) => row[column])).toEqual(['4–6', '2D6 + 1', '–']);
});
