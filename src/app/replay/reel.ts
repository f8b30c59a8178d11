import type { SeatId, Viewer } from '#engine/contract';
import type { Match } from '#engine/match';
import { viewOf } from '#engine/views';
import type { GameModule } from '#kit/game-module';
import { linesPlayed } from '#kit/report';
import type { LogLine, Transcript } from '#kit/transcript';
import { extendTracks } from '#scene/tracks';

export type Notch = 'turn' | 'phase' | 'event';

const STOPS: Record<Notch, LogLine['weight'][]> = {
  turn: ['heading'],
  phase: ['heading', 'subheading'],
  event: ['heading', 'line', 'detail'],
};

/** A game as one viewer knows it, to be opened at any place. A place is the number of lines told so far. */
export class Reel {
  readonly lines: readonly LogLine[];

  constructor(
    private readonly game: GameModule,
    private readonly match: Match,
    private readonly viewer: Viewer,
  ) {
    this.lines = linesPlayed(game, match, viewer);
  }

  transcriptAt(place: number): Transcript {
    const log = this.lines.slice(0, place);
    const start = this.lines.find(({ seen }) => seen)?.seen?.before ?? viewOf(this.match.position.game, this.viewer);
    const view = log.findLast(({ seen }) => seen)?.seen?.after ?? start;
    const strides = log.flatMap(({ seen }) => (seen && this.game.strides?.(seen)) ?? []);
    return { view, log, tracks: extendTracks(new Map(), strides) };
  }

  /** The nearest place in that direction where a turn or a phase has just begun, or an event has just happened. */
  next(place: number, notch: Notch, direction: 1 | -1): number {
    const stopsAfter = ({ weight }: LogLine) => STOPS[notch].includes(weight);
    const found =
      direction > 0
        ? this.lines.findIndex((line, index) => index >= place && stopsAfter(line))
        : this.lines.findLastIndex((line, index) => index < place - 1 && stopsAfter(line));
    return found < 0 && direction > 0 ? this.lines.length : found + 1;
  }

  /** The lines from a place up to the next decision, or up to one that the table spoke. */
  runFrom(place: number): LogLine[] {
    const end = this.lines.findIndex(
      ({ entry, seen }, index) => index >= place && (!seen || entry !== this.lines[place]?.entry),
    );
    return this.lines.slice(place, end < 0 ? undefined : end);
  }

  /** The place at which a seat's player last answered in person. */
  lastActOf(seat: SeatId): number {
    const { history } = this.match;
    const acted = history.line.findLast((index) => {
      const { input } = history.entry(index);
      return input.type === 'answer' && input.seat === seat && input.by === 'player';
    });
    return this.lines.findLastIndex(({ entry }) => entry < (acted ?? 0)) + 1;
  }

  /** How many entries of the history lead to the last decision at or before a place. */
  entriesBefore(place: number): number {
    const { history } = this.match;
    const next = this.lines[place]?.entry ?? history.entries.length - (this.match.result ? 1 : 0);
    return Math.max(1, next);
  }
}
