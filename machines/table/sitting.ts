import type { Advice, Captain } from '../../src/engine/captain';
import type { Decision, SeatId, Viewer } from '../../src/engine/contract';
import type { RealDice } from '../../src/engine/dice';
import { isDiceDecision } from '../../src/engine/dice-question';
import type { Input } from '../../src/engine/history';
import { unique } from '../../src/engine/lists';
import type { Match } from '../../src/engine/match';
import { adviceIn, COMPUTER_PLAYERS, type PlayerKind, type Situation } from '../../src/engine/players';
import { Random } from '../../src/engine/random';
import { seatOf } from '../../src/engine/roster';
import type { StandingOrders } from '../../src/engine/standing-orders';
import { keepsSecrets, openHands, SPECTATOR } from '../../src/engine/views';

/** What is saved with a game besides the match itself. */
export interface TableState {
  openHands: boolean;
  players: Record<SeatId, PlayerKind>;
  orders: Record<SeatId, unknown>;
  /** After an undo or an error, nothing is answered for anyone until a person has answered. */
  halted: boolean;
  /** Takes the place of the set-up's choice. */
  realDice?: RealDice;
  /** A projector shows the room this very screen, so even a lone side has someone to hide from. */
  isMirrored?: boolean;
  /** Each seat's thinking time in a turn. Without it there is no clock. */
  clockMinutes?: number;
  /** The milliseconds that each seat has used of it, in the turn that was last timed. */
  thinking?: { turn: string; spent: Record<SeatId, number> };
}

export const NEW_TABLE: TableState = { openHands: false, players: {}, orders: {}, halted: false };

/** The part of that which people may change in mid-game. */
export type Arrangements = Partial<Omit<TableState, 'orders' | 'halted' | 'thinking'>>;

/** A game's ways of answering for a seat. */
export interface Answerers {
  orders: StandingOrders;
  captain?: Captain;
}

/** A match with the people round it: who plays each seat, what they have ordered, and what the screen may show. */
export class Sitting {
  constructor(
    readonly match: Match,
    private readonly answerers: Answerers,
    public state: TableState,
    private readonly onChange: (sitting: Sitting) => void = () => {},
  ) {
    match.realDice = state.realDice ?? match.realDice;
  }

  get humans(): SeatId[] {
    return this.match.open.seats.map(({ id }) => id).filter((seat) => this.playerAt(seat) === 'human');
  }

  /** Whose secrets the shared screen may show outside the curtain. A lone side has nobody to hide from. */
  get screenViewer(): Viewer {
    const { game } = this.match.position;
    const { open } = game;
    if (this.state.openHands || !keepsSecrets(game)) return openHands(open);
    const sides = unique(open.seats.filter(({ id }) => this.humans.includes(id)).map(({ side }) => side));
    return sides.length === 1 && !this.state.isMirrored ? sides : SPECTATOR;
  }

  /** Whether play is held up for something outside the game, as between the steps of a lesson. */
  get isHeld(): boolean {
    return false;
  }

  needsCurtain(decision: Decision): boolean {
    return decision.secret === true && !this.screenViewer.includes(seatOf(this.match.open, decision.seat).side);
  }

  ordersOf(seat: SeatId): unknown {
    return this.state.orders[seat] ?? this.answerers.orders.initial;
  }

  setOrders(seat: SeatId, orders: unknown): void {
    this.update({ orders: { ...this.state.orders, [seat]: orders } });
  }

  breakIn(seat: SeatId): void {
    this.setOrders(seat, this.answerers.orders.breakIn(this.ordersOf(seat)));
  }

  /** The first answer that a computer player or a standing order is ready to give. */
  automaticInput(): Input | undefined {
    if (this.state.halted) return undefined;
    for (const decision of this.match.decisions) {
      const input = this.automaticAnswer(decision);
      if (input) return input;
    }
    return undefined;
  }

  /** `orders` are those that the player gave along with an answer. Throws if the input is refused or a rule fails. */
  submit(input: Input, orders?: unknown): void {
    const { match } = this;
    const decision = input.type === 'answer' ? match.decisions.find(({ seat }) => seat === input.seat) : undefined;
    const view = decision && match.viewAt(decision.seat);
    const refusal = match.submit(input);
    if (refusal) throw new Error(refusal.publicReason ?? refusal.reason);

    const changes: Partial<TableState> = { halted: false };
    if (input.type === 'answer' && decision && view && !isDiceDecision(decision)) {
      const next = this.answerers.orders.after(
        orders ?? this.ordersOf(input.seat),
        view,
        decision,
        input.by === 'player',
      );
      changes.orders = { ...this.state.orders, [input.seat]: next };
    }
    this.update(changes);
  }

  timeSpent(seat: SeatId, turn: string): number {
    const { thinking } = this.state;
    return (thinking?.turn === turn && thinking.spent[seat]) || 0;
  }

  setTimeSpent(seat: SeatId, turn: string, milliseconds: number): void {
    const { thinking } = this.state;
    const others = thinking?.turn === turn ? thinking.spent : {};
    this.update({ thinking: { turn, spent: { ...others, [seat]: milliseconds } } });
  }

  arrange(changes: Arrangements): void {
    this.match.realDice = changes.realDice ?? this.match.realDice;
    this.update(changes.players ? { ...changes, halted: false } : changes);
  }

  undo(): void {
    this.match.undo();
    this.halt();
  }

  rewind(to: number): void {
    this.match.rewind(to);
    // It may rest at a computer player's decision, which nobody else should be asked.
    this.update({ halted: false, orders: this.ordersWithoutPlans });
  }

  halt(): void {
    this.update({ halted: true, orders: this.ordersWithoutPlans });
  }

  private get ordersWithoutPlans(): TableState['orders'] {
    return Object.fromEntries(
      Object.entries(this.state.orders).map(([seat, own]) => [seat, this.answerers.orders.halt(own)]),
    );
  }

  playerAt(seat: SeatId): PlayerKind {
    return this.state.players[seat] ?? 'human';
  }

  /** What the captain would do in a person's place. */
  adviceOn(decision: Decision): Advice {
    return adviceIn(this.situationOf(decision));
  }

  private situationOf(decision: Decision): Situation {
    const { match, answerers } = this;
    // Seeded by the place in the game, so that a reload does not change its play.
    const random = Random.seeded(match.setup.dice.seed ^ (match.history.entries.length << 8), 1);
    return {
      question: match.question,
      view: match.viewAt(decision.seat),
      decision,
      random,
      captain: answerers.captain,
    };
  }

  private automaticAnswer(decision: Decision): Input | undefined {
    const { match } = this;
    const { seat } = decision;
    const player = this.playerAt(seat);
    if (player !== 'human') {
      const answer = COMPUTER_PLAYERS[player](this.situationOf(decision));
      return { type: 'answer', seat, answer, by: 'computer' };
    }
    if (isDiceDecision(decision)) return undefined;
    const answer = this.answerers.orders.answer(this.ordersOf(seat), match.viewAt(seat), decision);
    const input: Input = { type: 'answer', seat, answer, by: 'orders' };
    return answer === undefined || match.refuse(input) ? undefined : input;
  }

  private update(changes: Partial<TableState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this);
  }
}
