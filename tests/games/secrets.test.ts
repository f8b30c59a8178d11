import { describe, expect, test } from 'vitest';
import { newSeat } from '#engine/rulings';
import { keepsSecrets } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { makeSaveText, readSave } from '#files/save-file';
import { FIRST_SCENARIOS } from '#games/registry';
import { transcriptOf } from '#kit/transcript';
import { Host } from '#machines/table/host';
import { NEW_TABLE } from '#machines/table/table-state';
import { undo } from '#machines/table/undoing';

const all = await Promise.all(FIRST_SCENARIOS.map(loadShipped));
const secretive = all.filter((loaded) => keepsSecrets(newMatch(loaded, {}).position.game));
const byId = (scenarios) => scenarios.map((loaded) => [loaded.scenario.id, loaded]);

function afterOneAnswer(loaded, choices = {}) {
  const host = new Host(newMatch(loaded, choices), loaded.game, NEW_TABLE);
  const { match } = host;
  const [decision] = match.decisions;
  host.submit(match.submission(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision)));
  return host;
}

/** What the log of the game says about secrets, once all that can be undone has been and it has been reloaded. */
async function lastingLines(host) {
  while (host.match.undoPlan) undo(host);
  const { game, match } = await readSave(makeSaveText(host.match), 'game.json');
  return transcriptOf(game, match, [])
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
    ['stopping', (host) => host.submit({ type: 'stop' }), /It had ended/],
    ['conceding', (host) => host.submit({ type: 'concede', seat: seatOf(host) }), /It had ended/],
    ['an export', (host) => host.disclose('export'), /exported/],
    ['opening hands', (host) => [true, false].map((openHands) => host.arrange({ openHands })), /Hands were opened/],
    [
      'giving a seat to the computer',
      (host) => host.arrange({ players: { [seatOf(host)]: 'captain' } }),
      /seat passed/,
    ],
    [
      'a late player',
      (host) => host.submit({ type: 'ruling', ruling: newSeat(host.match.open, 'Late', side) }),
      /Late joins/,
    ],
  ])('%s leaves a line that no undo removes', async (_way, look, line) => {
    const host = afterOneAnswer(loaded);
    look(host);
    expect(await lastingLines(host)).toEqual([expect.stringMatching(line)]);
  });
});

describe.each(byId(all))('table/secrets in %s', (_, loaded) => {
  test('a seeded game says so, and an unseeded one has nothing to say', async () => {
    expect(await lastingLines(afterOneAnswer(loaded, { seed: 7 }))).toEqual([expect.stringContaining('seed 7')]);
    expect(await lastingLines(afterOneAnswer(loaded))).toEqual([]);
  });

  test('an export after the end gives nothing away', () => {
    const host = afterOneAnswer(loaded);
    host.submit({ type: 'stop' });
    host.disclose('export');
    expect(host.match.disclosures).toEqual([]);
  });
});
