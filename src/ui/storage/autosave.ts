import type { TableState } from '../../../machines/table/sitting';
import type { Match } from '../../engine/match';
import { SPECTATOR } from '../../engine/views';
import { messageOf } from '../../engine/words';
import { SAVE_VERSION } from '../../files/save-file';
import type { GameModule } from '../../games/game-module';
import { type Thumbnail, thumbnailOf } from '../../scene/thumbnail';
import { Store } from '../parts/store';
import { type StoredGame, storeGame } from './games';

/** A thumbnail needs a scene, which is too costly to make for each answer of a rush. */
const THUMBNAIL_LIFE_MS = 1000;

function problemText(error: unknown): string {
  const name = error instanceof DOMException ? error.name : undefined;
  if (name === 'ConstraintError') return 'This game has been played on in another tab.';
  if (name === 'QuotaExceededError') return 'This browser’s storage is full. Export the game, or delete old ones.';
  return `This browser would not store it: ${messageOf(error)}`;
}

/** Writes one game to the browser's storage as it grows. */
export class Autosave {
  /** Why the game is not being saved, if it is not. */
  readonly problem = new Store<string | undefined>(undefined);
  private thumbnail: { picture: Thumbnail; madeAt: number } | undefined;

  /** `entriesStored` counts the entries that are there already. */
  constructor(
    readonly id: string,
    private readonly game: GameModule,
    private readonly match: Match,
    private entriesStored: number,
  ) {}

  async save(table: TableState): Promise<void> {
    const first = this.entriesStored;
    this.entriesStored = this.match.history.entries.length;
    try {
      await storeGame(this.stored(table), first);
      this.problem.set(undefined);
    } catch (error) {
      this.entriesStored = Math.min(this.entriesStored, first);
      this.problem.set(problemText(error));
    }
  }

  stored(table: TableState, playedAt = Date.now()): StoredGame {
    const { setup, open, history } = this.match;
    const summary = {
      id: this.id,
      title: setup.scenario.title,
      players: open.seats.map(({ name }) => name),
      progress: this.game.progress(open),
      over: open.result !== null,
      playedAt,
      thumbnail: this.recentThumbnail(),
    };
    return { version: SAVE_VERSION, summary, setup, table, entries: history.entries };
  }

  private recentThumbnail(): Thumbnail {
    const { game, match } = this;
    if (!this.thumbnail || match.result || Date.now() - this.thumbnail.madeAt > THUMBNAIL_LIFE_MS) {
      this.thumbnail = { picture: thumbnailOf(game.scene(match.view(SPECTATOR))), madeAt: Date.now() };
    }
    return this.thumbnail.picture;
  }
}
