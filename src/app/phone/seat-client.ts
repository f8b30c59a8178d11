import type { SeatId, View } from '#engine/contract';
import { loadGame } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import { remembered } from '#kit/ui/preferences';
import { Store } from '#kit/ui/store';
import type { ViewUpdate } from '#kit/view-feed';
import { newSecret } from '#remote/invitation';
import type { PhoneMessage, SeatStatus, TableMessage } from '#remote/messages';
import { Packer } from '#remote/packing';
import { ROUTES } from '#remote/relay-protocol';
import { required } from '#support/lookup';
import { messageOf } from '#support/words';
import { loadGameUi } from '../load-game-ui';
import { Playback } from '../playback/playback';
import { Line } from './line';

export interface Bridge {
  seat: SeatId;
  title: string;
  game: GameModule;
  ui: GameUi;
  playback: Playback;
}

export type Objection = Extract<TableMessage, { type: 'refused' | 'doubt' }>;

/** A phone's end. It holds its side's view, and never the match. */
export class SeatClient {
  readonly bridge = new Store<Bridge | undefined>(undefined);
  /** With the view at that time, which the picture may not have reached. */
  readonly status = new Store<(SeatStatus & { view: View }) | undefined>(undefined);
  readonly objection = new Store<Objection | undefined>(undefined);
  readonly connection = new Store<'up' | 'down' | { refusal: string }>('down');
  private readonly line: Line;
  private readonly packer = new Packer();
  private seated: Omit<Bridge, 'playback'> | undefined;
  private view: View | undefined;
  private hearing = Promise.resolve();
  private showing = Promise.resolve();
  private cut = new AbortController();

  constructor(room: string, claim: string) {
    const kept = remembered(`token.${claim}`, (stored) => stored ?? '');
    if (!kept.get()) kept.set(newSecret());
    this.line = new Line(`ws://${window.location.host}${ROUTES.phone}${room}`, {
      greeting: () => JSON.stringify({ type: 'hello', claim, token: kept.get() } satisfies PhoneMessage),
      onText: (text) => this.inOrder(() => this.hear(JSON.parse(text))),
      onDown: (refusal) => this.inOrder(() => this.connection.set(refusal ? { refusal } : 'down')),
    });
  }

  open(): () => void {
    return this.line.open();
  }

  send(message: PhoneMessage): void {
    this.objection.set(undefined);
    this.line.send(JSON.stringify(message));
  }

  /** The first message waits for the game's code to load, and the others must not pass it. */
  private inOrder(work: () => Promise<void> | void): void {
    this.hearing = this.hearing.then(work).catch((error) => this.connection.set({ refusal: messageOf(error) }));
  }

  private async hear(message: TableMessage): Promise<void> {
    if (message.type === 'seat') {
      const [game, ui] = await Promise.all([loadGame(message.ruleset), loadGameUi(message.ruleset)]);
      this.seated = { seat: message.seat, title: message.title, game, ui };
    } else if (message.type === 'update') this.show(this.packer.unpack(message.update));
    else if (message.type === 'status') this.rest(message.status);
    else this.objection.set(message);
  }

  private show(update: ViewUpdate): void {
    this.view = 'retold' in update ? update.retold.view : update.view;
    const playback = this.bridge.get()?.playback;
    if ('retold' in update) {
      this.cut.abort();
      this.cut = new AbortController();
      const seated = required(this.seated, 'seat');
      if (!playback) this.bridge.set({ ...seated, playback: new Playback(seated.game, update.retold) });
    }
    const { signal } = this.cut;
    this.showing = this.showing.then(() => (signal.aborted ? undefined : playback?.tell(update, signal)));
  }

  private rest(status: SeatStatus): void {
    const { playback } = required(this.bridge.get(), 'seat');
    // The table asks only once its own picture has caught up, so this one must too.
    if (status.ask) playback.pace.skip();
    this.showing = this.showing.then(() => playback.settle());
    this.status.set({ ...status, view: required(this.view, 'view') });
    this.connection.set('up');
  }
}
