import type { View, Viewer } from '#engine/contract';
import type { Match } from '#engine/match';
import type { SeenEvent } from '#engine/seen-events';
import { isSame } from '#support/same';
import type { GameModule } from './game-module';
import { type Transcript, transcriptOf } from './transcript';

/** What one viewer has yet to be shown: some events and the view that they lead to, or else the whole transcript again. */
export type ViewUpdate = { seenEvents: SeenEvent[]; view: View } | { retold: Transcript };

/** Keeps one viewer's place in a match. */
export class ViewFeed {
  private entriesTold = 0;
  private disclosuresTold = 0;
  private viewer: Viewer | undefined;

  constructor(
    private readonly game: GameModule,
    private readonly match: Match,
  ) {}

  retell(viewer: Viewer): Transcript {
    [this.entriesTold, this.viewer] = [this.match.history.entries.length, viewer];
    this.disclosuresTold = this.match.disclosures.length;
    return transcriptOf(this.game, this.match, viewer);
  }

  /** Whether `next` would give more than a view. */
  hasNews(viewer: Viewer): boolean {
    return this.mustRetell(viewer) || this.match.seenEvents(viewer, this.entriesTold).length > 0;
  }

  next(viewer: Viewer): ViewUpdate {
    const { match, entriesTold: first } = this;
    if (this.mustRetell(viewer)) return { retold: this.retell(viewer) };
    this.entriesTold = match.history.entries.length;
    return { seenEvents: match.seenEvents(viewer, first), view: match.view(viewer) };
  }

  /** The table's own lines, and an undo, are not events. */
  private mustRetell(viewer: Viewer): boolean {
    const { history, disclosures } = this.match;
    const isBroken = history.entries
      .slice(this.entriesTold)
      .some(({ input }) => input.type === 'undo' || input.type === 'ruling');
    return isBroken || disclosures.length > this.disclosuresTold || !isSame(viewer, this.viewer);
  }
}
