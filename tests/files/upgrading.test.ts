import { expect, test } from 'vitest';
import { Match } from '#engine/match';
import { saveOf } from '#files/save-file';
import { upgradeSave } from '#files/upgrading';
import { askedOf, auction, auctionRules, bidding, eventsOf, striking } from '../engine/auction';

const withOpen =
  (change) =>
  ({ step, game }) => ({ step, game: { ...game, open: change(game.open) } });

/** Two fields become one object, which no rewriting of paths could do for a change to only one of them. */
const TALLY = {
  position: withOpen(({ points, strikes, ...open }) => ({
    ...open,
    tally: { points, each: strikes && points / strikes },
  })),
  event: (event) => (event.type === 'scored' ? { ...event, type: 'tallied' } : event),
  standingOrders: (orders) => ({ parries: orders.yes }),
};
const RENAMED_STEP = { position: ({ step, game }) => ({ step: step === 'bid' ? 'offer' : step, game }) };
const RENAMED_ANSWER = { input: ({ bid, ...answer }) => (bid === undefined ? answer : { offer: bid }) };

const rulesWith = (...upgrades) => ({
  ...auctionRules({ visibility: { tallied: (event) => event } }),
  format: { upgrades },
});

/** Two strikes, for 5 and 7 points, with a third between them that is taken back. */
function oldSave() {
  const match = striking(striking(auction({ script: [4, 2, 3, 6, 6, 6, 5, 3, 4] })));
  match.undo();
  match.answer('west', { yes: false });
  const orders = { west: { yes: true } };
  match.history.entry(3).orders = orders;
  return JSON.parse(JSON.stringify(saveOf(match, { orders })));
}

test('every position, event and standing order of a save is upgraded, those that an undo took back too', () => {
  const rules = rulesWith(TALLY);
  const { setup, entries, table, gameVersion } = JSON.parse(JSON.stringify(upgradeSave(oldSave(), rules)));
  const match = new Match(rules, setup, entries);
  const tallies = match
    .seenEvents([])
    .flatMap(({ event, after }) => (event.type === 'tallied' ? after.open.tally : []));
  expect(tallies).toEqual([
    { points: 5, each: 5 },
    { points: 17, each: 8.5 },
    { points: 12, each: 6 },
  ]);
  expect(JSON.stringify(entries)).not.toContain('strikes');
  const orders = { west: { parries: true } };
  expect({ gameVersion, table }).toEqual({ gameVersion: 2, table: { orders } });
  expect(entries[3].orders).toEqual(orders);
});

test('upgrades run in order from the save’s own version, on steps and answers too', () => {
  const { setup, entries, gameVersion } = upgradeSave(
    { ...oldSave(), gameVersion: 2 },
    rulesWith(TALLY, RENAMED_STEP, RENAMED_ANSWER),
  );
  expect({ gameVersion, start: setup.start.step, end: entries.at(-1).step }).toEqual({
    gameVersion: 4,
    start: 'offer',
    end: 'offer',
  });
  expect(entries[1].input.answer).toEqual({ offer: 1 });
  expect(setup.start.game.open.tally).toBeUndefined();
});

test('an upgraded game that waited for dice goes on', () => {
  const waiting = bidding(auction({ typedBy: ['east'] }));
  waiting.answer('east', { yes: true });
  waiting.answer('west', { yes: false });
  waiting.answer('east', { faces: [4] });
  const rules = rulesWith({ position: withOpen((open) => ({ ...open, points: open.points + 100 })) });
  const { setup, entries } = upgradeSave(saveOf(waiting), rules);
  const match = new Match(rules, setup, entries);
  expect(askedOf(match)).toEqual(['dice east']);
  match.answer('east', { faces: [1, 2] });
  expect(match.open.points).toBe(103);
  expect(eventsOf(match).filter(({ type }) => type === 'rolled')).toHaveLength(1);
});
