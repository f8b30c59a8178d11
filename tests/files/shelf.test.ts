import { describe, expect, test } from 'vitest';
import { soundOf } from '#files/designs';
import { newMatch } from '#files/new-match';
import { scenariosUsing, withOwnData, withOwnUnits, withoutDesign } from '#files/own-data';
import { makeSaveText, readSave } from '#files/save-file';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { mergeShelves, shelfSchema, tablesInConflict, withOwnIds } from '#files/shelf';
import { scenarioArrival, unitArrivals, withUnitsArrived } from '#files/shelf-imports';
import { sketchOf } from '#files/sketch';
import { readUnitList } from '#files/unit-file';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { loadGame, RULESET_IDS } from '#games/registry';
import { withUnits } from '#kit/drafts';

const EMPTY = shelfSchema.parse({});

async function stockOf(ruleset) {
  const [game, workshop, shipped] = await Promise.all(
    [loadGame, loadWorkshop, shippedData].map((load) => load(ruleset)),
  );
  return { game, workshop, shipped };
}

const opened = (draft) => readScenario(makeScenarioText(draft), 'mine.yaml');

describe('reading a spreadsheet again', async () => {
  const stock = await stockOf('acta');
  const HEADER = 'id,name,fleet,points,turn,shields,damage,weapons.weapon,weapons.dice,weapons.arcs';
  const row = (name, { id = '', fleet = 'mine', points = 90, weapon = 'photon' } = {}) =>
    `${id},${name},${fleet},${points},4,16,12,${weapon},1,F`;
  const read = async (...rows) =>
    (await readUnitList([HEADER, ...rows].join('\n'), 'mine.csv', { only: 'acta' })).written;
  const imported = async (shelf, ...rows) =>
    withUnitsArrived(stock, shelf, unitArrivals(stock, shelf, await read(...rows)));
  const gist = ({ designs }) => designs.map(({ name, points }) => `${name} ${points}`);

  test.each([
    ['Lark', 'Lark+', 'mine'],
    ['Ястреб', 'Сокол', 'mine'],
    ['Cruiser', 'Cruiser', 'theirs'],
    ['Constructor', 'Concord frigate', 'mine'],
  ])('%s and %s (%s) are two units, in one file or in two', async (first, second, fleet) => {
    const rows = [row(first), row(second, { fleet, points: 110 })];
    const apart = await imported(await imported(EMPTY, rows[0]), rows[1]);
    expect(gist(apart)).toEqual([`${first} 90`, `${second} 110`]);
    expect(await imported(EMPTY, ...rows)).toEqual(apart);
    expect(apart.designs[0].id).not.toBe(apart.designs[1].id);
    const corrected = await imported(apart, row(second, { fleet, points: 120 }));
    expect(corrected.designs).toEqual([apart.designs[0], { ...apart.designs[1], points: 120 }]);
  });

  test('a unit with an id of its own can be renamed', async () => {
    const shelf = await imported(EMPTY, row('Lark', { id: 'ca' }));
    expect(gist(await imported(shelf, row('Swift', { id: 'ca' })))).toEqual(['Swift 90']);
  });

  test('says of each unit whether it is new, changed or the same', async () => {
    const shelf = await imported(EMPTY, row('Lark'), row('Swift'));
    const arrivals = unitArrivals(stock, shelf, await read(row('Wren'), row('Swift', { points: 95 }), row('Lark')));
    expect(arrivals.map(({ verdict }) => verdict)).toEqual(['add', 'replace', 'same']);
  });

  test('a unit that cannot be played holds up only a scenario that uses it, and a new weapon goes with its unit', async () => {
    const shelf = await imported(EMPTY, row('Lark'), row('Odd', { weapon: 'Heavy lance' }));
    const picked = { ...stock.workshop.starter('concord-frigate'), limit: { points: 300 } };
    expect((await opened(withOwnUnits(stock, shelf, picked))).scenario.designs.map(({ name }) => name)).toEqual([
      'Lark',
    ]);
    const odd = stock.workshop.starter('odd');
    await expect(opened(withOwnUnits(stock, shelf, odd))).rejects.toThrow(/no weapon "heavy-lance"/);

    const { photon } = stock.shipped.tables.weapons;
    const tables = { weapons: { photon: { ...photon, range: 30 }, 'heavy-lance': photon } };
    const { weapons } = (await opened(withOwnUnits(stock, { ...shelf, tables }, odd))).scenario.tables;
    expect([weapons['heavy-lance'].range, weapons.photon.range]).toEqual([photon.range, photon.range]);
  });
});

test('fc-madness/own-weapons: a table goes with its unit however its name was typed, and so does a fighter’s', async () => {
  const stock = await stockOf('fc-madness');
  const gun = { bands: [5], hit: [4], damage: [6] };
  const tables = {
    heavyWeapons: { 'Rail Gun': gun, Dart: gun, Unused: gun },
    fighters: { wasp: { speed: 12, toughness: 8, crippledAt: 6, weapons: [{ id: 'A', type: 'dart' }] } },
  };
  const mine = {
    ...stock.shipped.designs[0],
    id: 'mine',
    fighters: ['wasp'],
    weapons: [{ id: 'A', type: 'rail gun' }],
  };
  const draft = withOwnUnits(stock, { ...EMPTY, designs: [mine], tables }, stock.workshop.starter('mine'));
  const { heavyWeapons } = (await opened(draft)).scenario.tables;
  expect(['rail-gun', 'dart', 'unused'].map((type) => type in heavyWeapons)).toEqual([true, true, false]);
});

