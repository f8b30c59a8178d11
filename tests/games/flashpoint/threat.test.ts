import { expect, test } from 'vitest';
import { siteNamed } from '#games/flashpoint/layout';
import { destinationsFor } from '#games/flashpoint/offers';
import { sitesOf } from '#games/flashpoint/standings';
import { dangerTo, outlookOf, threatTo } from '#games/flashpoint/threat';
import { weaponCard } from '#games/flashpoint/weapon-card';
import { isSame } from '#support/same';
import { aboard, at, fromTheStart } from '../../rules/flashpoint/harness';
import { surveyed } from '../surveyed';

/** One row of grids, G0 to G5. */
const map = [0, 1, 2, 3, 4, 5].map((step) => ({
  name: `G${step}`,
  x: 2 * step,
  y: 0,
  role: { 0: 'edge', 5: 'orbit' }[step],
}));
const hulk = { kind: 'light', armor: 50, hull: 50, systems: 50 };
const gun = (type, damage, range) => ({ type, damage, range });
const designs = [
  { id: 'big', name: 'Big', ...hulk, ucr: 10, ap: 2, weapons: [gun('laser', 9, 1)] },
  {
    id: 'small',
    name: 'Small',
    ...hulk,
    ucr: 5,
    ap: 3,
    craft: 1,
    weapons: [gun('turbolaser', 21, 1), gun('ion', 10, 1)],
  },
  { id: 'wing', name: 'Wing', kind: 'fighter', hull: 9, ucr: 10, ap: 4, weapons: [gun('laser', 7, 0)] },
];
const warOf = (blue, red) => fromTheStart({ start: { round: 2 }, map, designs, blue, red }).open;
const duel = () => warOf({ a: at('G1', 'big', { heading: 'E' }) }, { b: at('G5', 'small', { heading: 'W' }) });

test('flashpoint/ucr, flashpoint/action-costs: the threat is what the enemy can fire with the AP that its move leaves', () => {
  const war = duel();
  const { cells } = surveyed(threatTo({ open: war }, 'a'));
  const valueIn = (place) => cells.find((cell) => isSame(cell.at, siteNamed(sitesOf(war), place).at)).value;
  // At 5/10, both lines do 15 and the turbolasers alone 10. A grid costs 1 AP, as does a line.
  expect(['X', 'G1', 'G2', 'G3', 'G4'].map(valueIn)).toEqual([0, 0, 10, 15, 15]);
});

test('a move’s outlook gives the shot that its AP leave, and what the enemy could do there', () => {
  const war = warOf({ a: at('G2', 'big', { heading: 'E' }) }, { b: at('G4', 'small', { heading: 'W' }) });
  const outlook = (place) =>
    outlookOf(
      war,
      destinationsFor(war, [war.units.a]).find(({ to }) => to === place),
      dangerTo(war, 'blue'),
    );
  expect(outlook('G3')).toEqual({ give: 9, take: 15 });
  expect(outlook('G4')).toEqual({ give: 0, take: 15 });
});

test('flashpoint/hangars: the threat counts craft aboard, whose launch takes an AP from their mothership', () => {
  const red = { b: at('G5', 'small', { heading: 'W' }), wing: aboard('b', 'wing') };
  const war = warOf({ a: at('G1', 'big', { heading: 'E' }) }, red);
  const takenIn = (place) => dangerTo(war, 'blue')({ ...war.units.a, place });
  // Of 3 AP, in G4 two fire both lines for 15 and one launches the wing for 7. In G3 a move takes the ions' AP.
  expect(['G4', 'G3'].map(takenIn)).toEqual([15 + 7, 10 + 7]);
  // The guns cannot reach G1, but the wing, which flies two grids and attacks, can if it is first carried two.
  expect(takenIn('G1')).toBe(7);
});

test('flashpoint/patrol: a ship under its patrol is safe from small craft', () => {
  const war = warOf({ a: at('G3', 'big'), guard: at('G3', 'wing') }, { b: at('G4', 'wing'), flag: at('X', 'big') });
  const guarded = { ...war, units: { ...war.units, guard: { ...war.units.guard, isPatrolling: true } } };
  expect(dangerTo(war, 'blue')(war.units.a)).toBe(7);
  expect(dangerTo(guarded, 'blue')(war.units.a)).toBe(0);
});

test('flashpoint/ucr: a weapon’s table scales it by each enemy rating, and marks the nearest enemy’s range', () => {
  const war = duel();
  const { table, column } = weaponCard(war, war.units.b, gun('turbolaser', 21, 1));
  expect(table.rows).toEqual([
    ['UCR 5 or less', '21', '–'],
    ['UCR 10', '10', '–'],
  ]);
  expect(table.columns[column]).toBe('Beyond');
});
