import { expect, test } from 'vitest';
import { askedOf, auction, bidding, reloaded } from './auction';

const STALE = { rule: 'table/turn', reason: 'That question is no longer open.' };

test('table/turn: a doubled answer is refused, though the same seat is asked the same thing again', () => {
  const match = auction();
  const first = match.submission('east', { bid: 5 });
  expect(match.submit(first)).toBeUndefined();
  bidding(match).answer('east', { yes: false });
  expect(askedOf(match)).toContain('bid east');
  expect(match.submit(first)).toEqual(STALE);
});

test('table/turn: an answer that names no question is refused', () => {
  expect(auction().submit({ type: 'answer', seat: 'east', answer: { bid: 5 }, by: 'player' })).toEqual(STALE);
});

test('table/turn: a question stays open while others answer theirs or undo, and over a reload', () => {
  const match = auction();
  const slow = match.submission('west', { bid: 1 });
  match.answer('east', { bid: 5 });
  match.answer('n1', { bid: 2 });
  match.undo();
  expect(reloaded(match).submit(slow)).toBeUndefined();
});

test.each([
  ['the seat’s own undo', (match) => [match.answer('west', { bid: 5 }), match.undo()]],
  ['a rewind', (match) => [match.answer('east', { bid: 5 }), match.rewind(0)]],
  ['a referee’s edit', (match) => match.submit({ type: 'edit', edit: { points: 1 } })],
])('table/turn: an answer made up before %s is refused', (_, interrupt) => {
  const match = auction();
  const late = match.submission('west', { bid: 1 });
  interrupt(match);
  expect(match.submit(late)).toEqual(STALE);
});

test('table/turn: a typed roll cannot be taken for the next', () => {
  const match = bidding(auction({ typedBy: ['east'] }));
  match.answer('east', { yes: true });
  match.answer('west', { yes: false });
  const roll = match.submission('east', { faces: [6], rest: true });
  match.answer('east', { faces: [6] });
  expect(askedOf(match)).toEqual(['dice east']);
  expect(match.submit(roll)).toEqual(STALE);
});