describe.each(RULESET_IDS)('an owner’s units of %s', async (ruleset) => {
  const stock = await stockOf(ruleset);
  const { game, workshop, shipped } = stock;
  const models = soundOf(workshop, shipped.designs).map(({ written }) => written);
  const [model] = models;
  const mine = { ...model, id: 'mine', name: 'Mine' };
  const draft = workshop.starter('mine');
  const shelf = { ...EMPTY, designs: [mine, { ...mine, id: 'spare', name: 'Spare' }], scenarios: [draft] };
  const namesIn = async (shelf, draft) =>
    (await opened(withOwnData(stock, shelf, draft))).scenario.designs.map(({ name }) => name);

  test('a row of the template is passed over or, once changed, is a new unit that leaves the shipped one alone', async () => {
    const rows = models.with(0, { ...model, name: 'Refit' });
    const filled = withUnitsArrived(stock, EMPTY, unitArrivals(stock, EMPTY, rows));
    expect(filled.designs).toEqual([{ ...model, id: 'refit', name: 'Refit' }]);
    expect(await namesIn(filled, workshop.starter(model.id))).toEqual([]);
    expect(withUnitsArrived(stock, filled, unitArrivals(stock, filled, rows))).toEqual(filled);
  });

  test('one that was stored under a shipped id gets its own, and its scenarios still play it', async () => {
    const stored = { ...EMPTY, designs: [{ ...model, name: 'Refit' }], scenarios: [workshop.starter(model.id)] };
    const settled = withOwnIds(stored, [model.id]);
    expect(await namesIn(settled, settled.scenarios[0])).toEqual(['Refit']);
    expect(await namesIn(settled, workshop.starter(model.id))).toEqual([]);
  });

  test('an exported scenario holds just the units that it uses, and comes back as itself', async () => {
    const { written } = await opened(withOwnData(stock, shelf, draft));
    expect(written.designs).toEqual([mine]);
    expect(scenarioArrival(stock, shelf, written)).toEqual({ item: draft, own: draft, verdict: 'same' });
    const edited = { ...shelf, designs: [{ ...mine, name: 'Edited' }] };
    expect(scenarioArrival(stock, edited, written)).toMatchObject({ item: { designs: [mine] }, verdict: 'replace' });
  });

  test('a deleted one stays with the scenarios that use it', async () => {
    expect(shelf.designs.map((design) => scenariosUsing(shelf, design))).toEqual([[draft], []]);
    const after = withoutDesign(stock, shelf, mine);
    expect(after.designs.map(({ name }) => name)).toEqual(['Spare']);
    expect(await namesIn(after, after.scenarios[0])).toEqual(['Mine']);
  });

  test('two of one id in a scenario are refused', async () => {
    await expect(opened({ ...draft, designs: [mine, { ...mine, name: 'Other' }] })).rejects.toThrow(
      /two designs share an id/,
    );
  });

  test('the map follows a scenario while one side, or both, are empty', () => {
    const drawn = (each) => game.scene(sketchOf(stock, withOwnData(stock, shelf, each))).pieces.map(({ id }) => id);
    const bare = withUnits(draft, workshop, 0, []);
    expect(drawn(bare)).toEqual(['orange-1']);
    const [orange] = draft.sides[1][workshop.unitsField];
    expect(drawn(withUnits(bare, workshop, 1, [{ ...orange, id: 'new' }]))).toEqual(['new']);
    expect(drawn(withUnits(bare, workshop, 1, []))).toEqual([]);
  });

  test('the referee adds one to a game that began without it', async () => {
    const match = newMatch(await opened(workshop.starter(model.id)), { seed: 1 });
    const [{ at }] = game.scene(game.scenarios.setUp((await opened(workshop.starter(model.id))).scenario).game).pieces;
    const edit = game.referee.add(match.open, 'mine', 'blue', { x: at.x, y: at.y - 2 });
    expect(match.refuse({ type: 'edit', edit }).reason).toMatch(/no design "mine"/);
    expect(match.refuse({ type: 'edit', edit: { type: 'with-design', design: { id: 'mine' }, edit } })).toBeDefined();
    match.submit({ type: 'edit', edit: { type: 'with-design', design: mine, edit } });
    expect(Object.values(game.missions.unitsIn(match.open)).filter(({ design }) => design === 'mine')).toHaveLength(1);
    const { match: reopened } = await readSave(makeSaveText(match), 'save.json');
    expect(reopened.open).toEqual(match.open);
  });
});

test('two shelves merge with both versions of a unit, each in its own scenario, however often they meet', () => {
  const fielding = (id, design) => ({ id, sides: [{ ships: [{ design }] }] });
  const shelf = (points, table) => ({
    version: 1,
    designs: [{ id: 'lark', points }],
    scenarios: [fielding(`raid-${table}`, 'lark')],
    tables: { table },
  });
  const [own, other] = [shelf(90, 1), shelf(110, 2)];
  const merged = mergeShelves(own, other);
  expect(merged).toEqual({
    ...own,
    designs: [own.designs[0], { id: 'lark-2', points: 110 }],
    scenarios: [fielding('raid-1', 'lark'), fielding('raid-2', 'lark-2')],
  });
  expect(mergeShelves(merged, other)).toEqual(merged);
  expect(tablesInConflict(own, other)).toEqual(['table']);
});
