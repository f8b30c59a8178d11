import { setup } from 'xstate';
import * as z from 'zod';
import { Match } from '#engine/match';
import { rosterOf } from '#engine/scenario';
import { setupParts, stepsOf } from '#engine/steps';
import { everyone, ownSideOnly } from '#engine/views';
import { lowestBy } from '#support/choosing';

// A tiny game for testing the engine. Four seats on three sides bid in secret; the highest bidder may
// strike, which the next seat may interrupt; a strike is one die to hit and, on 4 or more, two for points.

const { guardsFrom, actionsFrom } = setupParts();
const { ask, act, fork, phase, end, sequence } = stepsOf();
const rule = 'auction/play';
const sideOf = (open, seat) => open.seats.find(({ id }) => id === seat).side;

const bid = {
  answer: z.strictObject({ bid: z.int() }),
  owed: (open) =>
    open.seats.filter(({ id }) => !open.sealed.includes(id)).map(({ id }) => ({ kind: 'bid', seat: id, secret: true })),
  refuse: (_view, _decision, answer) => (answer.bid > 9 ? { rule, reason: 'The highest bid is 9.' } : undefined),
  suggest: () => ({ bid: 0 }),
  sample: (_view, _decision, random) => ({ bid: random.int(0, 9) }),
  apply(tx, { seat }, answer) {
    const side = sideOf(tx.open, seat);
    tx.announce({ type: 'sealed', rule, side, ...answer }, (open, secrets) => {
      open.sealed.push(seat);
      secrets[side][seat] = answer.bid;
    });
  },
};

const yesOrNo = (kind, seatOf) => ({
  answer: z.strictObject({ yes: z.boolean() }),
  owed: (open) => (open[kind] === null ? [{ kind, seat: seatOf(open) }] : []),
  options: () => [{ yes: false }, { yes: true }],
  refuse: () => undefined,
  suggest: () => ({ yes: false }),
  sample: (_view, _decision, random) => ({ yes: random.chance(0.5) }),
  isPass: ({ yes }) => !yes,
  apply: (tx, _decision, { yes }) =>
    tx.note((open) => {
      open[kind] = yes;
    }),
});

function reveal(tx) {
  const [{ id: leader }] = lowestBy(tx.open.seats, ({ id, side }) => -tx.secrets[side][id]);
  tx.announce({ type: 'revealed', rule, leader, reveals: true }, (open) => {
    open.leader = leader;
  });
}

const strikeFor = (pointsOf) => (tx) => {
  const seat = tx.open.leader;
  const [die] = tx.roll({ seat, count: 1, purpose: 'to hit', rule });
  tx.announce({ type: 'rolled', rule, die }, (open) => {
    open.strikes += 1;
  });
  if (die < 4) return;
  const points = pointsOf(tx.roll({ seat, count: 2, purpose: 'for points', rule }));
  tx.announce({ type: 'scored', rule, points }, (open) => {
    open.points += points;
  });
};

const nextRound = (tx) =>
  tx.note((open) => {
    Object.assign(open, { round: open.round + 1, sealed: [], strike: null, parry: null });
  });

const finish = (tx) =>
  tx.note((open) => {
    open.result ??= { winner: null, reason: 'turn limit', scores: {} };
  });

const isOver = (open) => open.round > 3 || open.result !== null;

