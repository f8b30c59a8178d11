import type { SeatId } from '#engine/contract';
import { sideIndex } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { rememberedData } from '#kit/ui/preferences';
import { Store } from '#kit/ui/store';
import type { Host } from '#machines/table/host';
import { costOfUndo } from '#machines/table/undoing';
import { type Invitation, invitationSchema, invite, linkOf } from '#remote/invitation';
import { type FromRelay, REFUSED, ROUTES } from '#remote/relay-protocol';
import type { Room } from '#remote/room';
import type { TableParts } from '#remote/seat-server';
import { withId } from '#support/lists';

const RETRY_MS = 1000;

const NEEDS_SERVER =
  'Phones need Holotable’s own server. Run “npm start” or “holotable serve” on this computer, and open the game at the address that it prints.';

export interface SeatLink {
  seat: SeatId;
  name: string;
  side: number;
  /** Missing once a phone has used it. */
  link: string | undefined;
  isConnected: boolean;
}

export interface PhonesState {
  /** Where phones may reach this computer, the likeliest first. */
  urls: readonly string[];
  url: string | undefined;
  links: readonly SeatLink[];
  problem: string | undefined;
}

const NOT_INVITED: PhonesState = { urls: [], url: undefined, links: [], problem: undefined };

/** By game. They are kept apart from the games, so that no save or backup holds a token. */
const invitations = rememberedData('phones', (stored) => ({ ...(stored as Record<string, unknown>) }));

export type RoomClass = typeof Room;

/** Most games have no phones, and never load the code that serves them. */
export async function loadRoomIfInvited(gameId: string): Promise<RoomClass | undefined> {
  return invitations.get()[gameId] ? (await import('#remote/room')).Room : undefined;
}

/** The laptop's line to the relay. An invitation outlasts a reload of the tab and a restart of the server. */
export class Phones {
  readonly state = new Store(NOT_INVITED);
  /** What the projector shows, while the laptop does. */
  readonly shownLinks = new Store<readonly SeatLink[]>([]);
  readonly rewindAsked = new Store<SeatId | undefined>(undefined);
  private readonly table: TableParts;
  private room: Room | undefined;
  private socket: WebSocket | undefined;
  private retry: number | undefined;

  constructor(
    game: GameModule,
    host: Host,
    actor: TableParts['actor'],
    private readonly gameId: Store<string> | undefined,
    roomClass: RoomClass | undefined,
  ) {
    this.table = { game, host, actor, onRewindAsked: this.rewindAsked.set };
    const stored = invitationSchema.safeParse(invitations.get()[gameId?.get() ?? '']).data;
    if (stored && roomClass) this.openRoom(roomClass, stored);
  }

  /** Returns a function that closes it again. */
  open(): () => void {
    const { unsubscribe } = this.table.actor.subscribe(() => this.follow());
    const stopFollowing = this.gameId?.subscribe(() => this.refresh());
    if (this.room) this.connect(true);
    return () => {
      unsubscribe();
      stopFollowing?.();
      this.disconnect();
    };
  }

  invite(roomClass: RoomClass): void {
    if (this.room) return;
    this.openRoom(roomClass, invite(this.table.host.humans));
    this.connect(false);
  }

  takeBack(seat: SeatId): void {
    this.room?.takeBack(seat);
  }

  chooseUrl(url: string): void {
    this.refresh({ url });
  }

  /** Takes every seat back, and closes the table to the network. */
  dismiss(problem?: string): void {
    for (const seat of this.table.host.onPhones) this.takeBack(seat);
    this.disconnect(1000);
    this.room = undefined;
    this.refresh({ ...NOT_INVITED, problem });
  }

  private follow(): void {
    const asker = this.rewindAsked.get();
    if (asker && !costOfUndo(this.table.host, asker)) this.rewindAsked.set(undefined);
    this.room?.publish();
  }

  private openRoom(roomClass: RoomClass, invitation: Invitation): void {
    const send = (message: unknown) =>
      this.socket?.readyState === WebSocket.OPEN && this.socket.send(JSON.stringify(message));
    this.room = new roomClass(this.table, invitation, send, () => this.refresh());
  }

  /** `isKnown` says that there was a relay here before, so that it is worth waiting for. */
  private connect(isKnown: boolean): void {
    const address = new URL(`.${ROUTES.table}${this.room?.invitation.room}`, window.location.href);
    const socket = new WebSocket(address.href.replace(/^http/, 'ws'));
    let hasOpened = false;
    this.socket = socket;
    socket.onmessage = ({ data }) => {
      hasOpened = true;
      this.hear(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      this.room?.forgetAll();
      if (!isKnown && !hasOpened) return this.dismiss(NEEDS_SERVER);
      this.refresh({
        problem: reason || 'Holotable’s server has stopped. Phones will return when it is started again.',
      });
      if (code !== REFUSED) this.retry = window.setTimeout(() => this.connect(true), RETRY_MS);
    };
  }

  private disconnect(code?: number): void {
    window.clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close(code);
    this.socket = undefined;
  }

  private hear(message: FromRelay): void {
    if (message.type === 'failed') {
      this.refresh({
        problem: `Phones cannot be served: ${message.reason}. Try another --phones-port or --phones-host.`,
      });
    } else if (message.type === 'open') {
      const { urls } = message;
      const url = urls.find((each) => each === this.state.get().url) ?? urls[0];
      this.refresh({
        urls,
        url,
        problem: url ? undefined : 'This computer is on no network. Join one, or start a hotspot.',
      });
    } else this.room?.hear(message);
  }

  private refresh(changes: Partial<PhonesState> = {}): void {
    const { room, gameId, table } = this;
    const { open } = table.host.match;
    const next = { ...this.state.get(), ...changes };
    const links = Object.entries(room?.invitation.seats ?? {}).flatMap(([seat, { claim, token }]): SeatLink[] => {
      const { name, side } = withId(open.seats, seat) ?? {};
      if (!room || !name || !side) return [];
      const link = token || !next.url ? undefined : linkOf(next.url, room.invitation.room, claim);
      return token || link
        ? [{ seat, name, side: sideIndex(open, side), link, isConnected: room.isConnected(seat) }]
        : [];
    });
    this.state.set({ ...next, links });
    if (gameId) invitations.set({ ...invitations.get(), [gameId.get()]: room?.invitation });
  }
}
