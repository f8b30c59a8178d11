import { describe, expect, test } from 'vitest';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { FIRST_SCENARIOS } from '#games/registry';
import { playOut } from '#simulation/play-out';

// Win rates need hundreds of games, which `npm run balance` plays.
describe.each(FIRST_SCENARIOS)('the captain in %s', (id) => {
  test.each([
    [0, ['captain', 'random']],
    [1, ['random', 'captain']],
  ])('beats random play from side %i', async (side, players) => {
    const { match, fault } = playOut(await loadShipped(id), { seed: 1, players });
    expect([fault, match.result.winner]).toEqual([undefined, match.open.sides[side].id]);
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
