import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { FIRST_SCENARIOS } from '#games/registry';
import { warningOfRuin } from '#machines/table/ruin';
import { auction, auctionRules } from '../engine/auction';

/** A bid of 9 bankrupts its side. With `isDoomed`, so does any other. */
function bankruptcy({ isDoomed = false, rollsFirst = false } = {}) {
  const bid = (usual) => ({
    ...usual,
    apply(tx, decision, answer) {
      usual.apply(tx, decision, answer);
      if (rollsFirst) tx.roll({ seat: decision.seat, count: 1, purpose: 'for credit', rule: 'auction/play' });
      if (answer.bid < 9 && !isDoomed) return;
      tx.note((open) => Object.assign(open, { result: { winner: 'north', reason: 'bankruptcy', scores: {} } }));
    },
  });
  return auction({}, auctionRules({ bid }));
}

const warning = (match, seat, bid) => warningOfRuin(match, match.submission(seat, { bid }), () => []);

test('an answer that loses at once is asked about, and trying it out changes nothing', () => {
  const match = bankruptcy();
  const { dice, position } = match;
  expect(warning(match, 'east', 9)).toBe('This ends the game at once, in victory for North.');
  expect({ dice: match.dice, position: match.position }).toEqual({ dice, position });
});

test.each([
  ['a harmless answer', bankruptcy(), 'east', 1],
  ['one that wins', bankruptcy(), 'n1', 9],
  ['one that is no worse than the usual', bankruptcy({ isDoomed: true }), 'east', 9],
  ['one that hangs on a die, which the question would foretell', bankruptcy({ rollsFirst: true }), 'east', 9],
])('%s is not', (_, match, seat, bid) => {
  expect(warning(match, seat, bid)).toBeUndefined();
});

test.each(FIRST_SCENARIOS)(
  'table/referee: in %s, removing pieces is asked about before it ends the game',
  async (id) => {
    const loaded = await loadShipped(id);
    const { pieces, remove } = loaded.game.referee;
    const match = newMatch(loaded, { seed: 1 });
    const doomed = () => pieces(match.open).filter(({ side }) => side === match.open.sides[1].id);
    while (doomed().length === 0) {
      const [decision] = match.decisions;
      match.answer(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision));
    }
    while (doomed().length > 0 && !match.result) {
      const input = { type: 'edit', edit: remove(doomed()[0].id) };
      const isAsked = warningOfRuin(match, input, pieces) !== undefined;
      expect(match.submit(input)).toBeUndefined();
      expect(isAsked).toBe(match.result !== null || doomed().length === 0);
    }
  },
);
