import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { Host } from '#machines/table/host';
import { askedAtScreen } from '#machines/table/screen';
import { tableMachine } from '#machines/table/table';
import { NEW_TABLE } from '#machines/table/table-state';
import { rewind, undo } from '#machines/table/undoing';
import { auction, auctionRules, bidding } from '../engine/auction';

/** A seat's orders are the answer that it gives to every parry, or null. */
const STANDING = {
  initial: null,
  answer: (orders, _view, { kind }) => (kind === 'parry' && orders) || undefined,
  after: (orders) => orders,
  breakIn: () => null,
  halt: () => null,
};

function table(match, state = {}, picture = { catchUp: async () => {} }) {
  const saves = [];
  const host = new Host(
    match,
    { standingOrders: STANDING },
    { openHands: false, players: {}, orders: {}, halted: false, ...state },
    () => saves.push(match.history.entries.length),
  );
  const actor = createActor(tableMachine, { input: { host, picture } }).start();
  const panels = () => askedAtScreen(actor.getSnapshot().context).panels;
  const rest = async () => {
    const { value } = await waitFor(actor, (now) => !['playback', 'applying'].includes(now.value.play));
    const where = { away: 'inTheOpen', down: 'curtainDown', lifted: 'behindCurtain' }[value.curtain];
    return value.play === 'asking' ? `${where} ${panels().map(({ decision }) => decision.seat)}` : value.play;
  };
  const send = (event) => {
    actor.send(event);
    return rest();
  };
  const questionOf = (seat) => actor.getSnapshot().context.asks.find(({ decision }) => decision.seat === seat).question;
  const answer = async (seat, given, orders) => {
    await rest();
    return send({ type: 'REPLY', question: questionOf(seat), answer: given, orders });
  };
  const lift = () => send({ type: 'LIFT_CURTAIN', question: panels()[0].question });
  return { actor, questionOf, host, saves, rest, send, answer, lift };
}

test('team-mates share one curtain, which comes down between sides, and every answer is saved', async () => {
  const { rest, lift, answer, saves, host } = table(auction());
  expect(await rest()).toBe('curtainDown n1,n2');
  expect(await lift()).toBe('behindCurtain n1,n2');
  expect(await answer('n2', { bid: 1 })).toBe('behindCurtain n1');
  expect(await answer('n1', { bid: 1 })).toBe('curtainDown east');
  expect([saves, host.screenViewer]).toEqual([[2, 3], []]);
});

test('one visit behind the curtain takes all of a player’s secret choices that nothing public separates', async () => {
  const twice = (bid) => ({
    ...bid,
    owed: (open) => (open.sealed.length < 2 ? [{ kind: 'bid', seat: 'east', secret: true }] : bid.owed(open)),
  });
  const { rest, lift, answer } = table(auction({}, auctionRules({ bid: twice })));
  await rest();
  await lift();
  expect(await answer('east', { bid: 1 })).toBe('behindCurtain east');
  expect(await answer('east', { bid: 1 })).toBe('curtainDown n1,n2');
});

test.each([
  ['with open hands', { openHands: true }, ['north', 'east', 'west']],
  ['when only one side is played by people', { players: { east: 'random', west: 'random' } }, ['north']],
])('there is no curtain %s', async (_, state, viewer) => {
  const { rest, host } = table(auction(), state);
  expect([await rest(), host.screenViewer]).toEqual(['inTheOpen n1,n2', viewer]);
});

test('a game that keeps no secrets is played with open hands', () => {
  const { position, open } = auction();
  const game = { ...position.game, secrets: { north: null, east: null, west: null } };
  const host = new Host(
    { position: { ...position, game }, open },
    { standingOrders: STANDING },
    { openHands: false, players: {} },
  );
  expect(host.screenViewer).toEqual(['north', 'east', 'west']);
});

test('a standing order answers for its seat, and is recorded as such', async () => {
  const match = bidding(auction());
  const { answer } = table(match, { orders: { west: { yes: true } } });
  expect(await answer('east', { yes: true })).toBe('curtainDown n1,n2');
  expect(match.history.entries.at(-1).input).toMatchObject({ seat: 'west', by: 'orders' });
});

test('a standing order waits for the picture, so a break-in lands on the step being shown', async () => {
  const match = bidding(auction());
  match.answer('east', { yes: true });
  const beats = [];
  const picture = { catchUp: () => new Promise((finish) => beats.push(finish)) };
  const { actor, rest } = table(match, { orders: { west: { yes: true } } }, picture);
  actor.send({ type: 'BREAK_IN', seat: 'west' });
  beats[0]();
  expect(await rest()).toBe('inTheOpen west');
});

test('table/undo: one player’s undo asks that player again, and leaves another’s orders as they were', async () => {
  const { answer, send, host } = table(bidding(auction()), { orders: { west: { yes: true } } });
  await answer('east', { yes: true }, { yes: false });
  expect(await send({ type: 'UNDO' })).toBe('inTheOpen east');
  expect(host.state.orders).toEqual({ west: { yes: true } });
  expect(await answer('east', { yes: true })).toBe('curtainDown n1,n2');
});

