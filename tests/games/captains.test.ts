import { describe, expect, test } from 'vitest';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { FIRST_SCENARIOS } from '#games/registry';
import { playOut } from '#simulation/play-out';
import { sequence } from '#support/lists';

const GAMES = 8;

// Win rates need hundreds of games, which `npm run balance` plays.
describe.each(FIRST_SCENARIOS)('the captain in %s', (id) => {
  test('beats random play in three games of four, from either side', async () => {
    const loaded = await loadShipped(id);
    const wins = sequence(GAMES).filter((seed) => {
      const players = seed % 2 === 0 ? ['captain', 'random'] : ['random', 'captain'];
      const { match, fault } = playOut(loaded, { seed, players });
      expect(fault).toBeUndefined();
      return match.result.winner === match.open.sides[players.indexOf('captain')].id;
    });
    expect(wins.length / GAMES).toBeGreaterThanOrEqual(0.75);
  });

  test('advises legally, with a reason of one line', async () => {
    const loaded = await loadShipped(id);
    const [match, random] = [newMatch(loaded, { seed: 2 }), Random.seeded(2)];
    for (let answers = 0; answers < 150 && !match.result; answers++) {
      const [decision] = match.decisions;
      const situation = {
        question: match.question,
        view: match.viewAt(decision.seat),
        decision,
        random,
        captain: loaded.game.captain,
      };
      const { answer, reason } = adviceIn(situation);
      expect(reason).toMatch(/^(?!.*(undefined|NaN|\[object)).{8,200}$/);
      expect(match.answer(decision.seat, answer)).toBeUndefined();
    }
  });
});
