import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { History } from '#engine/history';
import { Random } from '#engine/random';
import { readLibrary } from '#files/library-file';
import { openSave, readSave } from '#files/save-file';
import { SAVE_VERSION } from '#files/save-schema';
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

test('a library of the first release opens whole', async () => {
  const text = readFileSync('tests/fixtures/libraries/v1.json', 'utf8');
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
