import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { QUICK_PLAYERS } from '#engine/players';
import { Random } from '#engine/random';
import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import { transcriptOf } from '#kit/transcript';
import { Host } from '#machines/table/host';
import { tableMachine } from '#machines/table/table';
import { NEW_TABLE } from '#machines/table/table-state';
import { invite, newSecret } from '#remote/invitation';
import { Packer } from '#remote/packing';
import { HEARTBEAT, ROUTES } from '#remote/relay-protocol';
import { Room } from '#remote/room';
import { withSeatForEachShip } from '../games/seat-for-each-ship';
import { dial, nextFrom, relaying } from '../server/relaying';

/** The table's machine with no screen. */
export async function tableOf(scenario, { seatForEachShip = false, players = {}, seed = 1 } = {}) {
  const shipped = await loadShipped(scenario);
  const loaded = seatForEachShip ? withSeatForEachShip(shipped) : shipped;
  const { game } = loaded;
  const match = newMatch(loaded, { seed });
  const host = new Host(match, game, { ...NEW_TABLE, players });
  const actor = createActor(tableMachine, { input: { host, picture: { catchUp: async () => {} } } }).start();
  onTestFinished(() => void actor.stop());
  const rewindsAsked = [];
  const rest = () => waitFor(actor, ({ value }) => !['playback', 'applying'].includes(value.play));
  await rest();
  return { game, match, host, actor, rest, rewindsAsked, onRewindAsked: (seat) => rewindsAsked.push(seat) };
}

/** What a computer player would answer, given only this view. */
export function answerOf({ game, match }, view, decision, player = 'captain', random = Random.seeded(1, 1)) {
  return QUICK_PLAYERS[player]({ question: match.question, view, decision, random, captain: game.captain });
}

class Phone {
  /** Every text that the table has sent it. */
  traffic = [];
  objections = [];
  seenEvents = [];
  packer = new Packer();

  constructor(socket, hello) {
    Object.assign(this, { socket, hello, closed: socket.closed });
    socket.on('message', (data) => (String(data) === HEARTBEAT ? this.onBeat() : this.hear(String(data))));
  }

  hear(text) {
    const message = JSON.parse(text);
    this.traffic.push(text);
    if (message.type === 'seat') this.seat = message.seat;
    // As on the page, a question is answered from the view that came before its status.
    else if (message.type === 'status') [this.status, this.view] = [message.status, this.latestView];
    else if (message.type === 'update') {
      const { retold, view = retold.view, seenEvents = [] } = this.packer.unpack(message.update);
      this.latestView = view;
      this.seenEvents.push(...seenEvents);
    } else this.objections.push(message);
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Resolves once all that was on its way, in either direction, has arrived. */
  drain() {
    this.send(HEARTBEAT);
    return Promise.race([this.closed, new Promise((echoed) => Object.assign(this, { onBeat: echoed }))]);
  }
}

/** A table with its room and a relay. A test is faster than a thumb, so it may send at any rate unless it says otherwise. */
export async function clubOf(scenario, { limits = { messagesPerSecond: Infinity }, ...choices } = {}) {
  const table = await tableOf(scenario, choices);
  const { url } = await relaying(limits);
  const invitation = invite(table.host.humans);
  const socket = dial(url, ROUTES.table + invitation.room);
  const [phonesUrl] = (await nextFrom(socket)).urls;
  const room = new Room(
    table,
    invitation,
    (message) => socket.send(JSON.stringify(message)),
    () => {},
  );
  socket.on('message', (data) => room.hear(JSON.parse(data)));
  table.actor.subscribe(() => room.publish());
  const phones = [];

  async function settle() {
    const drainPhones = () => Promise.all(phones.map((phone) => phone.drain()));
    const drainTable = () => Promise.all([once(socket, 'pong'), socket.ping()]);
    for (const step of [drainPhones, drainTable, table.rest, drainTable, drainPhones]) await step();
  }

  async function say(phone, ...messages) {
    for (const message of messages) phone.send(message);
    await settle();
  }

  async function call(hello) {
    const phone = new Phone(dial(phonesUrl, ROUTES.phone + invitation.room), hello);
    await once(phone.socket, 'open');
    phones.push(phone);
    if (hello) await say(phone, hello);
    return phone;
  }

  const scan = (seat) => call({ type: 'hello', claim: room.invitation.seats[seat].claim, token: newSecret() });

  async function seatAll(seats = table.host.humans) {
    const seated = [];
    for (const seat of seats) seated.push(await scan(seat));
    return seated;
  }

  /** The message with which a phone would answer its open question. */
  function replyOf({ view, status: { ask } }, player, random) {
    const answer = answerOf(table, view, ask.decision, player, random);
    return { type: 'answer', question: ask.question, answer, isSure: true };
  }

  const log = () => transcriptOf(table.game, table.match, []).log.map(({ text }) => text);
  return { ...table, room, url, phonesUrl, settle, say, call, scan, seatAll, replyOf, log };
}
