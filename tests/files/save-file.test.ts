import { expect, test } from 'vitest';
import { makeLibraryText, readLibrary } from '#files/library-file';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { makeSaveText, openSave, readSave } from '#files/save-file';
import { readScenario } from '#files/scenario-file';
import { shippedData } from '#games/load-workshop';
import { transcriptOf } from '#kit/transcript';
import { playOut } from '#simulation/play-out';
import { standOff } from '../../e2e/fc-scenarios';

async function midGame() {
  const match = newMatch(await loadShipped('fc-duel'), { seed: 1 });
  while (match.open.impulse < 5) {
    const [decision] = match.decisions;
    match.answer(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision));
  }
  return match;
}

test('a save opens at the same position, with the same events, and holds the unit data', async () => {
  const match = await midGame();
  const text = makeSaveText(match);
  const { match: opened } = await readSave(text, 'game.json');
  expect(opened.position).toEqual(match.position);
  expect(opened.decisions).toEqual(match.decisions);
  expect(opened.seenEvents([])).toEqual(match.seenEvents([]));
  expect(Object.keys(JSON.parse(text).setup.start.game.open.designs)).toEqual(['concord-cruiser', 'talon-cruiser']);
});

test.each([
  ['cut off', (text) => text.slice(0, 5000), /cut off/],
  ['from another program', () => '{"format":"other"}', /not a Holotable save/],
  ['from a newer version', (text) => text.replace(/"version":\d+/, '"version":99'), /newer Holotable/],
  [
    'from a newer version of its game',
    (text) => text.replace(/"gameVersion":\d+/, '"gameVersion":99'),
    /newer Holotable/,
  ],
  [
    'left with a number for a name',
    (text) => text.replace('"name":"Concord","side"', '"name":7,"side"'),
    /open.seats\[0\].name/,
  ],
  [
    'of an unknown ruleset',
    (text) => text.replace('"ruleset":"fc-madness"', '"ruleset":"chess"'),
    /no ruleset "chess"/,
  ],
  ['at an unknown step', (text) => text.replaceAll('"step":"', '"step":"lost-'), /unknown step/],
])('a save that is %s is refused with the cause', async (_, spoil, cause) => {
  await expect(readSave(spoil(makeSaveText(await midGame())), 'game.json')).rejects.toThrow(cause);
});

test('a save replays as it was played after a weapon table has changed', async () => {
  const { tables } = await shippedData('fc-madness');
  const text = standOff({
    turnLimit: 2,
    dice: Array(40).fill(1),
    tables: { photon: { ...tables.photon, damage: 11 } },
  });
  const loaded = await readScenario(text, 'mine.yaml');
  const { match } = playOut(loaded, { seed: 1, players: ['random'] });
  const told = (match) => transcriptOf(loaded.game, match, []).log.map(({ text }) => text);
  expect(tables.photon.damage).toBe(8);
  expect(told(match)).toContainEqual(expect.stringMatching(/photon hits \w+ for 11\b/));

  const { match: opened } = await readSave(makeSaveText(match), 'game.json');
  expect(told(opened)).toEqual(told(match));
  expect(opened.position).toEqual(match.position);
});

test('a library is refused whole, by the game that is damaged', async () => {
  const save = JSON.parse(makeSaveText(await midGame()));
  const games = [save, { ...save, version: 99 }].map((save, playedAt) => ({ id: `game-${playedAt}`, playedAt, save }));
  const read = (games) => readLibrary(makeLibraryText({ games }), 'all.json', openSave);
  expect((await read(games.slice(0, 1))).games).toHaveLength(1);
  await expect(read(games)).rejects.toThrow(/Game 2 in all.json.*\n.*newer Holotable/);
});
