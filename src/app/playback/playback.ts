import type { GameEvent, View } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';
import type { GameModule } from '#kit/game-module';
import { advanceTranscript, type Transcript } from '#kit/transcript';
import { Store } from '#kit/ui/store';
import type { ViewUpdate } from '#kit/view-feed';
import type { Beat } from '#scene/cues';
import type { Scene } from '#scene/scene';
import { withTracks } from '#scene/tracks';
import { SPEEDS, speedPreference } from '../map/preferences';
import { Pace } from './pace';

/** How long play may run on without letting the page take input, and without showing where it has got to. */
const LONGEST_RUSH_MS = { deaf: 40, unseen: 300 };

/** The game as far as the picture has got. */
export interface Shown extends Transcript {
  /** The latest event that was animated. */
  event?: GameEvent;
}

/** The part of the renderer that playback needs. */
export interface Canvas {
  show(scene: Scene): void;
  /** Says when, by the clock, the beat's results show and when it ends. */
  play(beat: Beat): { landing: number; end: number };
  cut(): void;
}

/** The state changes at once; this brings the map, the sheets and the log up to it, one beat at a time. */
export class Playback {
  readonly shown: Store<Shown>;
  /** Events are being shown, and nobody is asked yet. */
  readonly isPlaying = new Store(false);
  readonly pace = new Pace(() => (document.hidden ? SPEEDS.instant : SPEEDS[speedPreference.get()]));
  /** Runs ahead of `shown` during a rush, so that the page is not redrawn for every beat. */
  private reached: Shown;
  private canvas: Canvas | undefined;
  private drawn: View | undefined;
  private lastRest = performance.now();
  private lastShown = performance.now();

  constructor(
    private readonly game: GameModule,
    transcript: Transcript,
  ) {
    this.reached = transcript;
    this.shown = new Store<Shown>(transcript);
  }

  /** Returns a function that detaches it again. */
  attach(canvas: Canvas): () => void {
    const { refresh } = this.pace;
    const stopListening = speedPreference.subscribe(refresh);
    document.addEventListener('visibilitychange', refresh);
    [this.canvas, this.drawn] = [canvas, undefined];
    refresh();
    this.publish();
    return () => {
      this.canvas = undefined;
      stopListening();
      document.removeEventListener('visibilitychange', refresh);
    };
  }

  /** A person is asked, or the game has stopped. */
  settle(): void {
    this.pace.settle();
    this.publish();
    this.isPlaying.set(false);
  }

  jumpTo(transcript: Transcript): void {
    this.canvas?.cut();
    [this.reached, this.drawn] = [transcript, undefined];
    this.publish();
    this.isPlaying.set(false);
  }

  /** Resolves once the update has been shown. Aborting jumps to its end. */
  async tell(update: ViewUpdate, signal: AbortSignal): Promise<void> {
    if ('retold' in update) {
      this.jumpTo(update.retold);
      return;
    }
    if (update.seenEvents.length > 0) this.isPlaying.set(true);
    const whole = advanceTranscript(this.game, this.reached, update.seenEvents);
    const finish = () => {
      this.reached = { ...whole, view: update.view, event: this.reached.event };
    };
    const breakOff = () => {
      finish();
      this.canvas?.cut();
    };

    signal.addEventListener('abort', breakOff);
    for (const beat of this.inBeats(update.seenEvents)) if (!signal.aborted) await this.play(beat, signal);
    if (signal.aborted) return;
    signal.removeEventListener('abort', breakOff);
    finish();
    if (performance.now() - this.lastRest < LONGEST_RUSH_MS.deaf) return;
    if (performance.now() - this.lastShown > LONGEST_RUSH_MS.unseen) this.publish();
    await new Promise((rested) => setTimeout(rested));
    this.lastRest = performance.now();
  }

  private sceneOf({ view, tracks }: Shown): Scene {
    return { ...withTracks(this.game.scene(view), tracks), wrecks: this.game.wrecks?.(view, tracks) };
  }

  private publish(): void {
    const { view } = this.reached;
    this.shown.set(this.reached);
    if (view.open !== this.drawn?.open) this.canvas?.show(this.sceneOf(this.reached));
    this.drawn = view;
    this.lastShown = performance.now();
  }

  private async play(seenEvents: readonly SeenEvent[], signal: AbortSignal): Promise<void> {
    const { pace } = this;
    const cues = seenEvents.flatMap((seen) => this.game.cues(seen));
    const event = cues.length > 0 ? seenEvents.at(-1)?.event : this.reached.event;
    const next = { ...advanceTranscript(this.game, this.reached, seenEvents), event };
    if (cues.length === 0) {
      this.reached = next;
      return;
    }
    pace.beginBeat();
    if (pace.isHeld || !pace.isInstant) this.publish();
    await pace.until(0, signal);
    if (signal.aborted) return;

    const beat = pace.isInstant ? undefined : this.canvas?.play({ cues, scene: this.sceneOf(next) });
    if (beat) await pace.until(beat.landing, signal);
    if (signal.aborted) return;
    this.reached = next;
    if (beat) {
      this.drawn = next.view;
      this.publish();
      await pace.until(beat.end, signal);
      this.lastRest = performance.now();
    }
    if (pace.isInstant) this.canvas?.cut();
    pace.endBeat();
  }

  private inBeats(seenEvents: readonly SeenEvent[]): SeenEvent[][] {
    const beats: SeenEvent[][] = [];
    let group: string | undefined;
    for (const seen of seenEvents) {
      const next = this.game.together(seen.event);
      if (next !== undefined && next === group) beats.at(-1)?.push(seen);
      else beats.push([seen]);
      group = next;
    }
    return beats;
  }
}
