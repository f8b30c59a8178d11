import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeClubs, renaming } from '#files/club';
import { makeResultsCsv, standingsOf } from '#files/standings';

let clock = 0;
const result = (winners, losers, more = {}) => ({
  id: `game-${++clock}`,
  changedAt: clock,
  playedAt: clock,
  ruleset: 'acta',
  title: 'Patrol',
  teams: [
    { side: 'Blue', players: winners, outcome: more.isDraw ? 'draw' : 'win' },
    { side: 'Red', players: losers, outcome: more.isDraw ? 'draw' : 'loss' },
  ],
  ...more,
});
const clubOf = (...results) => ({ members: [], results });
const rows = (club, ruleset) =>
  standingsOf(club, ruleset).map(({ name, points, rating }) => ({ name, points, rating: Math.round(rating) }));

test('a win is 2 points and a draw 1, and ratings follow Elo with K 32 in the order of play', () => {
  // Level players trade 16. The favourite by 32 then expects 0.546, so a draw costs it 1.47.
  const club = clubOf(result(['North'], ['South']), result(['north '], ['South'], { isDraw: true }));
  const expected = [
    { name: 'North', points: 3, rating: 1515 },
    { name: 'South', points: 1, rating: 1485 },
  ];
  expect(rows(club)).toEqual(expected);
  expect(rows({ ...club, results: club.results.toReversed() })).toEqual(expected);
});

test('standings are by game, count each of a team, and leave out a removed result', () => {
  const club = clubOf(
    result(['A', 'B'], ['C']),
    result(['C'], ['A'], { ruleset: 'mneme' }),
    result(['C'], ['B'], { isRemoved: true }),
  );
  expect(rows(club, 'acta')).toEqual([
    { name: 'A', points: 2, rating: 1516 },
    { name: 'B', points: 2, rating: 1516 },
    { name: 'C', points: 0, rating: 1484 },
  ]);
});

test('renaming a player to another joins their records', () => {
  const club = clubOf(result(['Nroth'], ['South']), result(['North'], ['South']));
  const joined = mergeClubs(club, renaming(club, 'Nroth', 'North', ++clock));
  expect(rows(joined)).toMatchObject([
    { name: 'North', points: 4 },
    { name: 'South', points: 0 },
  ]);
});

test('two copies join to the same club in either order, with the latest version of every result', () => {
  const versions = fc.uniqueArray(
    fc.record({ id: fc.constantFrom('a', 'b', 'c'), changedAt: fc.nat(99), copy: fc.boolean() }),
    { selector: ({ changedAt }) => changedAt },
  );
  const byId = ({ results }) => results.toSorted((one, other) => one.id.localeCompare(other.id));
  fc.assert(
    fc.property(versions, (all) => {
      const [one, other] = [true, false].map((copy) => clubOf(...all.filter((each) => each.copy === copy)));
      const joined = byId(mergeClubs(one, other));
      expect(byId(mergeClubs(other, one))).toEqual(joined);
      for (const { id, changedAt } of all)
        expect(joined.find((each) => each.id === id).changedAt).toBeGreaterThanOrEqual(changedAt);
    }),
    { seed: 1 },
  );
});

test('a name stays text in the CSV', () => {
  expect(makeResultsCsv(clubOf(result(['=1+1'], ['A, B'])))).toMatch(/Blue,"'=1\+1",win\n.*Red,"A, B",loss/);
});
