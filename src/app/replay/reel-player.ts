import type { GameModule } from '#kit/game-module';
import { Store } from '#kit/ui/store';
import { Playback } from '../playback/playback';
import type { Notch, Reel } from './reel';

/** Plays a reel and seeks in it. It opens at the end. */
export class ReelPlayer {
  readonly playback: Playback;
  readonly isPlaying = new Store(false);
  private playing: AbortController | undefined;

  constructor(
    game: GameModule,
    public reel: Reel,
  ) {
    this.playback = new Playback(game, reel.transcriptAt(reel.lines.length));
  }

  get place(): number {
    return this.playback.shown.get().log.length;
  }

  /** Changes to another viewer's reel of the same game, and stays at the same decision. */
  load(reel: Reel): void {
    const reached = this.playback.shown.get().log.at(-1)?.entry ?? -1;
    this.reel = reel;
    this.seek(reel.lines.findLastIndex(({ entry }) => entry <= reached) + 1);
  }

  seek(place: number): void {
    this.stop();
    this.playback.jumpTo(this.reel.transcriptAt(place));
  }

  step(notch: Notch, direction: 1 | -1): void {
    this.seek(this.reel.next(this.place, notch, direction));
  }

  /** Pauses, or plays on. At the end it plays from the start. */
  toggle(): void {
    if (this.isPlaying.get()) this.seek(this.place);
    else this.playFrom(this.place < this.reel.lines.length ? this.place : 0);
  }

  async playFrom(start: number): Promise<void> {
    this.seek(start);
    this.playing = new AbortController();
    this.isPlaying.set(true);
    const { reel, playback } = this;
    const { signal } = this.playing;
    for (let place = start; place < reel.lines.length && !signal.aborted; ) {
      const seenEvents = reel.runFrom(place).flatMap(({ seen }) => seen ?? []);
      const view = seenEvents.at(-1)?.after;
      await playback.tell(view ? { seenEvents, view } : { retold: reel.transcriptAt(place + 1) }, signal);
      place += Math.max(1, seenEvents.length);
    }
    if (signal.aborted) return;
    playback.settle();
    this.stop();
  }

  stop(): void {
    this.playing?.abort();
    this.isPlaying.set(false);
  }
}
