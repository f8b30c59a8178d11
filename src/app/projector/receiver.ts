import { loadGame } from '#games/registry';
import type { Point } from '#geometry/point';
import type { GameModule } from '#kit/game-module';
import type { GameUi } from '#kit/ui/game-ui';
import { Store } from '#kit/ui/store';
import type { Overlay } from '#scene/scene';
import type { Shot } from '#scene/shot';
import { messageOf } from '#support/words';
import type { SeatLink } from '../inviting/phones';
import { loadGameUi } from '../load-game-ui';
import { Playback } from '../playback/playback';
import { CHANNEL, type Message, type ProjectorMessage, type Rest, type TableMessage } from './messages';

export interface Show {
  game: GameModule;
  ui: GameUi;
  /** The query of the laptop's page, which names the game. */
  address: string;
  title: string;
  playback: Playback;
}

/** Long enough for the laptop to reload its page. */
const WAIT_FOR_LAPTOP_MS = 10_000;

type Queued = Extract<TableMessage, { type: 'game' | 'news' | 'rest' }>;

/** The projector's end. It animates by its own clock, so a laptop window that is covered does not stop it. */
export class Receiver {
  readonly show = new Store<Show | undefined>(undefined);
  readonly rest = new Store<Rest | undefined>(undefined);
  readonly overlays = new Store<readonly Overlay[]>([]);
  readonly shot = new Store<Shot | undefined>(undefined);
  readonly pinged = new Store<Point | undefined>(undefined);
  /** The seats that phones may take, while the laptop shows them. */
  readonly links = new Store<readonly SeatLink[]>([]);
  /** Why the picture is not live, if it is not. */
  readonly trouble = new Store<string | undefined>(undefined);
  private queue: Queued[] = [];
  private playing: AbortController | undefined;
  private isPaused = false;
  private waiting: number | undefined;

  /** Returns a function that closes it again. */
  open(): () => void {
    const channel = new BroadcastChannel(CHANNEL);
    const say = (type: ProjectorMessage['type']) => channel.postMessage({ type });
    const leave = () => say('goodbye');
    // After another projector's goodbye the table must hear that this one is still here.
    channel.onmessage = ({ data }: MessageEvent<Message>) =>
      data.type === 'claim' || data.type === 'goodbye' ? say('hello') : this.hear(data);
    window.addEventListener('pagehide', leave);
    say('hello');
    return () => {
      leave();
      window.removeEventListener('pagehide', leave);
      channel.close();
    };
  }

  private hear(message: Message): void {
    if (message.type === 'game' || message.type === 'news' || message.type === 'rest') this.enqueue(message);
    if (message.type === 'overlays') this.overlays.set(message.overlays);
    if (message.type === 'camera') this.shot.set(message.shot);
    if (message.type === 'links' || message.type === 'leave') this.links.set('links' in message ? message.links : []);
    if (message.type === 'ping') this.pinged.set(message.at);
    if (message.type === 'leave') this.waitForLaptop();
    if (message.type === 'game') window.clearTimeout(this.waiting);
    if (message.type !== 'pace') return;
    if (message.command !== 'skip') this.isPaused = message.command !== 'resume';
    this.show.get()?.playback.pace.obey(message.command);
  }

  /** If no game comes, the screen goes back to what it shows between games. */
  private waitForLaptop(): void {
    this.trouble.set('Waiting for the laptop');
    window.clearTimeout(this.waiting);
    this.waiting = window.setTimeout(() => {
      this.cutShort();
      this.show.set(undefined);
      this.trouble.set(undefined);
    }, WAIT_FOR_LAPTOP_MS);
  }

  private enqueue(message: Queued): void {
    if (message.type === 'game') [this.queue, this.isPaused] = [[], false];
    if (message.type === 'game' || (message.type === 'news' && 'retold' in message.news)) this.cutShort();
    // A player has already answered what this window has yet to ask.
    if (message.type === 'news' && this.queue.some(({ type }) => type === 'rest'))
      this.show.get()?.playback.pace.skip();
    this.queue.push(message);
    if (!this.playing) void this.drain();
  }

  private cutShort(): void {
    this.queue = this.queue.filter(({ type }) => type === 'game');
    this.playing?.abort();
    this.show.get()?.playback.pace.refresh();
  }

  private async drain(): Promise<void> {
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      this.playing = new AbortController();
      await this.take(next, this.playing.signal).catch((error) => this.trouble.set(messageOf(error)));
    }
    this.playing = undefined;
  }

  private async take(message: Queued, signal: AbortSignal): Promise<void> {
    this.rest.set(message.type === 'rest' ? message.rest : undefined);
    if (message.type === 'news') await this.show.get()?.playback.tell(message.news, signal);
    if (message.type === 'rest') this.show.get()?.playback.settle();
    if (message.type !== 'game') return;
    const [game, ui] = await Promise.all([loadGame(message.ruleset), loadGameUi(message.ruleset)]);
    const playback = new Playback(game, message.transcript);
    playback.pace.setPaused(this.isPaused);
    this.show.set({ game, ui, address: message.address, title: message.title, playback });
    this.trouble.set(undefined);
  }
}
