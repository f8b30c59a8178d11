import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { captain } from '#games/acta/captain/index';
import { sequence } from '#support/lists';
import { battle, ship } from '../../rules/acta/harness';

const GUNS = { weapons: ['photon 4 F'] };

/** The special action that the captain picks, on each of many seeds. */
function actionsOf(own, foe, more = {}) {
  // The friend is worth more, so it moves later.
  const blue = { a: ship(20, 24, { ...GUNS, ...own }), friend: ship(60, 44, { points: 200 }) };
  const game = battle({ blue, red: { b: foe }, bystanders: {}, turnLimit: 3, ...more });
  return sequence(10).map((seed) => {
    const { answer } = captain(game.match.viewAt('blue'), game.match.decisions[0], Random.seeded(seed));
    expect(game.ruling(answer)).toBe('legal');
    return answer.action;
  });
}

test.each([
  ['with no shields and half its hull', { shields: 0, hull: 15 }, 3, true],
  ['with its shields up', { hull: 15 }, 3, false],
  ['on the last turn', { shields: 0, hull: 15 }, 1, false],
])('acta/victory: a ship under fire %s goes to warp or stays', (_case, start, turnLimit, leaves) => {
  const foe = ship(20, 14, { heading: 180, ...GUNS });
  for (const action of actionsOf({ start }, foe, { turnLimit })) expect(action === 'warp').toBe(leaves);
});

test.each([
  ['astern', 30, true],
  ['ahead', 14, false],
])('acta/special-actions: a High Energy Turn for a sluggish ship, with the enemy %s', (_case, y, turns) => {
  const own = { turn: 9, weapons: ['photon 8 F'], start: { crew: 6 } };
  for (const action of actionsOf(own, ship(24, y))) expect(action === 'high-energy-turn').toBe(turns);
});
