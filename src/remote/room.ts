import type { SeatId } from '#engine/contract';
import { getOrCreate } from '#support/lookup';
import { Allowance } from './allowance';
import { type Invitation, invite, newSecret } from './invitation';
import { type PhoneMessage, phoneMessageSchema, type TableMessage } from './messages';
import type { FromRelay, ToRelay } from './relay-protocol';
import { SeatServer, type TableParts } from './seat-server';

export const REFUSALS = {
  unknown: 'This link has been withdrawn. Ask for a new code.',
  used: 'Another phone has used this code. Ask for a new one.',
  malformed: 'The table could not read this phone’s message. Reload the page, or scan the code again.',
  excess: 'This phone has sent too much in one turn, so the laptop has its seat.',
  elsewhere: 'This seat is now open in another window.',
};

const seatsOnPhones = (invitation: Invitation | undefined): SeatId[] =>
  Object.entries(invitation?.seats ?? {}).flatMap(([seat, { token }]) => (token ? seat : []));

/** Admits phones to their seats. A seat outlives its socket: it stays with the token until the table takes it back. */
export class Room {
  private readonly servers = new Map<number, SeatServer>();
  private readonly allowances = new Map<SeatId, Allowance>();
  /** How long the history was when each seat last asked for a rewind. */
  private readonly lastAsked = new Map<SeatId, number>();

  constructor(
    private readonly table: TableParts,
    public invitation: Invitation,
    private readonly send: (message: ToRelay) => void,
    private readonly onChange: () => void,
  ) {
    table.host.onPhones = seatsOnPhones(invitation);
  }

  isConnected(seat: SeatId): boolean {
    return [...this.servers.values()].some((server) => server.seat === seat);
  }

  /** To be called whenever the table's machine has moved. */
  publish(): void {
    const { humans } = this.table.host;
    for (const seat of seatsOnPhones(this.invitation)) if (!humans.includes(seat)) this.takeBack(seat);
    if (Object.keys(this.invitation.seats).join() !== humans.join()) this.change(invite(humans, this.invitation));
    for (const server of this.servers.values()) server.publish();
  }

  hear(message: Extract<FromRelay, { from: number }>): void {
    const { from } = message;
    try {
      if (message.type === 'left') this.forget(from);
      else this.heed(from, phoneMessageSchema.parse(JSON.parse(message.text)));
    } catch {
      this.refuse(from, REFUSALS.malformed);
    }
  }

  /** Every connection has gone, as when the relay stops. */
  forgetAll(): void {
    for (const id of this.servers.keys()) this.forget(id);
  }

  /** Withdraws the seat's token, or else its unused code, and issues a new code. */
  takeBack(seat: SeatId, refusal = REFUSALS.unknown): void {
    const wasOnPhone = this.table.host.onPhones.includes(seat);
    this.allowances.delete(seat);
    this.dismiss(seat, refusal);
    this.setSeat(seat, { claim: newSecret() }, wasOnPhone ? 'take-back' : undefined);
  }

  private heed(from: number, message: PhoneMessage): void {
    const server = this.servers.get(from);
    if (message.type === 'hello' && !server) this.admit(from, message);
    else if (!server) this.refuse(from, REFUSALS.malformed);
    else if (this.isAllowed(server.seat, message)) server.hear(message);
    else this.takeBack(server.seat, REFUSALS.excess);
  }

  private isAllowed(seat: SeatId, message: PhoneMessage): boolean {
    const { game, host } = this.table;
    return getOrCreate(this.allowances, seat, () => new Allowance()).spend(game.progress(host.match.open), message);
  }

  private admit(from: number, { claim, token }: Extract<PhoneMessage, { type: 'hello' }>): void {
    const [seat, held] = Object.entries(this.invitation.seats).find(([, each]) => each.claim === claim) ?? [];
    if (!seat || !held || (held.token ?? token) !== token) {
      this.refuse(from, held ? REFUSALS.used : REFUSALS.unknown);
      return;
    }
    this.dismiss(seat, REFUSALS.elsewhere);
    if (!held.token) this.setSeat(seat, { claim, token }, 'phone');
    const table = { ...this.table, onRewindAsked: () => this.askRewind(seat) };
    const send = (message: TableMessage) => this.send({ to: from, text: JSON.stringify(message) });
    this.servers.set(from, new SeatServer(seat, table, send));
    this.onChange();
  }

  /** A request covers the laptop's screen, so one that was turned down cannot be made again until play has moved. */
  private askRewind(seat: SeatId): void {
    const { length } = this.table.host.match.history.entries;
    if (this.lastAsked.get(seat) !== length) this.table.onRewindAsked(seat);
    this.lastAsked.set(seat, length);
  }

  private setSeat(seat: SeatId, held: Invitation['seats'][string], line: 'phone' | 'take-back' | undefined): void {
    const { host, actor } = this.table;
    this.change({ ...this.invitation, seats: { ...this.invitation.seats, [seat]: held } });
    if (!line) return;
    host.disclose(line, seat);
    actor.send({ type: 'REFRESH' });
  }

  private change(invitation: Invitation): void {
    this.invitation = invitation;
    this.table.host.onPhones = seatsOnPhones(invitation);
    this.onChange();
  }

  private dismiss(seat: SeatId, refusal: string): void {
    for (const [id, server] of this.servers) if (server.seat === seat) this.refuse(id, refusal);
  }

  private refuse(to: number, refusal: string): void {
    this.send({ to, refusal });
    this.forget(to);
  }

  private forget(id: number): void {
    if (this.servers.delete(id)) this.onChange();
  }
}
