import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { mergeShelves, tablesInConflict, withDesigns } from '#files/shelf';
import { readUnitList } from '#files/unit-file';
import { shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS } from '#games/registry';

const HEADER = 'name,fleet,points,turn,shields,damage,weapons.weapon,weapons.dice,weapons.arcs';
const row = (name, { points = 90, damage = 12 } = {}) => `${name},mine,${points},4,16,${damage},photon,1,F`;
const read = async (...rows) =>
  (await readUnitList([HEADER, ...rows].join('\n'), 'mine.csv', { only: 'acta' })).written;
const pointsByName = (designs) => Object.fromEntries(designs.map(({ name, points }) => [name, points]));

test.each([
  ['Lark', 'Lark+'],
  ['Ястреб', 'Сокол'],
])('%s and %s are two units, in one file or in two', async (first, second) => {
  const rows = [row(first), row(second, { points: 110 })];
  const apart = withDesigns(await read(rows[0]), await read(rows[1]));
  for (const designs of [await read(...rows), apart]) {
    expect(pointsByName(designs)).toEqual({ [first]: 90, [second]: 110 });
    expect(designs[0].id).not.toBe(designs[1].id);
  }
  const corrected = withDesigns(apart, await read(row(second, { points: 120 })));
  expect(corrected).toEqual([apart[0], { ...apart[1], points: 120 }]);
});

test('a unit with an id of its own can be renamed by reading it again', () => {
  expect(withDesigns([{ id: 'ca', name: 'Lark' }], [{ id: 'ca', name: 'Swift' }])).toEqual([
    { id: 'ca', name: 'Swift' },
  ]);
});

test('a pair of figures in a whole-number field is refused, and never divided', async () => {
  await expect(read(row('Lark', { damage: '12/4' }))).rejects.toThrow(/damage: "12\/4" is not one whole number/);
});

test.each(FIRST_SCENARIOS)('%s with two designs of one id is refused', async (id) => {
  const { written, scenario } = await loadShipped(id);
  const [design] = (await shippedData(scenario.ruleset)).designs;
  const text = makeScenarioText({ ...written, designs: [design, { ...design, name: 'Other' }] });
  await expect(readScenario(text, 'mine.yaml')).rejects.toThrow(/two designs share an id/);
});

test('two shelves merge with both versions of a unit, however often they meet', () => {
  const shelf = (points, table) => ({
    version: 1,
    designs: [{ id: 'lark', points }],
    scenarios: [],
    tables: { table },
  });
  const [own, other] = [shelf(90, 1), shelf(110, 2)];
  const merged = mergeShelves(own, other);
  expect(merged).toEqual({ ...own, designs: [own.designs[0], { id: 'lark-2', points: 110 }] });
  expect(mergeShelves(merged, other)).toEqual(merged);
  expect(tablesInConflict(own, other)).toEqual(['table']);
});
