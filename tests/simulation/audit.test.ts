import { expect, onTestFinished, test, vi } from 'vitest';
import { Match } from '#engine/match';
import { everyone } from '#engine/views';
import { playOut } from '#simulation/play-out';
import { sequence } from '#support/lists';
import { auctionRules, auctionStart, SIDES } from '../engine/auction';

/** The kinds of fault that the audit finds in a game with the given flaw. */
function faultsWith(problem) {
  const game = {
    ruleset: auctionRules(problem),
    scenarios: { switches: [], setUp: auctionStart },
    describe: () => ({ text: '' }),
    cues: () => [],
  };
  const scenario = { id: 'auction', title: 'Auction', sides: SIDES, dice: [], houseRules: {} };
  const faults = sequence(12).map(
    (seed) => playOut({ game, scenario }, { seed, players: ['random'], audit: true }).fault,
  );
  return [...new Set(faults.flatMap((fault) => fault?.kind ?? []))];
}

const alsoDoing = (more) => (bid) => ({
  ...bid,
  apply(tx, decision, answer) {
    bid.apply(tx, decision, answer);
    more(tx, answer);
  },
});

test('the audit passes a sound game', () => {
  expect(faultsWith({})).toEqual([]);
});

test.each([
  ['crash', 'a rule that throws', { pointsOf: (dice) => dice.missing.length }],
  ['dead end', 'an end without a result', { finish: () => {} }],
  ['dead end', 'a sampler that gives illegal answers', { bid: (bid) => ({ ...bid, sample: () => ({ bid: 10 }) }) }],
  ['invariant', 'a broken invariant', { pointsOf: () => -50 }],
  ['secret', 'a secret event shown to everyone', { visibility: { sealed: everyone } }],
  [
    'secret',
    'a secret written to the open state',
    { bid: alsoDoing((tx, { bid }) => tx.note((open) => void Object.assign(open, { bid }))) },
  ],
  [
    'save',
    'state that a save cannot hold',
    {
      bid: alsoDoing((tx) =>
        tx.note(
          (open) => void Object.assign(open, { points: open.points + (open.seen?.size ?? 0), seen: new Set([1]) }),
        ),
      ),
    },
  ],
])('the audit reports a fault of the kind "%s" for %s', (kind, _, problem) => {
  expect(faultsWith(problem)).toContain(kind);
});

test('the audit reports a fault of the kind "stale" if questions cannot be told apart', () => {
  const spy = vi.spyOn(Match.prototype, 'questionId').mockReturnValue('always the same');
  onTestFinished(() => spy.mockRestore());
  const twice = (bid) => ({
    ...bid,
    owed: (open) => (open.sealed.length < 30 ? [{ kind: 'bid', seat: 'east', secret: true }] : []),
  });
  expect(faultsWith({ bid: twice })).toContain('stale');
});
