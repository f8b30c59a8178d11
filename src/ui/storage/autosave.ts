import type { TableState } from '../../../machines/table/sitting';
import type { Match } from '../../engine/match';
import { messageOf } from '../../engine/words';
import { SAVE_VERSION } from '../../files/save-file';
import type { GameModule } from '../../games/game-module';
import { Store } from '../parts/store';
import { type GameSummary, storeGame } from './games';

function problemText(error: unknown): string {
  const isConflict = error instanceof DOMException && error.name === 'ConstraintError';
  return isConflict
    ? 'This game has been played on in another tab.'
    : `This browser would not store it: ${messageOf(error)}`;
}

/** Writes one game to the browser's storage as it grows. */
export class Autosave {
  /** Why the game is not being saved, if it is not. */
  readonly problem = new Store<string | undefined>(undefined);

  /** `stored` counts the entries that are there already. */
  constructor(
    readonly id: string,
    private readonly game: GameModule,
    private readonly match: Match,
    private stored: number,
  ) {}

  async save(table: TableState): Promise<void> {
    const { setup, history } = this.match;
    const first = this.stored;
    this.stored = history.entries.length;
    try {
      await storeGame({ version: SAVE_VERSION, summary: this.summary, setup, table, entries: history.entries }, first);
      this.problem.set(undefined);
    } catch (error) {
      this.stored = Math.min(this.stored, first);
      this.problem.set(problemText(error));
    }
  }

  private get summary(): GameSummary {
    const { setup, open } = this.match;
    return {
      id: this.id,
      title: setup.scenario.title,
      players: open.seats.map(({ name }) => name),
      progress: this.game.progress(open),
      over: open.result !== null,
      playedAt: Date.now(),
    };
  }
}
