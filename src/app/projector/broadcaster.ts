import type { Match } from '#engine/match';
import { SPECTATOR } from '#engine/views';
import type { GameModule } from '#kit/game-module';
import type { Transcript } from '#kit/transcript';
import { Store } from '#kit/ui/store';
import { ViewFeed, type ViewUpdate } from '#kit/view-feed';
import { CHANNEL, type Message, type TableMessage } from './messages';

/** Enough for the ticker, however many of them are details. */
const LINES_SENT = 60;

const latestOf = (transcript: Transcript): Transcript => ({ ...transcript, log: transcript.log.slice(-LINES_SENT) });

/** Tells the projector's window what a spectator may know. It reads the match as no other viewer. */
export class Broadcaster {
  /** Changes each time that a projector joins, and is 0 while there is none. */
  readonly connection = new Store(0);
  /** Changes with each piece of news, on which the projector forgets who was to decide. */
  readonly newsCount = new Store(0);
  private readonly feed: ViewFeed;
  private channel: BroadcastChannel | undefined;
  private readonly table = Math.random();
  /** The open tables that have claimed the projector since this one did. */
  private readonly laterClaims = new Set<number>();
  private unsent: Exclude<ViewUpdate, { retold: Transcript }> | undefined;

  constructor(
    game: GameModule,
    private readonly match: Match,
  ) {
    this.feed = new ViewFeed(game, match);
  }

  /** Returns a function that closes it again. */
  open(): () => void {
    const channel = new BroadcastChannel(CHANNEL);
    const leave = () => {
      this.send({ type: 'leave' });
      channel.postMessage({ type: 'release', table: this.table } satisfies TableMessage);
    };
    channel.onmessage = ({ data }: MessageEvent<Message>) => this.hear(data);
    window.addEventListener('pagehide', leave);
    this.channel = channel;
    this.claim();
    return () => {
      leave();
      window.removeEventListener('pagehide', leave);
      this.connection.set(0);
      channel.close();
    };
  }

  claim(): void {
    this.laterClaims.clear();
    this.channel?.postMessage({ type: 'claim', table: this.table } satisfies TableMessage);
  }

  /** The news of a rush goes as one message, in which the views share what they have in common. */
  catchUp(): void {
    if (!this.connection.get()) return;
    const news = this.feed.next(SPECTATOR);
    if ('retold' in news || news.seenEvents.length > 0)
      queueMicrotask(() => this.newsCount.set(this.newsCount.get() + 1));
    if ('retold' in news) {
      this.send({ type: 'news', news: { retold: latestOf(news.retold) } });
      return;
    }
    // A change with no event can wait, so that the number of messages says nothing of secret steps.
    if (news.seenEvents.length > 0 && !this.unsent?.seenEvents.length) setTimeout(() => this.flush());
    this.unsent = { view: news.view, seenEvents: [...(this.unsent?.seenEvents ?? []), ...news.seenEvents] };
  }

  send(message: TableMessage): void {
    this.flush();
    if (this.connection.get()) this.channel?.postMessage(message);
  }

  private flush(): void {
    const news = this.unsent;
    this.unsent = undefined;
    if (news) this.send({ type: 'news', news });
  }

  private hear(message: Message): void {
    const { type } = message;
    if (type === 'claim') this.laterClaims.add(message.table);
    if (type === 'release' && this.laterClaims.delete(message.table) && this.laterClaims.size === 0) this.claim();
    if (type === 'claim' || type === 'goodbye') this.connection.set(0);
    if (type !== 'hello' || this.laterClaims.size > 0) return;
    const { ruleset, scenario } = this.match.setup;
    const transcript = latestOf(this.feed.retell(SPECTATOR));
    this.unsent = undefined;
    this.channel?.postMessage({
      type: 'game',
      ruleset,
      address: window.location.search,
      title: scenario.title,
      transcript,
    } satisfies TableMessage);
    this.connection.set(this.connection.get() + 1);
  }
}
