import { create } from 'mutative';
import { isSame } from '#support/same';
import { applyChanges, type Change, changesBetween } from './changes';
import type { Game, GameEvent, GameTypes, Recipe, Transaction } from './contract';
import type { DiceCup, Roll, RollRequest } from './dice';

/** One thing that happened, with the dice behind it and the changes it made. Bookkeeping has no event. */
export interface RecordedEvent {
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
 * The transaction of one input: it writes down all that the rules do.
 *
 * An input that stopped for dice is simply run again from its start with the same rolls. What was
 * already written down is dropped on catching up, so neither rules nor statecharts know of the wait.
 */
export class Recorder implements Transaction<GameTypes> {
  private happenings: RecordedEvent[] = [];
  private games: Game[] = [];
  private rolls: Roll[] = [];
  /** The game as the recorded events so far leave it. */
  private written: Game;
  private replayed = 0;

  constructor(
    public game: Game,
    private readonly cup: DiceCup,
    private progress?: Progress,
  ) {
    this.written = game;
  }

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
    this.game = create(this.game, ({ open, secrets }) => void change(open, secrets));
  }

  announce(event: GameEvent, change?: Recipe<GameTypes>): void {
    if (change) this.note(change);
    this.write(event);
  }

  /** The recorded events, and the game after each. */
  close(): { happenings: RecordedEvent[]; games: Game[] } {
    this.catchUp();
    if (this.rolls.length > 0 || !isSame(this.written, this.game)) this.write(null);
    return { happenings: this.happenings, games: this.games };
  }

  private write(event: GameEvent | null): void {
    const changes = changesBetween(this.written, this.game);
    // Play goes on from what was recorded, so a reloaded game cannot differ, even in the order of its keys.
    this.game = applyChanges(this.written, changes);
    this.happenings.push({ event, rolls: this.rolls, changes });
    this.games.push(this.game);
    this.rolls = [];
    this.written = this.game;
  }

  private catchUp(): void {
    if (!this.progress) return;
    this.written = this.progress.game;
    this.happenings = [];
    this.games = [];
    this.progress = undefined;
  }
}
