import { expect, test } from 'vitest';
import { game } from '#games/flashpoint/game';
import { at, attack, battle, END } from './harness';

const { format, violations } = game.ruleset;

function damagedGame(damage) {
  const played = battle({ blue: { a: at('B3', 'frigate') }, red: { z: at('B3', 'frigate') } });
  const stored = structuredClone(played.play(attack('a', 'z'), END).match.position.game);
  damage(stored.open, stored.secrets);
  return stored;
}

test('a sound position is read as it was written', () => {
  const stored = damagedGame(() => {});
  expect(format.open.parse(stored.open)).toEqual(stored.open);
  expect(violations(stored)).toEqual([]);
});

test.each([
  ['units.a.banks', (open) => Object.assign(open.units.a, { banks: null })],
  ['units.a.heading', (open) => Object.assign(open.units.a, { heading: 'N' })],
  ['posts.0.events.0.hits', (open) => Object.assign(open.posts[0].events[0], { hits: 3 })],
])('a position with a malformed %s is refused there', (path, damage) => {
  expect(format.open.safeParse(damagedGame(damage).open).error.issues[0].path.join('.')).toBe(path);
});

test.each([
  ['There is no design "gone".', (open) => Object.assign(open.units.a, { design: 'gone' })],
  ['There is no seat "gone".', (open) => Object.assign(open.turn, { seat: 'gone' })],
  ['There is no unit "gone".', (open) => Object.assign(open.posts[0].events[0], { target: 'gone' })],
  ['There is no home grid "X".', (_, { red }) => Object.assign(red.stations, { z: { grid: 'X', heading: 'E' } })],
  ['a is aboard something that carries itself.', (open) => Object.assign(open.units.a, { carrier: 'a' })],
])('a damaged position is reported: %s', (message, damage) => {
  expect(violations(damagedGame(damage))).toEqual([message]);
});
