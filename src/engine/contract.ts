import type { AnyStateMachine } from 'xstate';
import type { ZodType } from 'zod';
import type { RollRequest } from './dice';
import type { Random } from './random';

export type SeatId = string;
export type SideId = string;
/** Written in full, such as `ruleset/rule-name`. */
export type RuleId = string;
/** Names a place in the sequence of play. Saves hold these, so they outlive any renaming of states. */
export type StepId = string;

/** A named person who commands pieces. */
export interface Seat {
  id: SeatId;
  name: string;
  side: SideId;
}

/** The seats that share secrets and victory. */
interface Side {
  id: SideId;
  name: string;
}

export interface Result {
  /** Null for a draw. */
  winner: SideId | null;
  reason: string;
  scores: Record<SideId, number>;
}

/** What everyone at the table can see. Each ruleset adds its own pieces and counters. */
export interface OpenState {
  sides: Side[];
  seats: Seat[];
  /** A referee may switch these at any decision. */
  houseRules?: Record<string, boolean>;
  result: Result | null;
}

export interface GameEvent {
  type: string;
  rule: RuleId;
  /** Shows something that was secret, which ends free undo. */
  reveals?: boolean;
}

/** A game's events, from what each type of them carries. */
export type EventsOf<Payloads, Rule extends RuleId> = {
  [Type in keyof Payloads & string]: GameEvent & { type: Type; rule: Rule } & Payloads[Type];
}[keyof Payloads & string];

/** Who must decide what. All of it is public, even when the answer is not. */
export interface Decision {
  kind: string;
  seat: SeatId;
  secret?: boolean;
}

/** The types that one ruleset fills in. All of them are plain JSON data. */
export interface GameTypes {
  open: OpenState;
  /** What one side keeps from the others; null in a game that hides nothing. */
  secrets: unknown;
  event: GameEvent;
  decision: Decision;
  edit: unknown;
}

export interface Game<T extends GameTypes = GameTypes> {
  open: T['open'];
  secrets: Record<SideId, T['secrets']>;
}

/** The open state, and the secrets of only those sides that the viewer may know. */
export interface View<T extends GameTypes = GameTypes> {
  open: T['open'];
  secrets: Partial<Record<SideId, T['secrets']>>;
}

/** The sides whose secrets someone may know: none for a spectator, all with open hands. */
export type Viewer = readonly SideId[];

export interface Position<T extends GameTypes = GameTypes> {
  step: StepId;
  game: Game<T>;
}

/** It may be read out to the whole table, so it names no secret unless the decision is made in private. */
export interface Refusal {
  rule: RuleId;
  reason: string;
}

/** Writes to drafts, so the game as it was stays untouched. */
export type Recipe<T extends GameTypes> = (open: T['open'], secrets: Game<T>['secrets']) => void;

/** A rule's only way to roll dice or change the game. `open` and `secrets` are always the latest state. */
export interface Transaction<T extends GameTypes> extends Readonly<Game<T>> {
  roll(request: RollRequest): number[];
  /** Tells what happened, and makes the change that goes with it. */
  announce(event: T['event'], change?: Recipe<T>): void;
  /** Bookkeeping that nobody needs to be told of. */
  note(change: Recipe<T>): void;
}

/** One kind of decision. This one description serves the interface, computer players and scripts. */
export interface Question<T extends GameTypes = GameTypes, D extends Decision = Decision, A = unknown> {
  answer: ZodType<A>;
  /** The decisions still owed at this step. The sequence of play moves on when there are none. */
  owed(open: T['open']): D[];
  /** Every legal answer, where they are few enough to list. */
  options?(view: View<T>, decision: D): A[];
  refuse(view: View<T>, decision: D, answer: A): Refusal | undefined;
  /** The sensible default. Always legal. */
  suggest(view: View<T>, decision: D): A;
  /** A random legal answer that leans toward fighting. */
  sample(view: View<T>, decision: D, random: Random): A;
  /** Whether the answer declines to do anything. */
  isPass?(answer: A): boolean;
  apply(tx: Transaction<T>, decision: D, answer: A): void;
}

/** The event as this viewer may know it, or null if not at all. */
export type Visibility<E> = (event: E, viewer: Viewer) => E | null;

export type VisibilityRules<E extends GameEvent> = { [Type in E['type']]: Visibility<Extract<E, { type: Type }>> };

export interface Rule {
  id: RuleId;
  title: string;
  text: string;
  origin: 'source' | 'base' | 'house';
}

/** Corrections that a referee may make at any decision. */
export interface Edits<T extends GameTypes> {
  schema: ZodType<T['edit']>;
  refuse(open: T['open'], edit: T['edit']): Refusal | undefined;
  /** Must also drop whatever referred to a piece that the edit removes. */
  apply(tx: Transaction<T>, edit: T['edit']): void;
  sample(open: T['open'], random: Random): T['edit'];
}

/** Brings stored data from one version of a game's format to the next. A part left out is unchanged. */
export interface Upgrade {
  position?(position: Position): Position;
  event?(event: GameEvent): GameEvent;
  /** An answer or a referee's edit. One that waits for dice is run again when they come. */
  input?(input: unknown): unknown;
  standingOrders?(orders: unknown): unknown;
}

/** The shape in which a game's data is stored. */
interface DataFormat<T extends GameTypes> {
  open: ZodType<T['open']>;
  secrets: ZodType<T['secrets']>;
  /** Oldest first. The format's version is one more than their number. */
  upgrades: readonly Upgrade[];
}

export interface Ruleset<T extends GameTypes = GameTypes> {
  id: string;
  catalogue: readonly Rule[];
  machine: AnyStateMachine;
  format: DataFormat<T>;
  visibility: VisibilityRules<T['event']>;
  edits: Edits<T>;
  concede(tx: Transaction<T>, side: SideId): void;
  /** Ends the game and scores it as it stands. */
  stop(tx: Transaction<T>): void;
  /** Every invariant that the game breaks, in words. */
  violations(game: Game<T>): string[];
  /** Other secrets that the side might have held. The audit checks that nobody else could tell. */
  disguise(game: Game<T>, side: SideId, random: Random): T['secrets'];
}
