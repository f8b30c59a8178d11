import { expect, test } from 'vitest';
import { askedOf, auction, auctionRules, eventsOf, reloaded, striking } from './auction';

test('a save replays as it was played after a rule has changed, and goes on under the new rule', () => {
  const match = striking(auction({ script: [4, 2, 3, 4, 2, 3] }));
  const resumed = reloaded(match, auctionRules({ pointsOf: () => 100 }));
  expect(resumed.open.points).toBe(5);
  expect(eventsOf(resumed)).toEqual(eventsOf(match));
  expect(striking(resumed).open.points).toBe(105);
});

test('a save goes on after states are renamed', () => {
  const match = auction();
  match.answer('n1', { bid: 9 });
  const resumed = reloaded(match, auctionRules({ names: ['bout', 'offers'] }));
  for (const { seat } of resumed.decisions) resumed.answer(seat, { bid: 1 });
  expect(askedOf(resumed)).toEqual(['strike n1']);
});

test('a reloaded match rolls the dice that the original would have', () => {
  const match = striking(auction({ seed: 5 }));
  expect(striking(reloaded(match)).history.entries).toEqual(striking(match).history.entries);
});
