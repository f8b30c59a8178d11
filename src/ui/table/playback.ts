import type { Sitting } from '../../../machines/table/sitting';
import type { Picture } from '../../../machines/table/table';
import type { GameEvent, RuleId, View } from '../../engine/contract';
import type { Roll } from '../../engine/dice';
import { type Moment, momentsOf } from '../../engine/moments';
import type { GameModule, LogLine } from '../../games/game-module';
import type { Beat } from '../../scene/cues';
import type { Scene } from '../../scene/scene';
import { Store } from '../parts/store';
import { preference } from '../storage/preferences';

export const SPEEDS = { slow: 0.5, normal: 1, fast: 2.5, instant: Number.POSITIVE_INFINITY };
export type Speed = keyof typeof SPEEDS;

const prefersStillness = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
export const speedPreference = preference(
  'speed',
  Object.keys(SPEEDS) as Speed[],
  prefersStillness ? 'instant' : 'normal',
);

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
  /** The latest event that was animated. */
  event?: GameEvent;
}

/** The part of the renderer that playback needs. */
export interface Projector {
  show(scene: Scene): void;
  /** Returns the beat's length in milliseconds. */
  play(beat: Beat, speed: number): number;
}

/** The state changes at once; this brings the map, the sheets and the log up to it, one beat at a time. */
export class Playback implements Picture {
  readonly shown: Store<Shown>;
  private projector: Projector | undefined;
  private entriesShown: number;
  private skipping = false;
  private wake: (() => void) | undefined;
  private lastRest = performance.now();

  constructor(
    private readonly game: GameModule,
    private readonly sitting: Sitting,
  ) {
    this.entriesShown = sitting.match.history.entries.length;
    this.shown = new Store(this.wholeGame());
  }

  attach(projector: Projector | undefined): void {
    this.projector = projector;
    projector?.show(this.game.scene(this.shown.get().view));
  }

  /** Shows everything at once until a person is next asked. */
  skip(): void {
    this.skipping = true;
    this.wake?.();
  }

  stopSkipping(): void {
    this.skipping = false;
  }

  async catchUp(signal: AbortSignal): Promise<void> {
    const { match, screenViewer } = this.sitting;
    const first = this.entriesShown;
    const wasUndone = match.history.entries.slice(first).some(({ input }) => input.type === 'undo');
    this.entriesShown = match.history.entries.length;
    const unplayed = wasUndone ? [] : this.inBeats(match.moments(screenViewer, first));
    const log = wasUndone ? this.wholeGame().log : [...this.shown.get().log, ...unplayed.flat().map(this.logEntry)];
    const finish = () => this.show({ ...this.shown.get(), view: match.view(screenViewer), log });

    signal.addEventListener('abort', finish);
    for (const beat of unplayed) if (!signal.aborted) await this.play(beat);
    if (signal.aborted) return;
    signal.removeEventListener('abort', finish);
    finish();
    if (performance.now() - this.lastRest > LONGEST_RUSH_MS) await this.rest(0);
  }

  private show(shown: Shown): void {
    const changed = shown.view.open !== this.shown.get().view.open;
    this.shown.set(shown);
    if (changed) this.projector?.show(this.game.scene(shown.view));
  }

  private async play(moments: readonly Moment[]): Promise<void> {
    const last = moments.at(-1);
    if (!last) return;
    const cues = moments.flatMap((moment) => this.game.cues(moment));
    const speed = this.skipping || document.hidden ? SPEEDS.instant : SPEEDS[speedPreference.get()];
    const { log, event } = this.shown.get();
    const shown = {
      view: last.after,
      log: [...log, ...moments.map(this.logEntry)],
      event: cues.length > 0 ? last.event : event,
    };
    if (!this.projector || cues.length === 0 || speed === SPEEDS.instant) return this.show(shown);

    this.shown.set(shown);
    await this.rest(this.projector.play({ cues, scene: this.game.scene(last.after) }, speed));
  }

  private async rest(milliseconds: number): Promise<void> {
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
    this.lastRest = performance.now();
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
    const log = history.entries.flatMap(({ input }, entry): LogEntry[] => {
      if (input.type === 'undo' && !input.free) return [{ ...REWIND, key: String(entry) }];
      return history.undoOf(entry)?.free ? [] : momentsOf(ruleset, history, entry, screenViewer).map(this.logEntry);
    });
    return { view: match.view(screenViewer), log };
  }
}

const REWIND: Omit<LogEntry, 'key'> = {
  text: 'The game was rewound. The dice from here on are fresh.',
  weight: 'line',
  rule: 'table/undo',
  rolls: [],
  rewound: false,
};
