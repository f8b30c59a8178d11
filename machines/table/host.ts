import type { Advice, Captain } from '#engine/captain';
import type { Decision, Refusal, SeatId, Viewer } from '#engine/contract';
import { briefingOn, type Consult, type Counsel } from '#engine/counsel';
import { isDiceDecision } from '#engine/dice-question';
import type { Disclosure } from '#engine/disclosures';
import type { Answerer, QuestionId, Submission } from '#engine/history';
import type { Match } from '#engine/match';
import { adviceIn, answererFor, type PlayerKind, QUICK_PLAYERS, type Situation } from '#engine/players';
import type { Polls, Reply } from '#engine/polls';
import { Random } from '#engine/random';
import { checked, STALE } from '#engine/refusals';
import { seatOf } from '#engine/roster';
import type { StandingOrders } from '#engine/standing-orders';
import { keepsSecrets, openHands, SPECTATOR } from '#engine/views';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { isSame } from '#support/same';
import { type Ask, asksOf, basisOf, gatheredFor, hasPanel } from './asks';
import { noteOrders, withOrdersSet } from './earlier-orders';
import type { Arrangements, TableState } from './table-state';

/** A game's ways of answering for a seat. */
export interface Answerers {
  standingOrders: StandingOrders;
  polls?: Polls;
  captain?: Captain;
  consult?: Consult;
}

/** A match with the people round it: who plays each seat, what they have ordered, and what the screen may show. */
export class Host {
  /** The seats that are played from a phone. */
  onPhones: readonly SeatId[] = [];

  constructor(
    readonly match: Match,
    readonly game: Answerers,
    public state: TableState,
    private readonly onChange: (host: Host) => void = () => {},
  ) {
    match.realDice = state.realDice ?? match.realDice;
  }

  get humans(): SeatId[] {
    return this.match.open.seats.map(({ id }) => id).filter((seat) => this.playerAt(seat) === 'human');
  }

