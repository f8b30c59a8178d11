import { expect, test } from 'vitest';
import { titlesAt } from '#engine/runner';
import { SPECTATOR } from '#engine/views';
import { askedOf, auction, auctionRules, bidding, eventsOf, striking } from './auction';

test('several seats owe sealed answers at once, and may give them in any order', () => {
  const match = auction();
  expect(askedOf(match)).toEqual(['bid n1', 'bid n2', 'bid east', 'bid west']);
  match.answer('west', { bid: 3 });
  expect(askedOf(match)).toEqual(['bid n1', 'bid n2', 'bid east']);
});

test('the statechart rests at an interrupt by another seat, under its title', () => {
  const match = bidding(auction());
  match.answer('east', { yes: true });
  expect(askedOf(match)).toEqual(['parry west']);
  expect(titlesAt(match.ruleset.machine, match.position.step)).toEqual(['Round', 'Parry?']);
});

test('a view holds the secrets of its own side alone, shared between its seats', () => {
  const match = auction();
  match.answer('n1', { bid: 7 });
  expect(match.viewAt('n2').secrets).toEqual({ north: { n1: 7 } });
  expect(match.viewAt('east').secrets).toEqual({ east: {} });
  expect(match.view(SPECTATOR)).toEqual({ open: match.open, secrets: {} });
  expect(eventsOf(match, ['north']).length).toBe(1);
  expect(eventsOf(match, ['east']).length).toBe(0);
});

test('an event whose type has no visibility rule is shown to nobody', () => {
  const match = bidding(auction({}, auctionRules({ visibility: { revealed: undefined } })));
  expect(eventsOf(match)).toEqual([]);
});

test.each([
  ['against the rules', 'east', { bid: 10 }, 'auction/play', 'The highest bid is 9.'],
  ['of the wrong form', 'east', { bid: 'ten' }, 'table/form', /^bid: .*number/],
  ['from no seat', 'south', { bid: 1 }, 'table/turn', 'There is no seat "south". The seats are n1, n2, east, west.'],
  ['out of turn', 'n1', { bid: 1 }, 'table/turn', 'n1 has nothing to decide now.'],
])('an answer %s changes nothing, and comes back with the rule and the reason', (_, seat, answer, rule, reason) => {
  const match = auction();
  match.answer('n1', { bid: 1 });
  const before = match.position;
  const refusal = match.answer(seat, answer);
  expect(refusal.rule).toBe(rule);
  expect(refusal.reason).toMatch(reason);
  expect(match.position).toBe(before);
});

test('if a rule throws, the match stays at its last good decision and can go on', () => {
  const pointsOf = () => {
    throw new Error('A bad table');
  };
  const match = bidding(auction({ script: [6, 1, 1] }, auctionRules({ pointsOf })));
  match.answer('east', { yes: true });
  const before = { position: match.position, dice: match.dice };

  expect(() => match.answer('west', { yes: false })).toThrow('A bad table');
  expect({ position: match.position, dice: match.dice }).toEqual(before);
  match.answer('west', { yes: true });
  expect(match.open.round).toBe(2);
});

test('each event comes with its dice and with the game before and after it', () => {
  const scored = striking(auction({ script: [4, 2, 3] }))
    .seenEvents(SPECTATOR)
    .at(-1);
  expect(scored.rolls).toMatchObject([{ purpose: 'for points', faces: [2, 3], source: 'scripted' }]);
  expect(scored.before.open.points).toBe(0);
  expect(scored.after.open.points).toBe(5);
});

test("a referee's edit keeps the pending decision, unless it breaks an invariant and is refused", () => {
  const match = bidding(auction());
  expect(match.submit({ type: 'edit', edit: { points: 4 } })).toBeUndefined();
  expect(match.submit({ type: 'edit', edit: { points: -1 } }).reason).toBe('Points cannot be negative.');
  expect(match.open.points).toBe(4);
  expect(askedOf(match)).toEqual(['strike east']);
});

test('once the game is over nothing is owed and nothing is taken', () => {
  const match = auction();
  match.submit({ type: 'stop' });
  expect(match.position.step).toBe('over');
  expect(match.decisions).toEqual([]);
  expect(match.answer('east', { bid: 1 }).reason).toBe('The game is over.');
});
