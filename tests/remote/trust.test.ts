import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { STALE } from '#engine/refusals';
import { keepsSecrets } from '#engine/views';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { FIRST_SCENARIOS } from '#games/registry';
import { ALLOWANCE } from '#remote/allowance';
import { newSecret } from '#remote/invitation';
import { REFUSED, RELAY_LIMITS, ROUTES } from '#remote/relay-protocol';
import { REFUSALS } from '#remote/room';
import { MOST_ORDERS_BYTES } from '#remote/seat-server';
import { CARD_SORTS } from '#rules/fc-madness/cards/deck';
import { sequence, unique } from '#support/lists';
import { dial } from '../server/relaying';
import { clubOf } from './club';

const refusedAs = (reason) => ({ code: REFUSED, reason });

const setting = (...ways) => ways.map((fields) => (answer) => ({ ...answer, ...fields }));
const stationing =
  (fields) =>
  ({ stations }) => ({ stations: stations.map((each) => ({ ...each, ...fields })) });
const duel = { scenario: 'fc-duel', keeper: 'concord', kind: 'plot' };
const picket = { scenario: 'flashpoint-picket', keeper: 'regency', kind: 'deploy' };
const isLateInTurn = ({ open }) => open.impulse >= 16;

/** Two ways to give one sealed answer, and how far play can go before the rules show the difference. */
const SECRETS = [
  {
    secret: 'a speed',
    ...duel,
    ways: setting({ speed: 4 }, { speed: 12 }),
    until: ({ decisions }) => decisions.length === 1,
  },
  { secret: 'a firing mode', ...duel, ways: setting({ modes: {} }, { modes: { A: 'overload' } }), until: isLateInTurn },
  {
    secret: 'a hand',
    ...duel,
    ways: setting({ hand: [CARD_SORTS[0]] }, { hand: [CARD_SORTS[1]] }),
    until: isLateInTurn,
  },
  {
    secret: 'a station',
    ...picket,
    ways: [{ heading: 'NE' }, { heading: 'SW' }].map(stationing),
    until: ({ decisions }) => decisions[0].kind === 'scan',
  },
];

describe('table/secrets: a phone is sent only its side’s view', () => {
  /** Both phones give the usual answers. At each stop the watcher also reloads, and tries the keeper's question. */
  async function record({ scenario, keeper, kind, until }, way) {
    const { match, seatAll, call, say } = await clubOf(scenario);
    const phones = await seatAll();
    const keepers = phones.find(({ seat }) => seat === keeper);
    const watchers = phones.filter((phone) => phone !== keepers);
    while (!until(match)) {
      const phone = [keepers, watchers.at(-1)].find(({ status }) => status.ask?.isOwed);
      const { question, decision } = phone.status.ask;
      const usual = match.question.suggest(phone.view, decision);
      const answer = phone === keepers && decision.kind === kind ? way(usual) : usual;
      if (phone === keepers) await say(watchers.at(-1), { type: 'answer', question, answer });
      await say(phone, { type: 'answer', question, answer, isSure: true });
      expect(keepers.objections).toEqual([]);
      watchers.push(await call(watchers[0].hello));
    }
    return { watched: watchers.flatMap(({ traffic }) => traffic), kept: keepers.view.secrets };
  }

  test.each(SECRETS)('$scenario: its whole traffic is the same whatever the enemy chose as $secret', async (game) => {
    const [one, other] = [await record(game, game.ways[0]), await record(game, game.ways[1])];
    expect(one.kept).not.toEqual(other.kept);
    expect(one.watched).toEqual(other.watched);
  });

  test('every game with secrets is among those', async () => {
    const all = await Promise.all(FIRST_SCENARIOS.map(loadShipped));
    const secretive = all.filter((loaded) => keepsSecrets(newMatch(loaded, {}).position.game));
    expect(secretive.map(({ scenario }) => scenario.id)).toEqual(unique(SECRETS.map(({ scenario }) => scenario)));
  });
});

