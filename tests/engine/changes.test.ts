import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween } from '#engine/changes';

const reloaded = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

const fleet = () => ({
  turn: 1,
  ships: [1, 2, 3].map((id) => ({ id, hex: { col: id, row: 1 }, boxes: [4, 5] })),
  seekers: { a: { speed: 8 }, b: { speed: 16 } },
  picked: null,
});

/** What rules do to a game. `n` varies it. */
const WRITES = [
  (game, n) => Object.assign(game, { turn: n }),
  (game, n) => game.ships.push({ id: 10 + n, hex: { col: n, row: n }, boxes: [] }),
  (game, n) => game.ships.splice(n, 1),
  (game) => game.ships.shift(),
  (game) => game.ships.reverse(),
  (game, n) => game.ships.sort((one, other) => ((one.id + n) % 3) - ((other.id + n) % 3)),
  (game, n) => Object.assign(game, { ships: game.ships.filter(({ id }) => id !== n) }),
  (game, n) => Object.assign(game.ships.find(({ id }) => id >= n)?.hex ?? {}, { row: n }),
  (game, n) => game.ships.at(-1)?.boxes.push(n),
  (game, n) => game.ships[n]?.boxes.pop(),
  (game, n) => Object.assign(game, { picked: game.ships[n] ? { ...game.ships[n].hex } : null }),
  (game, n) => delete game.seekers['abc'[n % 3]],
  (game, n) => Object.assign(game.seekers, { c: { speed: n } }),
  (game, n) => Object.values(game.seekers).map((seeker) => Object.assign(seeker, { speed: seeker.speed + n })),
];

function changesBy(recipe) {
  const after = fleet();
  recipe(after);
  return changesBetween(fleet(), after);
}

test('the changes between two games lead from the one to the other, which is left as it was', () => {
  const writes = fc.array(fc.tuple(fc.nat(WRITES.length - 1), fc.nat(3)), { maxLength: 8 });
  fc.assert(
    fc.property(writes, (steps) => {
      const expected = fleet();
      for (const [write, n] of steps) WRITES[write](expected, n);
      expect(applyChanges(frozen(fleet()), reloaded(changesBetween(fleet(), expected)))).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('that holds for any two lists', () => {
  const list = fc.array(fc.oneof(fc.nat(3), fc.constant(null), fc.array(fc.nat(2)), fc.record({ id: fc.nat(2) })));
  const property = fc.property(list, list, (one, other) => {
    const [before, after] = reloaded([{ list: one }, { list: other }]);
    expect(applyChanges(before, changesBetween(before, after))).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('only the difference is recorded, and what is not changed is shared', () => {
  const changes = changesBy((game) => Object.assign(game.ships[1], { hex: { col: 2, row: 2 } }));
  expect(changes).toEqual([{ op: 'replace', path: ['ships', 1, 'hex', 'row'], value: 2 }]);
  const before = fleet();
  const after = applyChanges(before, changes);
  expect(after.ships[0]).toBe(before.ships[0]);
  expect(after.seekers).toBe(before.seekers);
});

test('an item that leaves or joins a list is one change, wherever it stands', () => {
  expect(changesBy((game) => game.ships.shift())).toEqual([{ op: 'remove', path: ['ships', 0] }]);
  expect(changesBy((game) => game.ships.splice(1, 0, { id: 9 }))).toEqual([
    { op: 'add', path: ['ships', 1], value: { id: 9 } },
  ]);
});

test.each([[['constructor', 'prototype', 'x']], [['__proto__', 'x']], [['nowhere', 'x']]])(
  'a change at %j is refused',
  (path) => {
    expect(() => applyChanges(fleet(), [{ op: 'add', path, value: 1 }])).toThrow();
    expect({}.x).toBeUndefined();
  },
);
