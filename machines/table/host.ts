import type { Advice, Captain } from '#engine/captain';
import type { Decision, SeatId, Viewer } from '#engine/contract';
import type { RealDice } from '#engine/dice';
import { isDiceDecision } from '#engine/dice-question';
import type { Disclosure } from '#engine/disclosures';
import type { Submission } from '#engine/history';
import type { Match } from '#engine/match';
import { adviceIn, COMPUTER_PLAYERS, type PlayerKind, type Situation } from '#engine/players';
import { Random } from '#engine/random';
import { seatOf } from '#engine/roster';
import type { StandingOrders } from '#engine/standing-orders';
import { keepsSecrets, openHands, SPECTATOR } from '#engine/views';
import { unique } from '#support/lists';
import { isSame } from '#support/same';

/** How many answers can be taken back with everyone's standing orders as they were. */
const EARLIER_ORDERS_KEPT = 20;

/** What is saved with a game besides the match itself. */
export interface TableState {
  openHands: boolean;
  players: Record<SeatId, PlayerKind>;
  orders: Record<SeatId, unknown>;
  /** Everyone's orders before each of the latest inputs by hand. `after` is the entry that the game then stood at. */
  earlierOrders?: { after: number; orders: Record<SeatId, unknown> }[];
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
export type Arrangements = Partial<Omit<TableState, 'orders' | 'earlierOrders' | 'halted' | 'thinking'>>;

/** A game's ways of answering for a seat. */
export interface Answerers {
  orders: StandingOrders;
  captain?: Captain;
}

/** A match with the people round it: who plays each seat, what they have ordered, and what the screen may show. */
export class Host {
  constructor(
    readonly match: Match,
    private readonly answerers: Answerers,
    public state: TableState,
    private readonly onChange: (host: Host) => void = () => {},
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
    // What the player has just changed must outlast an undo.
    const present = this.ordersOf(seat) as Record<string, unknown>;
    const changed = Object.entries(orders ?? {}).filter(([key, value]) => !isSame(value, present?.[key]));
    const earlierOrders = this.state.earlierOrders?.map(({ after, orders: then }) => {
      const own = { ...(then[seat] ?? this.answerers.orders.initial ?? {}), ...Object.fromEntries(changed) };
      return { after, orders: { ...then, [seat]: own } };
    });
    this.update({ orders: { ...this.state.orders, [seat]: orders }, earlierOrders });
  }

  breakIn(seat: SeatId): void {
    this.setOrders(seat, this.answerers.orders.breakIn(this.ordersOf(seat)));
  }

  /** The first answer that a computer player or a standing order is ready to give. */
  automaticInput(): Submission | undefined {
    if (this.state.halted) return undefined;
    for (const decision of this.match.decisions) {
      const input = this.automaticAnswer(decision);
      if (input) return input;
    }
    return undefined;
  }

  /** `orders` are those that the player gave along with an answer. Throws if the input is refused or a rule fails. */
  submit(input: Submission, orders?: unknown): void {
    const { match } = this;
    const decision = input.type === 'answer' ? match.decisions.find(({ seat }) => seat === input.seat) : undefined;
    const view = decision && match.viewAt(decision.seat);
    const after = match.history.line.at(-1) ?? 0;
    const refusal = match.submit(input);
    if (refusal) throw new Error(refusal.reason);

    const changes: Partial<TableState> = { halted: false };
    if (input.type !== 'answer' || input.by === 'player') {
      const earlier = (this.state.earlierOrders ?? []).filter((each) => each.after < after);
      changes.earlierOrders = [...earlier, { after, orders: this.state.orders }].slice(-EARLIER_ORDERS_KEPT);
    }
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
    const { match, state } = this;
    if (changes.openHands && !state.openHands) match.disclose('open-hands');
    // Whoever takes a computer's seat sees its secrets, and a side that is left alone loses its curtain.
    const isPerson = (seat: SeatId) => (changes.players?.[seat] ?? 'human') === 'human';
    const swaps = match.open.seats.some(({ id }) => isPerson(id) !== (this.playerAt(id) === 'human'));
    if (changes.players && swaps) this.disclose('players');
    match.realDice = changes.realDice ?? match.realDice;
    this.update(changes.players ? { ...changes, halted: false } : changes);
  }

  /** With open hands there is nothing to disclose. */
  disclose(kind: Disclosure['kind']): void {
    if (!this.state.openHands) this.match.disclose(kind);
    this.update({});
  }

  undo(): void {
    const orders = this.ordersAfter(this.match.undoPlan?.to) ?? this.ordersWithoutPlans;
    this.match.undo();
    this.update({ halted: true, orders });
  }

  rewind(to: number): void {
    const orders = this.ordersAfter(to) ?? this.ordersWithoutPlans;
    this.match.rewind(to);
    // It may rest at a computer player's decision, which nobody else should be asked.
    this.update({ halted: false, orders });
  }

  /** Whether going back to an entry would cancel orders given in advance, because it lies too far back. */
  cancelsPlans(to: number): boolean {
    return !this.ordersAfter(to) && !isSame(this.ordersWithoutPlans, this.state.orders);
  }

  halt(): void {
    this.update({ halted: true });
  }

  private ordersAfter(entry: number | undefined): TableState['orders'] | undefined {
    return this.state.earlierOrders?.find(({ after }) => after === entry)?.orders;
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
    const { seed } = match.setup.dice;
    // A seeded game goes by its place, so that a reload does not change the computer's play.
    const random = seed === undefined ? Random.fresh() : Random.seeded(seed ^ (match.history.entries.length << 8), 1);
    return {
      question: match.question,
      view: match.viewAt(decision.seat),
      decision,
      random,
      captain: answerers.captain,
    };
  }

  private automaticAnswer(decision: Decision): Submission | undefined {
    const { match } = this;
    const { seat } = decision;
    const player = this.playerAt(seat);
    if (player !== 'human') {
      const answer = COMPUTER_PLAYERS[player](this.situationOf(decision));
      return match.submission(seat, answer, 'computer');
    }
    if (isDiceDecision(decision)) return undefined;
    const answer = this.answerers.orders.answer(this.ordersOf(seat), match.viewAt(seat), decision);
    const input = match.submission(seat, answer, 'orders');
    return answer === undefined || match.refuse(input) ? undefined : input;
  }

  private update(changes: Partial<TableState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this);
  }
}
