import { expect, test } from 'vitest';
import { newMatch } from '../../src/files/new-match';
import { readScenario } from '../../src/files/scenario-file';
import { SHIPPED_SCENARIOS } from '../../src/files/shipped-scenarios';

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
  expect([Object.keys(match.open.seekers).length, match.setup.dice.script]).toEqual([1, [6, 5]]);
});

test.each([
  ['no turn limit', 'turnLimit: 5\n', '', /turnLimit: .*expected number/],
  ['a misspelt field', 'dice:', 'dise:', /line 6: Unrecognized key: "dise"/],
  ['a seventh face', '[6, 5]', '[6, 7]', /line 6, dice\[1\]/],
  ['an unknown ruleset', 'fc-madness', 'chess', /line 2, ruleset: expected one of fc-madness/],
  ['an unknown design', 'talon-cruiser', 'barge', /line 15, sides\[1\].ships\[0\].design: there is no design "barge"/],
  ['two ships with one id', 'id: two', 'id: one', /another ship is already "one"/],
  ['a ship off the map', '3907', '4907', /Two must be on the map/],
  ['more damage than boxes', 'lab: 2', 'lab: 20', /One must have no more boxes/],
  ['broken YAML', '[6, 5]', '[6, 5', /line \d+: /],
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
