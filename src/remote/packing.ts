import { applyChanges, type Change, changesBetween } from '#engine/changes';
import type { View } from '#engine/contract';
import type { SeenEvent } from '#engine/seen-events';
import type { Point } from '#geometry/point';
import type { LogLine } from '#kit/transcript';
import type { ViewUpdate } from '#kit/view-feed';
import { required } from '#support/lookup';

/** A phone that joins gets only the latest lines of the log. */
const LINES_SENT = 200;

type PackedEvent = Pick<SeenEvent, 'entry' | 'event' | 'rolls'> & { before: Change[]; after: Change[] };

/** An update as JSON. Each view but a whole one is given by its differences from the last. */
export type PackedUpdate =
  { whole: View; log: LogLine[]; tracks: [string, readonly Point[]][] } | { events: PackedEvent[]; rest: Change[] };

/** One for each end of a connection, since both must follow the same views. */
export class Packer {
  private last: View | undefined;

  /** An event's place among its entry's is left out, since it would count the hidden ones. */
  pack(update: ViewUpdate): PackedUpdate {
    if ('retold' in update) {
      const { view, log, tracks } = update.retold;
      this.last = view;
      const lines = log.slice(-LINES_SENT).map(({ seen: _, ...line }, index) => ({ ...line, key: `old-${index}` }));
      return { whole: view, log: lines, tracks: [...tracks] };
    }
    const step = (view: View) => {
      const changes = changesBetween(this.last, view);
      this.last = view;
      return changes;
    };
    const events = update.seenEvents.map(({ entry, event, rolls, before, after }) => ({
      entry,
      event,
      rolls,
      before: step(before),
      after: step(after),
    }));
    return { events, rest: step(update.view) };
  }

  unpack(packed: PackedUpdate): ViewUpdate {
    if ('whole' in packed) {
      this.last = packed.whole;
      return { retold: { view: packed.whole, log: packed.log, tracks: new Map(packed.tracks) } };
    }
    const step = (changes: Change[]) => {
      this.last = applyChanges(required(this.last, 'whole view'), changes);
      return this.last;
    };
    const seenEvents = packed.events.map((each, index) => ({
      ...each,
      index,
      before: step(each.before),
      after: step(each.after),
    }));
    return { seenEvents, view: step(packed.rest) };
  }
}
