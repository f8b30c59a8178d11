import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { refuseLargerThan } from '#files/problems';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { readYaml } from '#files/yaml-file';
import { shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';
import { sequence } from '#support/lists';

const { written: duel } = await loadShipped('fc-duel');
const [design] = (await shippedData('company')).designs;
const scenario = (content) => readScenario(stringify(content), 'mine.yaml');

function withSeats({ sides: [first, ...others], ...rest }, count) {
  const own = first.seats ?? [{ id: first.id, name: first.name }];
  const taken = [first, ...others].flatMap(({ seats }) => seats ?? [0]).length;
  const more = sequence(count - taken).map((index) => ({ id: `extra-${index}`, name: `Extra ${index}` }));
  return { ...rest, sides: [{ ...first, seats: [...own, ...more] }, ...others] };
}

const padded = (bytes) => `${'#é'.padEnd(bytes - 6, 'x')}\na: 1`;

test.each([
  ['bytes in a text', 500_000, (bytes) => readYaml(padded(bytes), 'a'), /it is 0.501 MB, and the limit is 0.5 MB/],
  [
    'bytes in a save',
    300_000_000,
    (bytes) => refuseLargerThan(300_000_000, bytes, 'a'),
    /300.001 MB, and the limit is 300 MB/,
  ],
  ['nested lists', 12, (depth) => readYaml(`${'['.repeat(depth)}${']'.repeat(depth)}`, 'a'), /more than 12 deep/],
  ['nested blocks', 12, (depth) => readYaml(`${'- '.repeat(depth)}1`, 'a'), /more than 12 deep/],
  ['aliases', 100, (count) => readYaml(`[&a 1${', *a'.repeat(count)}]`, 'a'), /101 aliases, and the limit is 100/],
  [
    'items in a list',
    500,
    (count) => scenario({ ...duel, dice: Array(count).fill(1) }),
    /501 items, and the limit is 500/,
  ],
  ['letters in a name', 80, (count) => scenario({ ...duel, title: 'x'.repeat(count) }), /title.*80/],
  ['turns', 999, (turnLimit) => scenario({ ...duel, turnLimit }), /turnLimit.*999/],
  [
    'designs',
    500,
    (count) => {
      const designs = sequence(count).map((index) => ({ ...design, id: `unit-${index}` }));
      return readUnitList(stringify(designs, { aliasDuplicateObjects: false }), 'units.yaml', { only: 'company' });
    },
    /501 items, and the limit is 500/,
  ],
])('%s: %i are read, and one more is refused', async (_, limit, read, complaint) => {
  await read(limit);
  await expect(async () => read(limit + 1)).rejects.toThrow(complaint);
});

// A side of Company Action has one seat.
test.each(FIRST_SCENARIOS.filter((id) => !id.startsWith('company')))(
  '%s takes twelve seats, and not thirteen',
  async (id) => {
    const { written } = await loadShipped(id);
    expect(newMatch(await scenario(withSeats(written, 12)), {}).open.seats).toHaveLength(12);
    await expect(scenario(withSeats(written, 13))).rejects.toThrow(/seats 12 at most/);
  },
);

test.each(FIRST_SCENARIOS)('a name in %s loses its control characters, typed at set-up or in the file', async (id) => {
  const { written } = await loadShipped(id);
  const loaded = await scenario({ ...written, title: '\u001b[1;31mRed\u001b \u202eDawn\u0007\u001b[0m' });
  const [{ id: seat }] = newMatch(loaded, {}).open.seats;
  expect(loaded.scenario.title).toBe('Red Dawn');
  expect(newMatch(loaded, { seatNames: { [seat]: '\u001b[32m\u202eשלום\u001b[m\u001b' } }).open.seats[0].name).toBe(
    'שלום',
  );
});
