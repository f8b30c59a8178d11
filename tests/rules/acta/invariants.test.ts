import { expect, test } from 'vitest';
import { game } from '#games/acta/game';
import { duel, shot } from './harness';

const { format, violations } = game.ruleset;

/** Drones are closing on `b`, and a phaser has yet to fire. */
function midAttack(damage = () => {}) {
  const played = duel(10, { weapons: ['drone 1', 'phaser-1 1'] }, { antiDrone: 1 }).move();
  const stored = JSON.parse(JSON.stringify(played.fire('a', shot(0, 'b', 1), shot(1, 'b', 1)).match.position.game));
  damage(stored.open);
  return stored;
}

test('a position is stored whole, and breaks nothing', () => {
  const stored = midAttack();
  expect(format.open.parse(stored.open)).toEqual(stored.open);
  expect(violations(stored)).toEqual([]);
});

test('a value of the wrong type is refused by its path', () => {
  const { open } = midAttack(({ ships }) => ships.a.lines.fill(null, 1));
  expect(format.open.safeParse(open).error.issues.map(({ path }) => path.join('.'))).toEqual(['ships.a.lines.1']);
});

test.each([
  ['There is no seat "nobody".', ({ ships }) => Object.assign(ships.a, { seat: 'nobody' })],
  ['There is no side "green".', (open) => Object.assign(open, { nextSide: 'green' })],
  ['There is no ship "gone".', ({ ships }) => Object.assign(ships.a, { holding: 'gone' })],
  ['There is no piece "gone".', ({ wave }) => Object.assign(wave, { target: 'gone' })],
  ['There is no design "a".', ({ designs }) => delete designs.a],
  ['There is no weapon "phaser-1".', ({ tables }) => delete tables.weapons['phaser-1']],
  ['There is no zone for the side "red".', ({ forces }) => delete forces.red],
  ['A shot comes from no weapon line.', ({ attack }) => Object.assign(attack.shots[0], { line: 2 })],
  ['a has a critical off its track.', ({ ships }) => Object.assign(ships.a.criticals, { crew: -1 })],
])('damage is reported, and not thrown: %s', (violation, damage) => {
  expect(violations(midAttack(damage))).toEqual([violation]);
});
