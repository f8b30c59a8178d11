import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { bankedFraction, fly, readyAgainAt } from '#games/fc-madness/demonstration/flight';
import { quizOf } from '#games/fc-madness/demonstration/quiz';
import { makeSetUpQuery, parseSetUp } from '#games/fc-madness/demonstration/set-up';

const setUp = (query) => parseSetUp(new URLSearchParams(query));
const caughtAt = (query) => fly(setUp(query)).at(-1).flyers.at(-1).caughtAt;

test('fc-madness/impulse-chart: the bar of speed 20 spills exactly on its impulses', () => {
  const spills = [1, 2, 3, 4, 5, 6, 7, 8].filter((impulse) => bankedFraction(20, impulse - 1) + 20 >= 32);
  expect(spills).toEqual([2, 4, 5, 7, 8]);
});

test('fc-madness/move-order: the slower ship, then the worse turner, then seekers', () => {
  const { moves } = fly(setUp('ships=16.B_16.D_8.A&seekers=8.1.9.astern'))[4];
  expect(moves.map(({ mover }) => mover)).toEqual(['ship-3', 'ship-2', 'ship-1', 'seeker-1']);
});

test.each([
  ['3 hexes from a stopped ship, on its third move', 'ships=0.D&seekers=20.1.3.ahead', 5],
  ['2 astern of speed 16, when it has made 8 moves to the ship’s 6', 'ships=16.D&seekers=20.1.2.astern', 13],
  ['astern of an equally fast ship, never', 'ships=20.D&seekers=20.1.1.astern', undefined],
])('fc-madness/homing: a drone arrives from %s', (_, query, clock) => {
  expect(caughtAt(query)).toBe(clock);
});

test('fc-madness/turn-mode: category D at speed 8 turns on every second move', () => {
  const flights = fly(setUp('ships=8.D&turning=true'));
  expect([4, 8, 12, 16, 20].map((clock) => flights[clock].flyers[0].facing)).toEqual([0, 0, 1, 1, 2]);
});

test('fc-madness/weapon-delay: fired on 30, ready on impulse 6 of the next turn; fired early, on its first', () => {
  expect(readyAgainAt(30)).toBe(32 + 6);
  expect(readyAgainAt(3)).toBe(32 + 1);
});

test('a set-up survives its address, and a bad address says what is wrong', () => {
  const shared = setUp('ships=31.AA_0.F&seekers=32.2.20.ahead&turning=true&fired=30');
  expect(setUp(makeSetUpQuery(shared))).toEqual(shared);
  expect(() => setUp('ships=33.D')).toThrow(/ships, each a speed from 0 to 32/);
  expect(() => setUp('ships=8.D&seekers=20.2.3.astern')).toThrow(/the number of a ship that is there/);
});

test('a ship in the address needs no turn category, and a wrong one is told the form', () => {
  expect(parseSetUp(new URLSearchParams('ships=20')).ships).toEqual([{ speed: 20, category: 'C' }]);
  expect(() => parseSetUp(new URLSearchParams('ships=40'))).toThrow(/a speed from 0 to 32.*ships=8\.D_16\.$/);
});

test.each([1, 2, 3])(
  'fc-madness/impulse-chart: the quiz asks about the set-up, and offers each answer once (seed %i)',
  (seed) => {
    const flights = fly(parseSetUp(new URLSearchParams('ships=16.D_8.B&seekers=20.1.2.astern_12.1.2.astern')));
    const questions = quizOf(flights, Random.seeded(seed));

    // Speeds 16 and 20 both first move on impulse 2, and ships go before seekers.
    expect(questions[0]).toMatchObject({ answer: 'Ship 1', from: 0, to: 2 });
    const { to, answer } = questions.find(({ ask }) => ask.startsWith('Ship 2 is at speed 8'));
    expect(answer).toBe(String(Math.floor(to / 4)));
    expect(questions.slice(-2).map((each) => each.answer)).toEqual(['Impulse 13 of turn 1', 'Not in two turns']);
    for (const { choices, answer } of questions) expect(choices.filter((each) => each === answer)).toHaveLength(1);
  },
);
