import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { History } from '#engine/history';
import { Random } from '#engine/random';
import { readLibrary } from '#files/library-file';
import { openSave, readSave } from '#files/save-file';
import { SAVE_VERSION } from '#files/save-schema';
import { readScenario } from '#files/scenario-file';
import { readUnitList } from '#files/unit-file';
import { RULESET_IDS } from '#games/registry';
import { transcriptOf } from '#kit/transcript';
import { sequence } from '#support/lists';

const folderOf = (version) => `tests/fixtures/saves/v${version}`;
const fixtures = sequence(SAVE_VERSION, 1).flatMap((version) =>
  readdirSync(folderOf(version)).map((name) => `${folderOf(version)}/${name}`),
);

test('each game has a save of the present version', () => {
  expect(readdirSync(folderOf(SAVE_VERSION))).toEqual(RULESET_IDS.map((id) => `${id}.json`).sort());
});

const FRACTIONS = { '1/3': 1 / 3, '1/2': 1 / 2 };
const fixture = (path) => readFileSync(`tests/fixtures/${path}`, 'utf8');

test.each(readdirSync('tests/fixtures/scenarios/v1'))('the first release’s %s keeps all that it says', async (name) => {
  const text = fixture(`scenarios/v1/${name}`);
  expect((await readScenario(text, name)).written).toMatchObject(parse(text));
});

test.each(RULESET_IDS)('the first release’s %s units are read whole, from YAML and from its CSV', async (ruleset) => {
  const [yaml, csv] = ['yaml', 'csv'].map((ending) => fixture(`units/v1/${ruleset}.${ending}`));
  const list = await readUnitList(yaml, 'units.yaml');
  expect(list).toMatchObject({ ruleset, written: parse(yaml, (_, value) => FRACTIONS[value] ?? value) });
  expect((await readUnitList(csv, 'units.csv')).designs).toEqual(list.designs);
});

test('a library of the first release opens with every event of all five games', async () => {
  const text = fixture('libraries/v1-five-games.json');
  const { games } = await readLibrary(text, 'all.json', openSave);
  const rulesIn = ({ entries }) => entries.map(({ happenings }) => happenings.map(({ event }) => event?.rule));
  expect(games.map(({ save }) => save.game.ruleset.id).sort()).toEqual([...RULESET_IDS].sort());
  expect(games.map(({ save }) => rulesIn(save.match.history))).toEqual(
    JSON.parse(text).games.map(({ save }) => rulesIn(save)),
  );
});

test('a library of the first release keeps every position of its game', async () => {
  const text = fixture('libraries/v1.json');
  const { games } = await readLibrary(text, 'all.json', openSave);
  const [{ setup, entries }, { history }] = [JSON.parse(text).games[0].save, games[0].save.match];
  // An upgrade takes the changes afresh, so it is the games that they lead to that must hold all that they did.
  const butForChanges = (entry) => ({ ...entry, happenings: entry.happenings.map(({ changes: _, ...rest }) => rest) });
  expect(history.entries.map(butForChanges)).toEqual(entries.map(butForChanges));
  const released = new History(setup.start);
  for (const [index, entry] of entries.entries()) {
    released.append(entry);
    expect(history.gamesOf(index)).toMatchObject(released.gamesOf(index));
  }
  expect(games).toHaveLength(1);
});

test.each(fixtures)('%s opens in mid-turn with every event, and plays on', async (path) => {
  const text = readFileSync(path, 'utf8');
  const { entries } = JSON.parse(text);
  const { game, match } = await readSave(text, path);
  const events = entries.flatMap(({ happenings }) => happenings.flatMap(({ event }) => event ?? []));
  const { log } = transcriptOf(
    game,
    match,
    match.open.sides.map(({ id }) => id),
  );
  expect(match.position.step).toEqual(entries.at(-1).step);
  expect(log.flatMap(({ seen }) => seen?.event.rule ?? [])).toEqual(events.map(({ rule }) => rule));

  const random = Random.seeded(1);
  for (let answers = 0; answers < 200 && !match.result; answers++) {
    const [decision] = match.decisions;
    expect(
      match.answer(decision.seat, match.question.sample(match.viewAt(decision.seat), decision, random)),
    ).toBeUndefined();
  }
  expect(game.ruleset.violations(match.position.game)).toEqual([]);
});
