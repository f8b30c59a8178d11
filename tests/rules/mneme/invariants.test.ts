import { expect, test } from 'vitest';
import { game } from '#games/mneme/game';
import { BAY, battle, salvo, ship } from './harness';

const { format, violations } = game.ruleset;

/** A salvo is closing on `b`. */
function midAttack(damage = () => {}) {
  const { match } = battle({ blue: { a: ship('0505', BAY) } }).order(salvo(3));
  const stored = JSON.parse(JSON.stringify(match.position.game));
  damage(stored.open);
  return stored;
}

test('a position is stored whole, and breaks nothing', () => {
  const stored = midAttack();
  expect(format.open.parse(stored.open)).toEqual(stored.open);
  expect(violations(stored)).toEqual([]);
});

test('a value of the wrong type is refused by its path', () => {
  const { open } = midAttack(({ attack }) => Object.assign(attack, { weapon: null }));
  expect(format.open.safeParse(open).error.issues.map(({ path }) => path.join('.'))).toEqual(['attack.weapon']);
});

test.each([
  ['There is no seat "nobody".', ({ ships }) => Object.assign(ships.a, { seat: 'nobody' })],
  ['There is no side "green".', ({ ships }) => Object.assign(ships.a, { side: 'green' })],
  ['There is no ship "gone".', ({ salvos }) => Object.assign(salvos[0], { target: 'gone' })],
  ['There is no design "a".', ({ designs }) => delete designs.a],
  ['a has no "missileer".', ({ attack }) => Object.assign(attack, { role: 'missileer' })],
  ['b has no "hull".', ({ ships }) => ships.b.systems.shift()],
  ['b is aboard a carrier that is gone.', ({ ships }) => Object.assign(ships.b, { status: 'docked' })],
])('damage is reported, and not thrown: %s', (finding, damage) => {
  expect(violations(midAttack(damage))).toContain(finding);
});
