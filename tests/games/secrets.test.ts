import { describe, expect, test } from 'vitest';
import { NEW_TABLE, Sitting } from '../../machines/table/sitting';
import { newSeat } from '../../src/engine/rulings';
import { keepsSecrets } from '../../src/engine/views';
import { loadShipped } from '../../src/files/load-shipped';
import { newMatch } from '../../src/files/new-match';
import { makeSaveText, readSave } from '../../src/files/save-file';
import { FIRST_SCENARIOS } from '../../src/games/registry';
import { storyOf } from '../../src/games/story';

const all = await Promise.all(FIRST_SCENARIOS.map(loadShipped));
const secretive = all.filter((loaded) => keepsSecrets(newMatch(loaded, {}).position.game));
const byId = (scenarios) => scenarios.map((loaded) => [loaded.scenario.id, loaded]);

function afterOneAnswer(loaded, choices = {}) {
  const sitting = new Sitting(newMatch(loaded, choices), loaded.game, NEW_TABLE);
  const { match } = sitting;
  const [decision] = match.decisions;
  sitting.submit(match.submission(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision)));
  return sitting;
}

/** What the log of the game says about secrets, once all that can be undone has been and it has been reloaded. */
async function lastingLines(sitting) {
  while (sitting.match.undoPlan) sitting.undo();
  const { game, match } = await readSave(makeSaveText(sitting.match), 'game.json');
  return storyOf(game, match, [])
    .log.filter(({ rule }) => /^table\/(secrets|referee)/.test(rule))
    .map(({ text }) => text);
}

test('FC Madness is among the games with secrets', () => {
  expect(secretive.map(({ scenario }) => scenario.id)).toContain('fc-duel');
});

describe.each(byId(secretive))('table/secrets in %s', (_, loaded) => {
  const [{ id: side }] = loaded.scenario.sides;
  const seatOf = ({ match }) => match.open.seats[0].id;

  test.each([
    ['stopping', (sitting) => sitting.submit({ type: 'stop' }), /It had ended/],
    ['conceding', (sitting) => sitting.submit({ type: 'concede', seat: seatOf(sitting) }), /It had ended/],
    ['an export', (sitting) => sitting.disclose('export'), /exported/],
    [
      'opening hands',
      (sitting) => [true, false].map((openHands) => sitting.arrange({ openHands })),
      /Hands were opened/,
    ],
    [
      'giving a seat to the computer',
      (sitting) => sitting.arrange({ players: { [seatOf(sitting)]: 'captain' } }),
      /seat passed/,
    ],
    [
      'a late player',
      (sitting) => sitting.submit({ type: 'ruling', ruling: newSeat(sitting.match.open, 'Late', side) }),
      /Late joins/,
    ],
  ])('%s leaves a line that no undo removes', async (_way, look, line) => {
    const sitting = afterOneAnswer(loaded);
    look(sitting);
    expect(await lastingLines(sitting)).toEqual([expect.stringMatching(line)]);
  });
});

describe.each(byId(all))('table/secrets in %s', (_, loaded) => {
  test('a seeded game says so, and an unseeded one has nothing to say', async () => {
    expect(await lastingLines(afterOneAnswer(loaded, { seed: 7 }))).toEqual([expect.stringContaining('seed 7')]);
    expect(await lastingLines(afterOneAnswer(loaded))).toEqual([]);
  });

  test('an export after the end gives nothing away', () => {
    const sitting = afterOneAnswer(loaded);
    sitting.submit({ type: 'stop' });
    sitting.disclose('export');
    expect(sitting.match.disclosures).toEqual([]);
  });
});
