import { expect, test } from 'vitest';
import { sequence } from '#support/lists';
import { askedOf, auction, bidding, reloaded, striking } from './auction';

test('there is nothing to undo before anyone has answered', () => {
  expect(auction().undoPlan).toBeUndefined();
});

test('a sealed answer is taken back freely, and leaves the position as it was', () => {
  const match = auction();
  const before = match.position;
  match.answer('east', { bid: 5 });
  expect(match.undoPlan).toMatchObject({ seat: 'east', barrier: null });
  match.undo();
  expect(match.position).toEqual(before);
});

test('once a secret is shown it is a rewind, which keeps the other sealed answers', () => {
  const match = bidding(auction());
  expect(match.undoPlan).toMatchObject({ seat: 'west', barrier: 'secret' });
  match.undo();
  expect(askedOf(match)).toEqual(['bid west']);
  expect(match.viewAt('west').secrets).toEqual({ west: {} });
});

test("table/undo: once another seat has chosen in the open it is a rewind, even after that seat's own undo", () => {
  const match = bidding(auction({ typedBy: ['east'] }));
  match.answer('east', { yes: true });
  match.answer('west', { yes: false });
  expect(match.planUndo(({ seat }) => seat === 'east')).toMatchObject({ barrier: 'choice', cancels: ['west'] });
  match.undo();
  expect(match.undoPlan).toMatchObject({ seat: 'east', barrier: 'choice', cancels: [] });
});

test('table/undo: a sealed answer is taken back freely, and those sealed after it stay', () => {
  const match = auction();
  match.answer('east', { bid: 5 });
  match.answer('west', { bid: 2 });
  const plan = match.planUndo(({ seat }) => seat === 'east');
  expect(plan).toMatchObject({ barrier: null, cancels: [] });
  match.undo(plan);
  expect(askedOf(match)).toEqual(['bid n1', 'bid n2', 'bid east']);
  expect(match.position.game.secrets).toMatchObject({ east: {}, west: { west: 2 } });
});

test.each([
  ['an automatic pass does not count', false, null],
  ['an automatic choice does', true, 'choice'],
])("of another seat's standing orders, %s", (_, yes, barrier) => {
  const match = auction({ typedBy: ['east'] });
  bidding(match).answer('east', { yes: true });
  match.answer('west', { yes }, 'orders');
  expect(match.undoPlan).toMatchObject({ seat: 'east', barrier });
  match.undo();
  expect(askedOf(match)).toEqual(['strike east']);
});

test('after dice it is a rewind, and the dice that follow are fresh', () => {
  const match = striking(auction());
  const rolled = sequence(12).map(() => {
    expect(match.undoPlan.barrier).toBe('dice');
    match.undo();
    match.answer('west', { yes: false });
    return match.seenEvents([]).findLast(({ event }) => event.type === 'rolled').event.die;
  });
  expect(new Set(rolled).size).toBeGreaterThan(1);
  expect(match.open.strikes).toBe(1);
});

test('history only grows, and a reload knows what was undone', () => {
  const match = striking(auction());
  const entries = [...match.history.entries];
  match.undo();
  expect(match.history.entries.slice(0, -1)).toEqual(entries);
  const resumed = reloaded(match);
  expect(resumed.position).toEqual(match.position);
  expect(resumed.undoPlan).toEqual(match.undoPlan);
  expect(resumed.history.undoOf(entries.length - 1)).toMatchObject({ free: false });
});
