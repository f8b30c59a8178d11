import { expect, test } from 'vitest';
import { Random } from '#engine/random';
import { SPECTATOR } from '#engine/views';
import { FIRST_SCENARIOS } from '#games/registry';
import { SeatServer } from '#remote/seat-server';
import { now } from '#rules/fc-madness/impulse-chart';
import { sequence } from '#support/lists';
import { isRecord } from '#support/same';
import { answerOf, tableOf } from './club';

const DECISIONS = 400;
const ODD_WORDS = ['', 'nobody', 'constructor', '__proto__'];
const ODD_NUMBERS = [-1, 0, 1, 7, 33, 1e6, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];

/** The same shape with a part changed: a word, a key, a number, or the length of a list. */
function spoilt(value, random, words) {
  if (typeof value === 'string') return random.pick(random.chance(0.5) ? ODD_WORDS : words);
  if (typeof value === 'number') return random.pick(ODD_NUMBERS);
  if (typeof value === 'boolean') return !value;
  if (!isRecord(value) || Object.keys(value).length === 0) return value;
  const key = random.pick(Object.keys(value));
  if (random.chance(0.2))
    return Array.isArray(value) ? [...value, value[key]] : { ...value, [spoilt(key, random, words)]: value[key] };
  return Object.assign(structuredClone(value), { [key]: spoilt(value[key], random, words) });
}

/** FC's orders hold plans, which name ships and weapons. The others' hold only preferences. */
function plansFor({ game, match }, { kind, seat }, answer) {
  if (game.ruleset.id !== 'fc-madness') return {};
  const { turn, ships } = match.open;
  const [ship, target] = [true, false].map((isOwn) =>
    Object.keys(ships).find((id) => (ships[id].seat === seat) === isOwn),
  );
  const shots = (kind === 'fire' && answer.shots) || [{ ship, weapon: 'A', target }];
  return {
    fleetPlot: { turn, speed: 16, modes: { photon: 'overload' } },
    intent: {
      clock: now(match.open),
      ship,
      shots,
      launches: answer.launches ?? [{ ship, weapon: 'A', target }],
      landings: [ship],
    },
  };
}

test.each([...FIRST_SCENARIOS.map((id) => [id, false]), ['fc-squadron', true]])(
  '%s: no well-formed message from a phone halts the table',
  async (scenario, seatForEachShip) => {
    const table = await tableOf(scenario, { seatForEachShip });
    const { game, host, match, actor } = table;
    const random = Random.seeded(1, 1);
    const servers = new Map(host.humans.map((seat) => [seat, new SeatServer(seat, table, () => {})]));
    const words = game.referee.pieces(match.open).map(({ id }) => id);

    for (const _ of sequence(DECISIONS)) {
      if (match.result) break;
      const { asks } = actor.getSnapshot().context;
      const { question, decision } = random.pick(asks.filter(({ isOwed }) => isOwed));
      const answer = answerOf(table, match.viewAt(decision.seat), decision, 'cadet', random);
      const orders = { ...host.ordersOf(decision.seat), ...plansFor(table, decision, answer) };
      const odd = (value) => spoilt(value, random, words);
      const messages = [
        random.pick([{ type: 'undo' }, { type: 'break-in' }, { type: 'real-dice', isOn: random.chance(0.3) }]),
        ...sequence(2).map(() => ({ type: 'orders', orderChanges: odd(orders) })),
        ...sequence(5).map(() => ({ type: 'answer', question, answer: odd(answer), isSure: true })),
        { type: 'answer', question, answer, isSure: true },
      ];
      for (const message of messages.slice(random.chance(0.1) ? 0 : 1)) {
        const text = JSON.stringify(message);
        expect(() => servers.get(decision.seat).hear(JSON.parse(text)), text).not.toThrow();
        const { context } = await table.rest();
        expect(context.error, text).toBeUndefined();
        // The laptop draws these from the seat's orders, if it takes the seat back.
        for (const { decision: polled } of context.asks.filter(({ isPolled }) => isPolled))
          game.polls.row(match.view(SPECTATOR), polled, host.ordersOf(polled.seat));
      }
    }
  },
);
