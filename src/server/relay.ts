import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { type FromRelay, HEARTBEAT, REFUSED, RELAY_LIMITS, ROOM, ROUTES, toRelaySchema } from '#remote/relay-protocol';
import { messageOf } from '#support/words';
import { networkAddresses, urlOf } from './addresses';
import { isFromOwnPage } from './own-page';

const CLOSE = { normal: 1000, policy: 1008, tryAgain: 1013 };

/** A phone that is so far behind has lost the network. It gets the whole view when it calls again. */
const MOST_BYTES_UNSENT = 16_000_000;

export interface PhonesAddress {
  /** Without one, every network that the computer is on. */
  host: string | undefined;
  port: number;
}

interface Room {
  table: WebSocket;
  phones: Map<number, WebSocket>;
}

function roomIn({ url = '' }: IncomingMessage, route: string): string | undefined {
  const name = url.slice(route.length);
  return url.startsWith(route) && ROOM.test(name) ? name : undefined;
}

function turnAway(socket: Duplex, status: string): void {
  socket.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
}

/** Carries text between a table and its phones. It knows no rule, and no seat: the table decides whom to believe. */
export class Relay {
  private readonly rooms = new Map<string, Room>();
  private readonly tables = new WebSocketServer({ noServer: true });
  private readonly phones: WebSocketServer;
  private listening: Promise<string[]> | undefined;
  private closing: NodeJS.Timeout | undefined;
  private phonesMet = 0;

  /** `forPhones` serves the app's files alone. It listens only while a table has invited phones. */
  constructor(
    forTable: Server,
    private readonly forPhones: Server,
    private readonly address: PhonesAddress,
    private readonly limits = RELAY_LIMITS,
  ) {
    // No browser sends a ping, and answering one would get round the limit on messages.
    this.phones = new WebSocketServer({ noServer: true, maxPayload: limits.messageBytes, autoPong: false });
    forTable.on('upgrade', (request, socket, head) => {
      const name = roomIn(request, ROUTES.table);
      if (!name || !isFromOwnPage(request)) return turnAway(socket, '403 Forbidden');
      this.tables.handleUpgrade(request, socket, head, (table) => this.openRoom(name, table));
    });
    forPhones.on('upgrade', (request, socket, head) => {
      const { origin, host } = request.headers;
      const name = roomIn(request, ROUTES.phone);
      if (!name || origin !== `http://${host}`) return turnAway(socket, '403 Forbidden');
      if (this.phones.clients.size >= limits.phones) return turnAway(socket, '503 Service Unavailable');
      this.phones.handleUpgrade(request, socket, head, (phone) => this.join(this.rooms.get(name), phone));
    });
  }

  close(): void {
    clearTimeout(this.closing);
    this.listening = undefined;
    for (const socket of [...this.phones.clients, ...this.tables.clients]) socket.terminate();
    this.forPhones.close().closeAllConnections();
  }

  private async listen(): Promise<string[]> {
    const { host, port } = this.address;
    await once(this.forPhones.listen(port, host ?? '0.0.0.0'), 'listening');
    const hosts = host && !['0.0.0.0', '::'].includes(host) ? [host] : networkAddresses();
    return hosts.map((each) => urlOf(each, (this.forPhones.address() as AddressInfo).port));
  }

  private openRoom(name: string, table: WebSocket): void {
    const room: Room = { table, phones: new Map() };
    const earlier = this.rooms.get(name);
    earlier?.table.close(REFUSED, 'Another tab has taken this game’s phones.');
    // A frozen tab never answers that, and its phones must not wait for it.
    if (earlier) sendAway(earlier);
    this.rooms.set(name, room);
    clearTimeout(this.closing);
    this.listening ??= this.listen();
    this.listening.then(
      (urls) => tell(room, { type: 'open', urls }),
      (error) => {
        this.listening = undefined;
        tell(room, { type: 'failed', reason: messageOf(error) });
      },
    );

    table.on('error', () => {});
    table.on('message', (data) => pass(room, String(data)));
    table.on('close', (code) => {
      sendAway(room);
      if (this.rooms.get(name) === room) this.rooms.delete(name);
      if (this.rooms.size > 0) return;
      clearTimeout(this.closing);
      this.closing = setTimeout(() => this.close(), code === CLOSE.normal ? 0 : this.limits.graceMs).unref();
    });
  }

  private join(room: Room | undefined, phone: WebSocket): void {
    // An oversized or broken frame is an error, after which ws closes the socket by itself.
    phone.on('error', () => {});
    if (!room) {
      phone.close(CLOSE.tryAgain);
      return;
    }
    const from = ++this.phonesMet;
    const silence = setTimeout(() => phone.terminate(), this.limits.silenceMs);
    const second = { began: performance.now(), messages: 0 };
    let hasSpoken = false;
    room.phones.set(from, phone);

    phone.on('message', (data) => {
      if (phone.readyState !== phone.OPEN) return;
      if (performance.now() - second.began >= 1000) Object.assign(second, { began: performance.now(), messages: 0 });
      if (++second.messages > this.limits.messagesPerSecond) return phone.close(CLOSE.policy, 'Too many messages.');
      const text = String(data);
      // Heartbeats alone must not hold one of the places for ever.
      hasSpoken ||= text !== HEARTBEAT;
      if (hasSpoken) silence.refresh();
      if (text === HEARTBEAT) phone.send(HEARTBEAT);
      else tell(room, { type: 'said', from, text });
    });
    phone.on('close', () => {
      clearTimeout(silence);
      room.phones.delete(from);
      tell(room, { type: 'left', from });
    });
  }
}

function sendAway({ phones }: Room): void {
  for (const phone of phones.values()) phone.close(CLOSE.tryAgain);
}

function tell({ table }: Room, message: FromRelay): void {
  table.send(JSON.stringify(message));
}

function pass({ table, phones }: Room, text: string): void {
  try {
    const message = toRelaySchema.parse(JSON.parse(text));
    const phone = phones.get(message.to);
    if ('refusal' in message) phone?.close(REFUSED, message.refusal);
    else if (phone && phone.bufferedAmount > MOST_BYTES_UNSENT) phone.terminate();
    else phone?.send(message.text);
  } catch {
    table.close(CLOSE.policy);
  }
}
