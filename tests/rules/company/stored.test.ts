import { expect, test } from 'vitest';
import { game } from '#games/company/game';
import { FAR, matchOf, troop } from './harness';

const { format, violations } = game.ruleset;

function damagedGame(damage) {
  const stored = structuredClone(matchOf({ blue: { a: troop('A1') }, red: FAR }).position.game);
  damage(stored.open);
  return stored;
}

test('a sound position is read as it was written', () => {
  const stored = damagedGame(() => {});
  expect(format.open.parse(stored.open)).toEqual(stored.open);
  expect(violations(stored)).toEqual([]);
});

test.each([
  ['units.a.square', (open) => Object.assign(open.units.a, { square: 'here' })],
  ['units.a.activity', (open) => Object.assign(open.units.a, { activity: null })],
  ['terrain.B2', (open) => Object.assign(open.terrain, { B2: 'lava' })],
])('a position with a malformed %s is refused there', (path, damage) => {
  expect(format.open.safeParse(damagedGame(damage).open).error.issues[0].path.join('.')).toBe(path);
});

test.each([
  ['There is no design "gone".', (open) => Object.assign(open.units.a, { design: 'gone' })],
  ['There is no side "green".', (open) => Object.assign(open, { activeSide: 'green' })],
  ['There is no unit "gone".', (open) => Object.assign(open, { group: { leader: 'a', waiting: ['gone'] } })],
  ['There is no force for the side "red".', (open) => delete open.forces.red],
  ['A board is 1 to 26 squares each way.', (open) => Object.assign(open.map, { rows: 1e6 })],
])('a damaged position is reported: %s', (message, damage) => {
  expect(violations(damagedGame(damage))).toEqual([message]);
});
