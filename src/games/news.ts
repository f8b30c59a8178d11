import type { View, Viewer } from '../engine/contract';
import type { Match } from '../engine/match';
import type { Moment } from '../engine/moments';
import { isSame } from '../engine/same';
import type { GameModule } from './game-module';
import { type Story, storyOf } from './story';

/** What one viewer has yet to be shown: some moments and the view that they lead to, or else the whole story again. */
export type News = { moments: Moment[]; view: View } | { retold: Story };

/** Keeps one viewer's place in a match. */
export class NewsFeed {
  private entriesTold = 0;
  private disclosuresTold = 0;
  private viewer: Viewer | undefined;

  constructor(
    private readonly game: GameModule,
    private readonly match: Match,
  ) {}

  retell(viewer: Viewer): Story {
    [this.entriesTold, this.viewer] = [this.match.history.entries.length, viewer];
    this.disclosuresTold = this.match.disclosures.length;
    return storyOf(this.game, this.match, viewer);
  }

  next(viewer: Viewer): News {
    const { match, entriesTold: first } = this;
    const { entries } = match.history;
    const isBroken = entries.slice(first).some(({ input }) => input.type === 'undo' || input.type === 'ruling');
    const hasDisclosure = match.disclosures.length > this.disclosuresTold;
    if (isBroken || hasDisclosure || !isSame(viewer, this.viewer)) return { retold: this.retell(viewer) };
    this.entriesTold = entries.length;
    return { moments: match.moments(viewer, first), view: match.view(viewer) };
  }
}