test('table/undo: orders that were used up come back, and a preference changed since then stays', async () => {
  const orders = {
    ...STANDING,
    initial: {},
    answer: ({ plan }) => plan,
    after: (own) => ({ ...own, plan: undefined }),
  };
  const match = bidding(auction());
  const host = new Host(match, { standingOrders: orders }, { ...NEW_TABLE, orders: { west: { plan: { yes: true } } } });
  host.submit(match.submission('east', { yes: true }));
  host.submit(host.automaticInput());
  host.setOrders('west', { ...host.ordersOf('west'), isCareful: true });
  undo(host);
  expect(host.ordersOf('west')).toEqual({ plan: { yes: true }, isCareful: true });
});

/** West's plan is used up by its parry, and then the referee makes 30 edits. */
function longAfterAPlan() {
  const orders = { ...STANDING, initial: {}, answer: ({ plan }) => plan, after: () => ({}), halt: () => ({}) };
  const match = bidding(auction());
  const host = new Host(match, { standingOrders: orders }, { ...NEW_TABLE, orders: { west: { plan: { yes: true } } } });
  host.submit(match.submission('east', { yes: true }));
  const beforeTheParry = match.history.line.at(-1);
  host.submit(host.automaticInput());
  for (let points = 0; points < 30; points++) host.submit({ type: 'edit', edit: { points } });
  return { host, beforeTheParry };
}

test('table/undo: a plan comes back however far the game is taken back, and only changes are stored', () => {
  const { host } = longAfterAPlan();
  expect(host.match.history.entries.filter(({ orders }) => orders)).toHaveLength(3);
  for (let edits = 0; edits < 30; edits++) undo(host);
  expect(host.ordersOf('west')).toEqual({});
  undo(host);
  expect(host.ordersOf('west')).toEqual({ plan: { yes: true } });
});

test('table/undo: a rewind to before an automatic answer brings its plan back, and waits for a person', () => {
  const { host, beforeTheParry } = longAfterAPlan();
  rewind(host, beforeTheParry);
  expect(host.ordersOf('west')).toEqual({ plan: { yes: true } });
  expect(host.automaticInput()).toBeUndefined();
});

test('table/turn: a press meant for one curtain cannot lift the next', async () => {
  const { questionOf, rest, send, lift, answer } = table(auction());
  await rest();
  const question = questionOf('n1');
  await lift();
  for (const seat of ['n1', 'n2']) await answer(seat, { bid: 1 });
  expect(await send({ type: 'LIFT_CURTAIN', question })).toBe('curtainDown east');
});

test('real dice are a step of the table', async () => {
  const { actor, answer } = table(bidding(auction({ typedBy: ['east'] })), { orders: { west: { yes: false } } });
  expect(await answer('east', { yes: true })).toBe('inTheOpen east');
  expect(actor.getSnapshot().context.asks).toMatchObject([{ decision: { kind: 'dice' } }]);
});

test('after a standing order runs into an error, a reload asks the player instead of looping', async () => {
  const pointsOf = () => {
    throw new Error('A bad table');
  };
  const match = bidding(auction({ script: [6] }, auctionRules({ pointsOf })));
  const { answer, actor, host } = table(match, { orders: { west: { yes: false } } });
  expect(await answer('east', { yes: true })).toBe('fault');
  expect(actor.getSnapshot().context.error).toBe('A bad table');
  expect(await table(match, host.state).rest()).toBe('inTheOpen west');
});

test('computer players finish a game by themselves', async () => {
  const players = { n1: 'random', n2: 'random', east: 'random', west: 'random' };
  expect(await table(auction(), { players }).rest()).toBe('over');
});

test('nothing is answered for anyone while the referee has the table', async () => {
  const { actor, rest, send, host } = table(auction(), {
    players: { n1: 'random', n2: 'random', east: 'random', west: 'random' },
  });
  actor.send({ type: 'REFEREE', isCalled: true });
  expect(await rest()).toBe('refereeing');
  expect(host.match.history.entries).toHaveLength(1);
  expect(await send({ type: 'REFEREE', isCalled: false })).toBe('over');
});

test('on a mirrored screen even a lone side gets the curtain, until the hands are opened', async () => {
  const { rest, send } = table(auction(), { players: { n1: 'random', n2: 'random', west: 'random' } });
  expect(await rest()).toBe('inTheOpen east');
  expect(await send({ type: 'ARRANGE', changes: { isMirrored: true } })).toBe('curtainDown east');
  expect(await send({ type: 'ARRANGE', changes: { openHands: true } })).toBe('inTheOpen east');
});

test('after a rewind to a computer player’s decision, the computer makes it', async () => {
  const { rest, send, host } = table(auction(), { players: { n1: 'random', n2: 'random', west: 'random' } });
  await rest();
  expect(await send({ type: 'REWIND', to: 0 })).toBe('inTheOpen east');
  expect(host.match.history.entries.at(-1).input).toMatchObject({ by: 'computer' });
});

test('thinking time is saved with the game, and each turn starts it afresh', () => {
  const { host, saves } = table(auction());
  host.setTimeSpent('n1', 'Turn 1', 5000);
  host.setTimeSpent('n2', 'Turn 1', 700);
  const reopened = table(auction(), JSON.parse(JSON.stringify(host.state))).host;
  const spent = (turn) => ['n1', 'n2', 'east'].map((seat) => reopened.timeSpent(seat, turn));
  expect([saves.length, spent('Turn 1'), spent('Turn 2')]).toEqual([2, [5000, 700, 0], [0, 0, 0]]);

  reopened.setTimeSpent('n2', 'Turn 2', 40);
  expect(spent('Turn 2')).toEqual([0, 40, 0]);
});
