import { replaceAll } from './changes';
import type { Game, GameEvent, GameTypes, Recipe, Referee } from './contract';
import type { DiceCup, Roll, RollRequest } from './dice';
import { type Change, type Revision, revise } from './drafts';
import { isSame } from './same';

/** One thing that happened, with the dice behind it and the changes it made. Bookkeeping has no event. */
export interface Happening {
  event: GameEvent | null;
  rolls: Roll[];
  changes: Change[];
}

/** How far an input had come when it stopped for dice. */
export interface Progress {
  rolls: readonly Roll[];
  game: Game;
}

/**
 * The referee for one input: it writes down all that the rules do.
 *
 * An input that stopped for dice is simply run again from its start with the same rolls. What was
 * already written down is dropped on catching up, so neither rules nor statecharts know of the wait.
 */
export class Journal implements Referee<GameTypes> {
  private happenings: Happening[] = [];
  private games: Game[] = [];
  private rolls: Roll[] = [];
  private changes: Change[] = [];
  private replayed = 0;

  constructor(
    public game: Game,
    private readonly cup: DiceCup,
    private progress?: Progress,
  ) {}

  get open(): Game['open'] {
    return this.game.open;
  }

  get secrets(): Game['secrets'] {
    return this.game.secrets;
  }

  roll(request: RollRequest): number[] {
    const earlier = this.progress?.rolls[this.replayed++];
    if (earlier?.count === request.count) return earlier.faces;
    this.catchUp();
    const roll = this.cup.roll(request);
    this.rolls.push(roll);
    return roll.faces;
  }

  note(change: Recipe<GameTypes>): void {
    let { secrets } = this.game;
    const withSecrets = (open: Game['open']) => {
      secrets = this.kept(revise(secrets, (draft) => change(open, draft), ['secrets']));
    };
    const open = this.kept(revise(this.game.open, withSecrets, ['open']));
    this.game = { open, secrets };
  }

  announce(event: GameEvent, change?: Recipe<GameTypes>): void {
    if (change) this.note(change);
    this.write(event);
  }

  /** All that happened, and the game after each happening. */
  close(): { happenings: Happening[]; games: Game[] } {
    this.catchUp();
    if (this.changes.length > 0 || this.rolls.length > 0) this.write(null);
    return { happenings: this.happenings, games: this.games };
  }

  private kept<Value>({ value, changes }: Revision<Value>): Value {
    for (const change of changes) this.changes.push(change);
    return value;
  }

  private write(event: GameEvent | null): void {
    this.happenings.push({ event, rolls: this.rolls, changes: this.changes });
    this.games.push(this.game);
    this.rolls = [];
    this.changes = [];
  }

  private catchUp(): void {
    if (!this.progress) return;
    // The second run differs only if a rule was corrected while the game waited.
    this.changes = isSame(this.game, this.progress.game) ? [] : replaceAll(this.game);
    this.happenings = [];
    this.games = [];
    this.progress = undefined;
  }
}