describe('refused, while play goes on', () => {
  /** Two phones are about to plot. Nothing that happens in `trouble` may reach the match or stop them. */
  function whileTwoPlot(title, trouble) {
    test(title, async () => {
      const club = await clubOf('fc-duel', { limits: {} });
      const phones = await club.seatAll();
      const [concord, talon] = phones;
      const returning = await trouble({ ...club, concord, talon });
      await club.settle();
      expect(club.match.history.entries).toHaveLength(1);
      for (const phone of [concord, returning ?? talon]) await club.say(phone, club.replyOf(phone));
      expect(club.match.open.impulse).toBeGreaterThan(0);
    });
  }

  async function expectTurnedAway(phone, reason) {
    expect(await phone.closed).toEqual(refusedAs(reason));
    expect(phone.traffic).toEqual([]);
  }

  whileTwoPlot(
    'a used claim, with a token of the caller’s own or of another seat',
    async ({ call, concord, talon }) => {
      for (const token of [newSecret(), concord.hello.token])
        await expectTurnedAway(await call({ ...talon.hello, token }), REFUSALS.used);
    },
  );

  whileTwoPlot('a claim that was never issued', async ({ call, talon }) => {
    await expectTurnedAway(await call({ ...talon.hello, claim: newSecret() }), REFUSALS.unknown);
  });

  whileTwoPlot('a withdrawn token, and a withdrawn code', async ({ room, call, scan, talon }) => {
    room.takeBack('talon');
    expect(await talon.closed).toEqual(refusedAs(REFUSALS.unknown));
    const unused = { ...talon.hello, claim: room.invitation.seats.talon.claim };
    room.takeBack('talon');
    for (const hello of [talon.hello, unused]) await expectTurnedAway(await call(hello), REFUSALS.unknown);
    return scan('talon');
  });

  whileTwoPlot('an answer from a phone with no seat', async ({ call, replyOf, talon }) => {
    await expectTurnedAway(await call(replyOf(talon)), REFUSALS.malformed);
  });

  whileTwoPlot('an answer for another seat, with no word of whether it was legal', async (club) => {
    const reply = club.replyOf(club.concord);
    await club.say(club.talon, reply, { ...reply, answer: { speed: 32, load: ['Z'] } });
    expect(club.talon.objections.map(({ refusal }) => refusal)).toEqual([STALE, STALE]);
  });

  whileTwoPlot('a foreign Origin, on either port', async ({ url, phonesUrl, room }) => {
    for (const [server, route, otherPort] of [
      [url, ROUTES.table, phonesUrl],
      [phonesUrl, ROUTES.phone, url],
    ]) {
      for (const origin of ['http://elsewhere.test', 'null', new URL(otherPort).origin]) {
        const [error] = await once(dial(server, route + room.invitation.room, { origin }), 'error');
        expect(error.message).toContain('403');
      }
    }
  });

  const nested = '['.repeat(30_000) + ']'.repeat(30_000);
  for (const [title, text] of Object.entries({
    'text that is not JSON': '{"type":',
    'a null': 'null',
    'an unknown kind of message': '{"type":"concede"}',
    'a message that names a seat': '{"type":"undo","seat":"concord"}',
    'an answer that is nested without end': `{"type":"answer","question":"talon-0","answer":${nested}}`,
  })) {
    whileTwoPlot(title, async ({ call, talon }) => {
      talon.send(text);
      expect(await talon.closed).toEqual(refusedAs(REFUSALS.malformed));
      return call(talon.hello);
    });
  }

  whileTwoPlot('an oversized message', async ({ call, replyOf, talon }) => {
    talon.send(JSON.stringify(replyOf(talon)).padEnd(RELAY_LIMITS.messageBytes + 1));
    expect((await talon.closed).code).toBe(1009);
    return call(talon.hello);
  });

  whileTwoPlot('a flood', async ({ call, talon }) => {
    for (const _ of sequence(10 * RELAY_LIMITS.messagesPerSecond)) talon.send({ type: 'orders', orderChanges: {} });
    expect(await talon.closed).toEqual({ code: 1008, reason: 'Too many messages.' });
    return call(talon.hello);
  });
});

describe('a phone cannot fill the save', () => {
  test('one that answers and undoes without end loses its seat, though it calls again in between', async () => {
    const { match, host, scan, call, say, replyOf, log } = await clubOf('fc-duel');
    let phone = await scan('talon');
    const { answer } = replyOf(phone);
    for (let round = 1; round <= ALLOWANCE.messages && host.onPhones.length > 0; round++) {
      if (round === 100) phone = await call(phone.hello);
      await say(phone, { type: 'answer', question: phone.status.ask.question, answer });
      await say(phone, { type: 'undo' });
    }
    expect(await phone.closed).toEqual(refusedAs(REFUSALS.excess));
    expect(match.history.entries).toHaveLength(1 + ALLOWANCE.messages);
    expect(log()).toContain('The laptop takes back the seat of Talon.');
  });

  test('long answers use up the allowance sooner', async () => {
    const { match, host, scan, say } = await clubOf('fc-duel');
    const phone = await scan('talon');
    for (const _ of sequence(20)) {
      const answer = { speed: 0, load: Array(15_000).fill('A') };
      await say(phone, { type: 'answer', question: phone.status.ask.question, answer }, { type: 'undo' });
    }
    expect(host.onPhones).toEqual([]);
    expect(JSON.stringify(match.history.entries).length).toBeLessThan(2 * ALLOWANCE.answerBytes);
  });

  test('standing orders cannot be swollen field by field', async () => {
    const { host, scan, say } = await clubOf('fc-duel');
    const phone = await scan('talon');
    const long = 'x'.repeat(MOST_ORDERS_BYTES * 0.6);
    const changes = [{ courses: { [long]: [] } }, { seen: { clock: 0, shots: 0, seekers: [long] } }, { [long]: 1 }];
    await say(phone, ...changes.map((orderChanges) => ({ type: 'orders', orderChanges })));
    expect(host.ordersOf('talon')).toMatchObject({ ...changes[0], seen: { seekers: [] } });
    expect(JSON.stringify(host.ordersOf('talon')).length).toBeLessThan(MOST_ORDERS_BYTES);
  });
});
