import { expect, test } from 'vitest';
import { meanTaken, stakesOf, threatTo } from '#games/acta/threat';
import { weaponCard } from '#games/acta/weapon-card';
import { systemOf } from '#rules/acta/battle';
import { heldLineText } from '#rules/acta/fire/fire-plan';
import { Scripted, scenarioOf, ship } from '../../rules/acta/harness';
import { surveyed } from '../surveyed';

const duel = (mine, theirs) => new Scripted(scenarioOf({ blue: { a: mine }, red: { b: theirs }, bystanders: {} }));
const valueAt = ({ cells }, x, y) => cells.find(({ at }) => at.x === x && at.y === y).value;

test('acta/attack: the threat follows the enemy’s arc, its Kill Zone and long range', () => {
  const threat = surveyed(threatTo(duel(ship(30, 30), ship(10.5, 20.5, { weapons: ['phaser-1 2 F'] })), 'a'));

  // Accurate +2 hits on 2+, and within 8″ a hit is two points.
  expect(valueAt(threat, 10.5, 14.5)).toBeCloseTo(2 * (5 / 6) * 2);
  // Beyond 9″ it needs 3+.
  expect(valueAt(threat, 10.5, 10.5)).toBeCloseTo(2 * (4 / 6));
  expect(valueAt(threat, 10.5, 1.5)).toBe(0);
  expect(valueAt(threat, 10.5, 24.5)).toBe(0);
});

test('acta/rack-add-mode: a rack that is kept for the enemy’s drones is told apart from having no shot', () => {
  const heldAt = (range) => {
    const { open } = duel(ship(10, 44, { weapons: ['rack 2'] }), ship(10, 44 - range, { weapons: ['drone 2'] }));
    return heldLineText(open, open.ships.a);
  };
  expect(heldAt(36)).toBe('Combined rack kept as an ADD');
  expect(heldAt(37)).toBeUndefined();
});

test('acta/crippled, acta/power-drain: only the lines that may fire together count', () => {
  const { open } = duel(ship(10, 14), ship(10, 20, { weapons: ['phaser-1 2', 'phaser-1 1', 'photon 2'] }));
  const { a, b } = open.ships;
  const takenFrom = (changes) => meanTaken({ ...open, ships: { a, b: { ...b, ...changes } } }, a);
  const [phasers, photons] = [3 * (5 / 6) * 2, 2 * (3 / 6) * 4];

  expect(takenFrom({})).toBeCloseTo(phasers + photons);
  expect(takenFrom({ crippled: true })).toBeCloseTo(photons);
  expect(takenFrom({ doings: { ...b.doings, drain: 'phasers' } })).toBeCloseTo(phasers);
  expect(takenFrom({ doings: { ...b.doings, attacked: true } })).toBe(0);
});

test('acta/phaser-allocation: a wave’s mean stands beside the reply that is left once phasers have met it', () => {
  const game = duel(
    ship(10, 20, { weapons: ['drone 2', 'photon 1'] }),
    ship(10, 14, { weapons: ['phaser-1 2', 'photon 1'] }),
  ).move();
  const shots = [2, 1].map((dice, line) => ({ line, dice, target: 'b', scouted: false }));
  const { open } = game.play({ ship: 'a', shots });

  expect(stakesOf(open, { type: 'done' })).toEqual({ wave: 7, toFollow: 2, reply: expect.closeTo(10 / 3 + 2) });
  expect(stakesOf(open, { type: 'phasers', guns: [{ ship: 'b', line: 0 }] }).reply).toBeCloseTo(2);
});

test.each([
  ['phaser-1 2', 9, 2, ['to 8″', 'to 9″', 'to 18″'], ['2 2 2', '2+ 2+ 3+', '2 1 1']],
  ['phaser-1 2', 19, 4, ['to 8″', 'to 9″', 'to 18″'], ['2 2 2', '2+ 2+ 3+', '2 1 1']],
  ['plasma-s 5', 8, 1, ['to 8″', 'to 12″', 'to 16″'], ['5 4 2', 'no roll no roll no roll', 'D6 D6 D6']],
])('acta/weapon-traits: the table of %s marks %i″ in column %i', (line, inches, marked, bands, rows) => {
  const { open } = duel(ship(10, 30, { weapons: [line] }), ship(10, 30 - inches));
  const { table, column } = weaponCard(open, open.ships.a, systemOf(open, open.ships.a, 0));

  expect(table.columns.slice(1, -1)).toEqual(bands);
  expect(table.rows.map((row) => row.slice(1, -1).join(' '))).toEqual(rows);
  expect(column).toBe(marked);
});

test('every inch of the threat is what the ship would take there, through arcs, terrain and a front shield', () => {
  const weapons = ['phaser-1 2 PH', 'phaser-3 1 A', 'disruptor 2 F', 'plasma-f 3 SH'];
  const { open } = duel(ship(30, 30, { frontShields: true }), ship(20.5, 20.5, { weapons }));
  const terrain = [{ kind: 'dust', at: { x: 24, y: 12 }, radius: 3 }];
  const battle = { ...open, terrain };
  const { cells } = surveyed(threatTo({ open: battle }, 'a'));
  expect(cells.map(({ value }) => value)).toEqual(cells.map(({ at }) => meanTaken(battle, { ...open.ships.a, at })));
});
