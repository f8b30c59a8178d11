import { expect, test } from 'vitest';
import { bankedFraction, fly, readyAgainAt } from '#games/fc-madness/demonstration/flight';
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
  expect(() => setUp('ships=33.D')).toThrow(/ships: .*32/);
  expect(() => setUp('ships=8.D&seekers=20.2.3.astern')).toThrow(/chases a ship that is not there/);
});
