import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { makeScenarioText, readScenario } from '#files/scenario-file';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';

const SCENARIO = `id: mine
ruleset: fc-madness
title: Mine
turnLimit: 5
start: { turn: 3, impulse: 9 }
dice: [6, 5]
sides:
  - id: near
    name: Near
    ships:
      - { id: one, name: One, design: concord-cruiser, hex: 0424, facing: B, speed: 0, lost: { lab: 2 } }
  - id: far
    name: Far
    ships:
      - { id: two, name: Two, design: talon-cruiser, hex: '3907', facing: E, speed: 0 }
drones:
  - { launcher: two, target: one, hex: '3010', facing: E }
`;

const problemsOf = (text) =>
  readScenario(text, 'mine.yaml').then(
    () => 'no problem',
    ({ message }) => message,
  );

test('a scenario starts from any position, with scripted dice', async () => {
  const match = newMatch(await readScenario(SCENARIO, 'mine.yaml'), { seed: 1 });
  expect(match.open).toMatchObject({
    turn: 3,
    impulse: 9,
    ships: { one: { hex: { col: 4, row: 24 }, boxes: { lab: 4 } } },
  });
  expect(Object.keys(match.open.seekers).length).toBe(1);
  expect(match.setup.dice.script).toEqual([6, 5]);
});

test.each([
  ['no turn limit', 'turnLimit: 5\n', '', /turnLimit: it is missing; give a whole number/],
  ['a misspelt field', 'dice:', 'dise:', /line 6, dise: there is no such field; did you mean "dice"\?/],
  ['a seventh face', '[6, 5]', '[6, 7]', /line 6, dice\[1\]/],
  ['an unknown ruleset', 'fc-madness', 'chess', /line 2, ruleset: "chess" is not known; choose from fc-madness/],
  ['an unknown design', 'talon-cruiser', 'barge', /line 15, sides\[1\].ships\[0\].design: there is no design "barge"/],
  ['two ships with one id', 'id: two', 'id: one', /another ship is already "one"/],
  ['a ship off the map', '3907', '4907', /Two must be on the map/],
  ['more damage than boxes', 'lab: 2', 'lab: 20', /One must have no more boxes/],
  ['broken YAML', '[6, 5]', '[6, 5', /line \d+: /],
  ['a field given twice', 'dice:', 'TurnLimit: 6\ndice:', /turnLimit: it is given twice/],
  ['a key repeated', 'dice:', 'title: Yours\ndice:', /line 6, title: it is given twice/],
  ['deep brackets', '[6, 5]', '['.repeat(50_000), /nested more than 12 deep/],
  ['deep blocks', '[6, 5]', `\n${'- '.repeat(40)}1`, /nested more than 12 deep/],
  ['too many aliases', '[6, 5]', `[&one 1${', *one'.repeat(101)}]`, /101 aliases, and the limit is 100/],
  ['an alias that holds itself', '[6, 5]', '&all [*all]', /aliases cannot be expanded/],
  ['too long a list', '[6, 5]', `[${'1,'.repeat(501)}]`, /501 items, and the limit is 500/],
  ['too much text', 'title: Mine', `title: ${'x'.repeat(600_000)}`, /0.601 MB, and the limit is 0.5 MB/],
  ['a newer format', 'id: mine', 'format: 99\nid: mine', /written for a newer Holotable/],
])('a scenario with %s is refused with the cause', async (_, good, bad, cause) => {
  expect(await problemsOf(SCENARIO.replace(good, bad))).toMatch(cause);
});

test('every problem is told at once', async () => {
  expect(await problemsOf(SCENARIO.replace('facing: B', 'facing: G').replace('turnLimit: 5', 'turnLimit: 0'))).toMatch(
    /line 4.*\n.*line 11/,
  );
});

test('an empty file is refused by name', async () => {
  expect(await problemsOf('')).toMatch(/^mine.yaml cannot be used/);
});

test('each shipped scenario is in the file of its name', () => {
  expect(SHIPPED_SCENARIOS.filter(({ id, file }) => file !== `assets/scenarios/${id}.yaml`)).toEqual([]);
});

test('a scenario typed in another case, with stray spaces and words for yes, reads as the clean one', async () => {
  const clean = SCENARIO.replace('speed: 0,', 'speed: 0, preloaded: true, energy: 1.5,');
  const typed = `\ufeff${clean}`
    .replace('turnLimit: 5', 'Turn Limit: "5 "')
    .replace('fc-madness', 'FC Madness')
    .replace('concord-cruiser', 'Concord-Cruiser')
    .replace('facing: B', 'FACING: b')
    .replace('preloaded: true, energy: 1.5', 'preloaded: yes, energy: 1½')
    .replaceAll('\n', '\r\n');
  expect((await readScenario(typed, 'typed.yaml')).scenario).toEqual(
    (await readScenario(clean, 'clean.yaml')).scenario,
  );
});

test.each(SHIPPED_SCENARIOS)('$id is built in, and exported, as its file reads', async ({ id, text }) => {
  const { scenario, written } = await readScenario(text, 'shipped');
  expect((await loadShipped(id)).scenario).toEqual(scenario);
  expect((await readScenario(makeScenarioText(written), 'exported')).scenario).toEqual(scenario);
});
