import { required } from '#support/lookup';
import { applyChanges } from './changes';
import type { Game, Position, SeatId, StepId } from './contract';
import type { DiceSettings, DiceState, RollRequest } from './dice';
import type { RecordedEvent } from './recorder';
import type { Ruling } from './rulings';

/** Who gave an answer: the person, the person's standing orders, or a computer player. */
export type Answerer = 'player' | 'orders' | 'computer';

export type Input =
  | { type: 'answer'; seat: SeatId; answer: unknown; by: Answerer }
  | { type: 'concede'; seat: SeatId }
  | { type: 'stop' }
  | { type: 'edit'; edit: unknown }
  | { type: 'ruling'; ruling: Ruling };

/** Tells one asking of a question from every other. */
export type QuestionId = string;

/** An input on its way to the match. An answer names its question, so that a late or doubled one can be refused. */
export type Submission =
  Exclude<Input, { type: 'answer' }> | (Extract<Input, { type: 'answer' }> & { question: QuestionId });

export interface UndoInput {
  type: 'undo';
  /** The entry whose position is restored. */
  to: number;
  /** A free undo leaves no trace in the log; otherwise it is a rewind. */
  free: boolean;
}

/** One input and all that followed from it, up to the next decision. */
export interface Entry {
  input: Input | UndoInput | { type: 'start' };
  /** Saves know the recorded events by this name. */
  happenings: RecordedEvent[];
  step: StepId;
  dice: DiceState;
  /** The answer declined to do anything. */
  pass?: boolean;
  /** The table's note, for undo, of the standing orders that had changed before this input. */
  orders?: Record<SeatId, unknown>;
  /** The input has not finished: it waits for this roll. */
  awaiting?: RollRequest;
}

export interface MatchSetup {
  ruleset: string;
  /** `written` is its file's content, for a rematch. The first release did not keep it. */
  scenario: { id: string; title: string; written?: Record<string, unknown> };
  dice: DiceSettings;
  /** Includes the unit data, tables and house rules in use. */
  start: Position;
}

/** What happened in a match. It only ever grows, undo included, so autosave just appends. */
export class History {
  readonly entries: Entry[] = [];
  /** The entries still in effect, oldest first. */
  readonly line: number[] = [];
  private readonly positions: Position[] = [];
  private readonly games: Game[][] = [];
  private readonly undone = new Map<number, UndoInput>();
  /** The entries that each free undo took back. */
  private readonly freelyUndone = new Map<number, number[]>();

  constructor(private readonly start: Position) {}

  get position(): Position {
    return this.positions.at(-1) ?? this.start;
  }

  entry(index: number): Entry {
    return required(this.entries[index], `entry ${index}`);
  }

  /** Where the game stood after an entry, or at its start. */
  positionAfter(index: number | undefined): Position {
    return index === undefined ? this.start : required(this.positions[index], `entry ${index}`);
  }

  /** The game after each of an entry's recorded events. */
  gamesOf(index: number): readonly Game[] {
    return required(this.games[index], `entry ${index}`);
  }

  /** The undo that took an entry back, if any did. */
  undoOf(index: number): UndoInput | undefined {
    return this.undone.get(index);
  }

  /** Whether an entry is a free undo that took back only other seats' answers, and standing orders'. */
  isOthersUndo(index: number, seat: SeatId): boolean {
    const isOthers = ({ input }: Entry) => input.type === 'answer' && (input.seat !== seat || input.by !== 'player');
    return this.freelyUndone.get(index)?.every((undone) => isOthers(this.entry(undone))) ?? false;
  }

  /** Without `games`, they are rebuilt from the entry's changes; no rule is run. */
  append(entry: Entry, games: Game[] = this.replay(entry)): void {
    const { input } = entry;
    const before = input.type === 'undo' ? this.positionAfter(input.to) : this.position;
    if (input.type === 'undo') {
      if (!this.line.includes(input.to)) throw new Error(`There is no entry ${input.to} to go back to.`);
      const kept = this.line.indexOf(input.to) + 1;
      const undone = this.line.splice(kept);
      for (const index of undone) this.undone.set(index, input);
      if (input.free) this.freelyUndone.set(this.entries.length, undone);
    } else {
      this.line.push(this.entries.length);
    }
    this.entries.push(entry);
    this.games.push(games);
    this.positions.push({ step: entry.step, game: games.at(-1) ?? before.game });
  }

  private replay(entry: Entry): Game[] {
    let { game } = this.position;
    return entry.happenings.map(({ changes }) => {
      game = applyChanges(game, changes);
      return game;
    });
  }
}
