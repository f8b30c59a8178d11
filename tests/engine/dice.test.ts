import { expect, test } from 'vitest';
import { DIE_FACES, DiceCup, firstDiceState } from '#engine/dice';
import { luckOf } from '#engine/luck';
import { chanceOfAtLeast, expectation, oddsOfDie, oddsOfTotal } from '#engine/odds';
import { sequence } from '#support/lists';
import { percent } from '#support/words';
import { askedOf, auction, auctionRules, eventsOf, reloaded, striking } from './auction';

const cup = (seed, settings = {}) => new DiceCup({ seed, script: [], typedBy: [], ...settings }, firstDiceState(seed));
const request = (count, more = {}) => ({ seat: 'east', count, purpose: 'a test', rule: 'auction/play', ...more });
const typed = () => striking(auction({ typedBy: ['east'] }));

test('a seed always gives the same dice, after any that are scripted', () => {
  const seeded = cup(7).roll(request(20)).faces;
  expect(cup(7, { script: [6, 6] }).roll(request(22)).faces).toEqual([6, 6, ...seeded]);
  expect(cup(8).roll(request(20)).faces).not.toEqual(seeded);
});

test('the first die of neighbouring seeds is fair', () => {
  const faces = sequence(6000).map((seed) => cup(seed).roll(request(1)).faces[0]);
  const chiSquared = DIE_FACES.reduce(
    (sum, face) => sum + (faces.filter((each) => each === face).length - 1000) ** 2 / 1000,
    0,
  );
  // Five degrees of freedom: a fair die exceeds this once in a thousand trials.
  expect(chiSquared).toBeLessThan(20.5);
});

test('a seat with real dice is waited for at each dependent roll, and nothing happens twice', () => {
  const match = typed();
  expect(match.decisions).toMatchObject([{ kind: 'dice', seat: 'east', count: 1, purpose: 'to hit' }]);
  match.answer('east', { faces: [5] });
  expect(match.decisions).toMatchObject([{ kind: 'dice', count: 2, purpose: 'for points' }]);
  expect(eventsOf(match).at(-1)).toMatchObject({ type: 'rolled', die: 5 });

  match.answer('east', { faces: [3, 4] });
  expect(eventsOf(match).map(({ type }) => type)).toEqual(['revealed', 'rolled', 'scored']);
  expect(match.position).toEqual(striking(auction({ script: [5, 3, 4] })).position);
});

test('the wrong number of dice, a seven, and any other input are refused during the wait', () => {
  const match = typed();
  expect(match.answer('east', { faces: [1, 2] }).reason).toBe('This roll takes 1 die, not 2.');
  expect(match.answer('east', { faces: [7] }).rule).toBe('table/form');
  expect(match.submit({ type: 'stop' }).reason).toBe('First finish the roll: to hit.');
});

test('the program rolls when asked to, and always for a routine roll', () => {
  const match = typed();
  match.answer('east', { faces: 'auto' });
  expect(match.seenEvents([]).at(-1).rolls).toMatchObject([{ source: 'seeded' }]);
  expect(cup(1, { typedBy: ['east'] }).roll(request(2, { routine: true })).source).toBe('seeded');
});

test('a match is saved between dependent rolls, and resumes under a corrected rule', () => {
  const match = typed();
  match.answer('east', { faces: [6] });
  const resumed = reloaded(match, auctionRules({ pointsOf: ([first, second]) => first * second }));
  resumed.answer('east', { faces: [3, 4] });
  expect(resumed.open).toMatchObject({ strikes: 1, points: 12 });
  expect(reloaded(resumed).position).toEqual(resumed.position);
  expect(askedOf(resumed)).toContain('bid east');
});

test('the odds of two dice', () => {
  const twoDice = oddsOfTotal([oddsOfDie((face) => face), oddsOfDie((face) => face)]);
  expect(expectation(twoDice)).toBeCloseTo(7);
  expect(chanceOfAtLeast(twoDice, 10)).toBeCloseTo(6 / 36);
  expect(percent(0)).toBe('0%');
  expect(percent(0.001)).toBe('<1%');
  expect(percent(0.5)).toBe('50%');
  expect(percent(0.999)).toBe('>99%');
  expect(percent(1)).toBe('100%');
});

test('"roll the rest for me" keeps the dice typed so far, and rolls on until the next decision', () => {
  const partly = typed();
  partly.answer('east', { faces: [5] });
  partly.answer('east', { faces: [6], rest: true });
  expect(partly.seenEvents([]).at(-1).rolls).toMatchObject([
    { source: 'partly-typed', faces: [6, expect.any(Number)] },
  ]);

  const match = typed();
  match.answer('east', { faces: [5], rest: true });
  expect(match.seenEvents([]).flatMap(({ rolls }) => rolls.map(({ source }) => source))).toEqual(['typed', 'seeded']);
  expect(askedOf(match)).toContain('bid east');
});

test('a seat may ask to roll the long runs too', () => {
  const thorough = cup(1, { typedBy: ['east'], typesRoutine: true });
  expect(() => thorough.roll(request(2, { routine: true }))).toThrow('Waiting for dice');
});

test('a seat’s luck counts its own dice alone', () => {
  const rolls = [
    { seat: 'east', faces: [6, 6, 3] },
    { seat: 'west', faces: [1] },
    { seat: 'east', faces: [5] },
  ];
  const luck = luckOf(rolls, 'east');
  expect(luck).toMatchObject({ count: 4, byFace: [0, 0, 1, 0, 1, 2], mean: 5 });
  expect(luck.usualSpread).toBeCloseTo((1.96 * 1.7078) / 2, 3);
  expect(luckOf(rolls, 'north')).toBeUndefined();
});

test('table/secrets: without a seed, copies of one save roll differently, and it holds no generator', () => {
  const match = auction({ seed: undefined });
  const firstRolls = Array.from(
    { length: 200 },
    () =>
      striking(reloaded(match))
        .seenEvents([])
        .flatMap(({ rolls }) => rolls)[0],
  );
  // A fair die misses a face in 200 rolls once in 10^15 runs.
  expect(new Set(firstRolls.map(({ faces }) => faces[0]))).toEqual(new Set(DIE_FACES));
  expect(firstRolls[0].source).toBe('fresh');
  expect(JSON.stringify([match.setup, striking(match).history.entries])).not.toMatch(/seed|generator/);
});
