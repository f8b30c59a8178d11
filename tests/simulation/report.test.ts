import { expect, test } from 'vitest';
import { reportOn, shareOf } from '#simulation/report';

test('the interval is Wilson’s: 81 of 263 gives 0.2553 to 0.3662, and none of 20 gives 0 to 0.1611', () => {
  expect(shareOf(81, 263)).toMatchObject({ least: expect.closeTo(0.2553, 4), most: expect.closeTo(0.3662, 4) });
  expect(shareOf(0, 20)).toMatchObject({ least: expect.closeTo(0, 9), most: expect.closeTo(0.1611, 4) });
});

test('a report counts wins, draws and lengths, in whatever order the games finished', () => {
  const game = (seed, winner, turn) => ({
    seed,
    decisions: 5,
    cited: { a: seed },
    ending: { winner, reason: `end ${seed}`, progress: `Turn ${turn}` },
  });
  const games = [game(1, 1, 10), game(2, null, 9), game(3, 1, 10)];
  const report = reportOn(games, 2);
  expect(report).toMatchObject({ wins: [0, 2], draws: 1, decisions: 15, cited: { a: 6 }, gamesCiting: { a: 3 } });
  expect(Object.entries(report.lengths)).toEqual([
    ['Turn 9', 1],
    ['Turn 10', 2],
  ]);
  expect(JSON.stringify(reportOn(games.toReversed(), 2))).toBe(JSON.stringify(report));
});
