import type { Sitting } from '../../../machines/table/sitting';
import type { Picture } from '../../../machines/table/table';
import type { GameEvent, RuleId, View } from '../../engine/contract';
import type { Roll } from '../../engine/dice';
import { type Moment, momentsOf } from '../../engine/moments';
import type { GameModule, LogLine } from '../../games/game-module';
import type { Beat } from '../../scene/cues';
import type { Scene } from '../../scene/scene';
import { extended, type Tracks, withTracks } from '../../scene/tracks';
import { Store } from '../parts/store';
import { SPEEDS, speedPreference } from './map-preferences';
import { Pace } from './pace';

/** How long play may run on without letting the page draw and take input. */
const LONGEST_RUSH_MS = 40;

export interface LogEntry extends LogLine {
  key: string;
  rule: RuleId;
  rolls: Roll[];
  rewound: boolean;
}

/** The game as far as the picture has got. */
export interface Shown {
  view: View;
  log: readonly LogEntry[];
  tracks: Tracks;
  /** The latest event that was animated. */
  event?: GameEvent;
}

/** The part of the renderer that playback needs. */
export interface Projector {
  show(scene: Scene): void;
  /** Says when, by the clock, the beat's results show and when it ends. */
  play(beat: Beat): { landing: number; end: number };
  cut(): void;
}

/** The state changes at once; this brings the map, the sheets and the log up to it, one beat at a time. */
export class Playback implements Picture {
  readonly shown: Store<Shown>;
  readonly pace = new Pace(() => (document.hidden ? SPEEDS.instant : SPEEDS[speedPreference.get()]));
  /** Runs ahead of `shown` during a rush, so that the page is not redrawn for every beat. */
  private reached: Shown;
  private projector: Projector | undefined;
  private projected: View['open'] | undefined;
  private entriesShown: number;
  private lastRest = performance.now();

  constructor(
    private readonly game: GameModule,
    private readonly sitting: Sitting,
  ) {
    this.entriesShown = sitting.match.history.entries.length;
    this.reached = this.wholeGame();
    this.shown = new Store(this.reached);
  }

  /** Returns a function that detaches it again. */
  attach(projector: Projector): () => void {
    const { refresh } = this.pace;
    const stopListening = speedPreference.subscribe(refresh);
    document.addEventListener('visibilitychange', refresh);
    [this.projector, this.projected] = [projector, undefined];
    refresh();
    this.publish();
    return () => {
      this.projector = undefined;
      stopListening();
      document.removeEventListener('visibilitychange', refresh);
    };
  }

  /** A person is asked, or the game has stopped. */
  settle(): void {
    this.pace.settle();
    this.publish();
  }

  async catchUp(signal: AbortSignal): Promise<void> {
    const { match, screenViewer } = this.sitting;
    const first = this.entriesShown;
    const wasUndone = match.history.entries.slice(first).some(({ input }) => input.type === 'undo');
    this.entriesShown = match.history.entries.length;
    const unplayed = wasUndone ? [] : match.moments(screenViewer, first);
    const whole = wasUndone ? this.wholeGame() : this.after(unplayed);
    const finish = () => {
      this.reached = { ...whole, view: match.view(screenViewer), event: this.reached.event };
    };
    const breakOff = () => {
      finish();
      this.projector?.cut();
    };

    if (wasUndone) this.projector?.cut();
    signal.addEventListener('abort', breakOff);
    for (const beat of this.inBeats(unplayed)) if (!signal.aborted) await this.play(beat, signal);
    if (signal.aborted) return;
    signal.removeEventListener('abort', breakOff);
    finish();
    if (performance.now() - this.lastRest < LONGEST_RUSH_MS) return;
    this.publish();
    await new Promise((rested) => setTimeout(rested));
    this.lastRest = performance.now();
  }

  private sceneOf({ view, tracks }: Shown): Scene {
    return withTracks(this.game.scene(view), tracks);
  }

  private publish(): void {
    this.shown.set(this.reached);
    if (this.reached.view.open !== this.projected) this.projector?.show(this.sceneOf(this.reached));
    this.projected = this.reached.view.open;
  }

  private after(moments: readonly Moment[]): Shown {
    const { view, log, tracks, event } = this.reached;
    return {
      view: moments.at(-1)?.after ?? view,
      log: [...log, ...moments.map(this.logEntry)],
      tracks: this.tracksAfter(tracks, moments),
      event,
    };
  }

  private tracksAfter(tracks: Tracks, moments: readonly Moment[]): Tracks {
    return extended(
      tracks,
      moments.flatMap((moment) => this.game.strides?.(moment) ?? []),
    );
  }

  private async play(moments: readonly Moment[], signal: AbortSignal): Promise<void> {
    const { pace } = this;
    const cues = moments.flatMap((moment) => this.game.cues(moment));
    if (cues.length === 0) {
      this.reached = this.after(moments);
      return;
    }
    const next = { ...this.after(moments), event: moments.at(-1)?.event };
    pace.beginBeat();
    if (pace.isHeld || !pace.isInstant) this.publish();
    await pace.until(0, signal);
    if (signal.aborted) return;

    const beat = pace.isInstant ? undefined : this.projector?.play({ cues, scene: this.sceneOf(next) });
    if (beat) await pace.until(beat.landing, signal);
    if (signal.aborted) return;
    this.reached = next;
    if (beat) {
      this.projected = next.view.open;
      this.publish();
      await pace.until(beat.end, signal);
      this.lastRest = performance.now();
    }
    if (pace.isInstant) this.projector?.cut();
    pace.endBeat();
  }

  private inBeats(moments: readonly Moment[]): Moment[][] {
    const beats: Moment[][] = [];
    let group: string | undefined;
    for (const moment of moments) {
      const next = this.game.together(moment.event);
      if (next !== undefined && next === group) beats.at(-1)?.push(moment);
      else beats.push([moment]);
      group = next;
    }
    return beats;
  }

  private readonly logEntry = (moment: Moment): LogEntry => ({
    ...this.game.describe(moment),
    key: `${moment.entry}.${moment.index}`,
    rule: moment.event.rule,
    rolls: moment.rolls,
    rewound: this.sitting.match.history.undoOf(moment.entry) !== undefined,
  });

  /** A free undo leaves no trace. A rewind is marked, and what it took back stays in the log, struck out. */
  private wholeGame(): Shown {
    const { match, screenViewer } = this.sitting;
    const { history, ruleset } = match;
    let tracks: Tracks = new Map();
    const log = history.entries.flatMap(({ input }, entry): LogEntry[] => {
      if (input.type === 'undo' && !input.free) return [{ ...REWIND, key: String(entry) }];
      const undo = history.undoOf(entry);
      const moments = undo?.free ? [] : momentsOf(ruleset, history, entry, screenViewer);
      if (!undo) tracks = this.tracksAfter(tracks, moments);
      return moments.map(this.logEntry);
    });
    return { view: match.view(screenViewer), log, tracks };
  }
}

const REWIND: Omit<LogEntry, 'key'> = {
  text: 'The game was rewound. The dice from here on are fresh.',
  weight: 'line',
  rule: 'table/undo',
  rolls: [],
  rewound: false,
};