  get atScreen(): SeatId[] {
    return this.humans.filter((seat) => !this.onPhones.includes(seat));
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

  /** The earliest entry that an undo may go back to. */
  get undoLimit(): number {
    return 0;
  }

  playerAt(seat: SeatId): PlayerKind {
    return this.state.players[seat] ?? 'human';
  }

  needsCurtain(decision: Decision): boolean {
    return decision.secret === true && !this.screenViewer.includes(seatOf(this.match.open, decision.seat).side);
  }

  ordersOf(seat: SeatId): unknown {
    return this.state.orders[seat] ?? this.game.standingOrders.initial;
  }

  setOrders(seat: SeatId, orders: unknown): void {
    this.update(withOrdersSet(this, seat, orders));
  }

  breakIn(seat: SeatId): void {
    this.update({
      gathered: this.state.gathered?.filter(({ decision, isUsual }) => decision.seat !== seat || !isUsual),
    });
    this.setOrders(seat, this.game.standingOrders.breakIn(this.ordersOf(seat)));
  }

  askNamed(question: QuestionId): Ask | undefined {
    return asksOf(this).find((ask) => ask.question === question);
  }

  /** A question that is not yet owed may also be put off, with no answer. */
  refuseReply(question: QuestionId, { answer }: Reply): Refusal | undefined {
    const ask = this.askNamed(question);
    if (!ask || (answer !== undefined && !hasPanel(this, ask))) return STALE;
    if (answer === undefined && !ask.isOwed) return undefined;
    const { question: asked } = this.match;
    return checked(asked.answer, answer, (value) =>
      asked.refuse(this.match.viewAt(ask.decision.seat), ask.decision, value),
    ).refusal;
  }

  /** Enters a person's answer, or keeps it until its turn comes. */
  reply(question: QuestionId, reply: Reply): void {
    const { decision, isOwed } = required(this.askNamed(question), 'such question');
    if (isOwed) this.submit(this.match.submission(decision.seat, reply.answer), reply.orders);
    else this.gather(decision, reply);
  }

  /** One press for a whole poll. Only the first answer counts as by hand, so that one undo opens the poll again. */
  replyAsUsual(questions: readonly QuestionId[]): void {
    const view = this.match.view(SPECTATOR);
    const replies = asksOf(this)
      .filter(({ question }) => questions.includes(question))
      .map((ask) => ({
        ...ask,
        usual: required(this.game.polls, 'poll').row(view, ask.decision, this.ordersOf(ask.decision.seat)).usual,
      }))
      .map((ask) => ({ ...ask, basis: basisOf(this, ask.decision) }));
    for (const [index, { question, decision, isOwed, usual, basis }] of replies.entries()) {
      if (index === 0 && isOwed && !this.refuseReply(question, usual)) this.reply(question, usual);
      else this.gather(decision, usual, { basis, isUsual: usual.answer !== undefined || !isOwed });
    }
  }

  /** The first answer that was gathered, or that a standing order or a computer player can give without thinking. */
  automaticInput(): Submission | undefined {
    if (this.state.halted) return undefined;
    for (const decision of this.match.decisions) {
      const input = this.automaticAnswer(decision);
      if (input) return input;
    }
    return undefined;
  }

  /** The first answer that a computer player owes, once it has thought. */
  async computersInput(signal?: AbortSignal): Promise<Submission | undefined> {
    const decision = this.match.decisions.find(({ seat }) => this.playerAt(seat) !== 'human');
    if (!decision || this.state.halted) return undefined;
    const ready = this.automaticAnswer(decision);
    if (ready) return ready;
    const { answer } = await this.counselOn(decision, signal);
    return signal?.aborted ? undefined : this.match.submission(decision.seat, answer, 'computer');
  }

  /** `orders` are those that the player gave along with an answer. Throws if the input is refused or a rule fails. */
  submit(input: Submission, orders?: unknown): void {
    const { match, state } = this;
    const decision = input.type === 'answer' ? match.decisions.find(({ seat }) => seat === input.seat) : undefined;
    const view = decision && match.viewAt(decision.seat);
    const isByHand = input.type !== 'answer' || input.by === 'player';
    const isAttended = isByHand || (decision !== undefined && gatheredFor(this, decision) !== undefined);
    const index = match.history.entries.length;
    const refusal = match.submit(input);
    if (refusal) throw new Error(refusal.reason);
    noteOrders(this, match.history.entry(index), state.orders);

    const gathered = state.gathered?.filter((each) => !isSame(each.decision, decision));
    const changes: Partial<TableState> = { halted: false, gathered };
    if (decision && view && !isDiceDecision(decision)) {
      const next = this.game.standingOrders.after(orders ?? this.ordersOf(decision.seat), view, decision, isAttended);
      changes.orders = { ...state.orders, [decision.seat]: next };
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

  /** With open hands there are no secrets to disclose. */
  disclose(kind: Disclosure['kind'], seat?: SeatId): void {
    if (seat || !this.state.openHands) this.match.disclose(kind, seat);
    this.update({});
  }

  /** What the captain would do in a person's place. */
  adviceOn(decision: Decision): Advice {
    return adviceIn(this.situationOf(decision));
  }

  /** What the admiral would do. The side then keeps to that plan for as long as it lasts. */
  async counselOn(decision: Decision, signal?: AbortSignal): Promise<Counsel> {
    const { side } = seatOf(this.match.open, decision.seat);
    const earlier = this.state.intents?.[side];
    const consult = required(this.game.consult, 'admiral');
    const counsel = await consult(briefingOn(this.match, decision, this.randomHere(), earlier));
    if (!signal?.aborted && !isSame(counsel.intent, earlier))
      this.update({ intents: { ...this.state.intents, [side]: counsel.intent } });
    return counsel;
  }

  update(changes: Partial<TableState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this);
  }

  private gather(
    decision: Decision,
    { answer, orders }: Reply,
    how = { basis: basisOf(this, decision), isUsual: false },
  ): void {
    const ordersBefore = this.ordersOf(decision.seat);
    const others = this.state.gathered?.filter((each) => !isSame(each.decision, decision)) ?? [];
    const isPutOff = answer === undefined && !how.isUsual;
    this.update({
      halted: false,
      orders: { ...this.state.orders, [decision.seat]: orders ?? ordersBefore },
      gathered: answer !== undefined || isPutOff ? [...others, { decision, answer, ordersBefore, ...how }] : others,
    });
  }

  /** A seeded game goes by its place, so that a reload does not change the computer's play. */
  private randomHere(): Random {
    const { setup, history } = this.match;
    const { seed } = setup.dice;
    return seed === undefined ? Random.fresh() : Random.seeded(seed ^ (history.entries.length << 8), 1);
  }

  private situationOf(decision: Decision): Situation {
    const { match } = this;
    return {
      question: match.question,
      view: match.viewAt(decision.seat),
      decision,
      random: this.randomHere(),
      captain: this.game.captain,
    };
  }

  private automaticAnswer(decision: Decision): Submission | undefined {
    const { match } = this;
    const { seat } = decision;
    const player = this.playerAt(seat);
    if (player !== 'human') {
      const kind = answererFor(player, decision);
      if (kind === 'admiral') return undefined;
      return match.submission(seat, QUICK_PLAYERS[kind](this.situationOf(decision)), 'computer');
    }
    if (isDiceDecision(decision)) return undefined;

    const gathered = gatheredFor(this, decision);
    const answer = gathered
      ? gathered.answer
      : this.game.standingOrders.answer(this.ordersOf(seat), match.viewAt(seat), decision);
    const by: Answerer = gathered && !gathered.isUsual ? 'player' : 'orders';
    const input = match.submission(seat, answer, by);
    return answer === undefined || match.refuse(input) ? undefined : input;
  }
}
