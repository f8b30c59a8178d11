import type { View, Viewer } from '#engine/contract';
import type { Match } from '#engine/match';
import type { SeenEvent } from '#engine/seen-events';
import { isSame } from '#support/same';
import type { GameModule } from './game-module';
import { type Transcript, transcriptOf } from './transcript';

/** What one viewer has yet to be shown: some moments and the view that they lead to, or else the whole story again. */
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

  next(viewer: Viewer): ViewUpdate {
    const { match, entriesTold: first } = this;
    const { entries } = match.history;
    const isBroken = entries.slice(first).some(({ input }) => input.type === 'undo' || input.type === 'ruling');
    const hasDisclosure = match.disclosures.length > this.disclosuresTold;
    if (isBroken || hasDisclosure || !isSame(viewer, this.viewer)) return { retold: this.retell(viewer) };
    this.entriesTold = entries.length;
    return { seenEvents: match.seenEvents(viewer, first), view: match.view(viewer) };
  }
}
