import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges } from '../../src/engine/changes';
import { revise } from '../../src/engine/drafts';
import { lastRemembered } from '../../src/engine/lookup';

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

/** Each does the same to a draft as to plain data. `n` varies it. */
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

test('a draft ends as plain data would, spares the original, and its changes lead to the same end', () => {
  const writes = fc.array(fc.tuple(fc.nat(WRITES.length - 1), fc.nat(3)), { maxLength: 8 });
  fc.assert(
    fc.property(writes, (steps) => {
      const recipe = (game) => {
        for (const [write, n] of steps) WRITES[write](game, n);
      };
      const expected = fleet();
      recipe(expected);
      const { value, changes } = revise(frozen(fleet()), recipe);
      // A draft that was left behind could not be cloned.
      expect(structuredClone(value)).toEqual(expected);
      expect(applyChanges(frozen(fleet()), reloaded(changes))).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('what is not changed is shared, and only the difference is recorded', () => {
  const before = fleet();
  const { value, changes } = revise(before, (game) => {
    game.ships[1].hex.row = game.ships[0].hex.col + 1;
  });
  expect(changes).toEqual([{ op: 'replace', path: ['ships', 1, 'hex', 'row'], value: 2 }]);
  expect(value.ships[0]).toBe(before.ships[0]);
  expect(value.seekers).toBe(before.seekers);
});

test('putting an equal copy in a value’s place is no change, so a reloaded game records the same ones', () => {
  const before = { here: { x: 1 }, there: { x: 1 }, list: [{ x: 1 }] };
  const { changes } = revise(before, (draft) => Object.assign(draft, { here: { x: 1 }, there: { x: 2 }, list: [] }));
  expect(changes.map(({ path }) => path.at(-1)).sort()).toEqual(['list', 'there']);
  expect(revise(before, (draft) => Object.assign(draft, { here: { x: 1 } })).value).toBe(before);
});

test('a draft that is put in a second place is changed in both', () => {
  const { value, changes } = revise(fleet(), (game) => {
    game.picked = null;
    game.picked = game.seekers.a;
    game.seekers.a.speed = 24;
  });
  expect([value.picked, value.seekers.a]).toEqual([{ speed: 24 }, { speed: 24 }]);
  expect(applyChanges(fleet(), changes)).toEqual(value);
});

test('work on a draft is never remembered', () => {
  const turnOf = lastRemembered((game) => game.turn);
  const seen = [];
  revise(fleet(), (game) => {
    seen.push(turnOf(game));
    game.turn = 2;
    seen.push(turnOf(game));
  });
  expect(seen).toEqual([1, 2]);
});

test('a change to a part that is not there is refused, with its path', () => {
  expect(() => applyChanges(fleet(), [{ op: 'add', path: ['constructor', 'x'], value: 1 }])).toThrow(
    'There is nothing to change at constructor.x.',
  );
});
