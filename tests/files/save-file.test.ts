import { expect, test } from 'vitest';
import { newMatch } from '../../src/files/new-match';
import { makeSaveText, readSave } from '../../src/files/save-file';
import { loadShipped } from '../../src/files/shipped-scenarios';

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
  expect([opened.position, opened.decisions, opened.moments([])]).toEqual([
    match.position,
    match.decisions,
    match.moments([]),
  ]);
  expect(Object.keys(JSON.parse(text).setup.start.game.open.designs)).toEqual(['concord-cruiser', 'talon-cruiser']);
});

test.each([
  ['cut off', (text) => text.slice(0, 5000), /cut off/],
  ['from another program', () => '{"format":"other"}', /not a Holotable save/],
  ['from a newer version', (text) => text.replace('"version":1', '"version":99'), /newer Holotable/],
  [
    'of an unknown ruleset',
    (text) => text.replace('"ruleset":"fc-madness"', '"ruleset":"chess"'),
    /no ruleset "chess"/,
  ],
  ['at an unknown step', (text) => text.replaceAll('"step":"', '"step":"lost-'), /unknown step/],
])('a save that is %s is refused with the cause', async (_, spoil, cause) => {
  await expect(readSave(spoil(makeSaveText(await midGame())), 'game.json')).rejects.toThrow(cause);
});