/** `pointsOf` stands for a rule that may be corrected, and `names` for a renaming of states. */
export function auctionRules({
  pointsOf = ([first, second]) => first + second,
  names = ['round', 'bids'],
  ...overrides
} = {}) {
  const nextSeat = ({ seats, leader }) => seats[(seats.findIndex(({ id }) => id === leader) + 1) % seats.length].id;
  const branch = (id, guard, target) => fork({ id, title: id }, { guard, target }, { target: 'next' });
  const parts = {
    guards: guardsFrom({ isOver, strikes: (open) => open.strike, isUnparried: (open) => !open.parry }),
    actions: actionsFrom({ reveal, strike: strikeFor(pointsOf), nextRound, finish: overrides.finish ?? finish }),
  };
  return {
    id: 'auction',
    format: { upgrades: [] },
    catalogue: [{ id: rule, title: 'Play', text: 'Bid, then strike.', origin: 'house' }],
    machine: setup(parts).createMachine(
      sequence('auction', {
        [names[0]]: phase(
          { id: 'round', title: 'Round', always: { guard: 'isOver', target: '#finish' } },
          {
            [names[1]]: ask({ id: 'bid', title: 'Bids', question: overrides.bid?.(bid) ?? bid, target: 'reveal' }),
            reveal: act({ id: 'reveal', title: 'Reveal', action: 'reveal', target: 'declare' }),
            declare: ask({
              id: 'strike',
              title: 'Strike?',
              question: yesOrNo('strike', (open) => open.leader),
              target: 'declared',
            }),
            declared: branch('declared', 'strikes', 'interrupt'),
            interrupt: ask({ id: 'parry', title: 'Parry?', question: yesOrNo('parry', nextSeat), target: 'unparried' }),
            unparried: branch('unparried', 'isUnparried', 'roll'),
            roll: act({ id: 'roll', title: 'Roll', action: 'strike', target: 'next' }),
            next: act({ id: 'next', title: 'Next round', action: 'nextRound', target: names[1] }),
          },
        ),
        finish: act({ id: 'finish', title: 'Finish', action: 'finish', target: 'over' }),
        over: end({ id: 'over', title: 'Over' }),
      }),
    ),
    visibility: {
      sealed: ownSideOnly,
      revealed: everyone,
      rolled: everyone,
      scored: everyone,
      ...overrides.visibility,
    },
    edits: {
      schema: z.strictObject({ points: z.int() }),
      refuse: () => undefined,
      apply: (tx, { points }) =>
        tx.note((open) => {
          open.points = points;
        }),
      sample: (_open, random) => ({ points: random.int(-2, 9) }),
    },
    concede: finish,
    stop: finish,
    violations: ({ open }) => (open.points < 0 ? ['Points cannot be negative.'] : []),
    disguise: ({ secrets }, side, random) =>
      Object.fromEntries(Object.keys(secrets[side]).map((seat) => [seat, random.int(0, 9)])),
  };
}

export const SIDES = [
  { id: 'north', name: 'North', seats: ['n1', 'n2'].map((id) => ({ id, name: id })) },
  { id: 'east', name: 'East' },
  { id: 'west', name: 'West' },
];

export function auctionStart() {
  const open = {
    ...rosterOf(SIDES),
    round: 1,
    sealed: [],
    leader: null,
    strike: null,
    parry: null,
    strikes: 0,
    points: 0,
  };
  return { step: 'bid', game: { open, secrets: { north: {}, east: {}, west: {} } } };
}

export function auction(dice = {}, rules = auctionRules()) {
  const scenario = { id: 'auction', title: 'Auction' };
  return new Match(rules, {
    ruleset: 'auction',
    scenario,
    dice: { seed: 1, script: [], typedBy: [], ...dice },
    start: auctionStart(),
  });
}

/** East wins the bidding. */
export function bidding(match) {
  for (const { seat } of match.decisions) match.answer(seat, { bid: seat === 'east' ? 5 : 1 });
  return match;
}

/** East strikes, and West lets it. */
export function striking(match) {
  bidding(match).answer('east', { yes: true });
  match.answer('west', { yes: false });
  return match;
}

export function reloaded(match, rules = match.ruleset) {
  const { setup, entries } = JSON.parse(JSON.stringify({ setup: match.setup, entries: match.history.entries }));
  return new Match(rules, setup, entries);
}

export const eventsOf = (match, viewer = []) => match.seenEvents(viewer).map(({ event }) => event);
export const askedOf = (match) => match.decisions.map(({ kind, seat }) => `${kind} ${seat}`);
