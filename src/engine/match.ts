import { required } from '#support/lookup';
import { isSame } from '#support/same';
import type { Game, GameTypes, Position, Refusal, Result, Ruleset, SeatId, View, Viewer } from './contract';
import {
  DiceCup,
  type DiceState,
  DiceWanted,
  firstDiceState,
  type RealDice,
  type RollRequest,
  type SuppliedDice,
} from './dice';
import { type Answerable, type DiceDecision, diceQuestion } from './dice-question';
import { type Disclosure, hasSecretsAtStake, joinDisclosures } from './disclosures';
import {
  type Answerer,
  type Entry,
  History,
  type Input,
  type MatchSetup,
  type QuestionId,
  type Submission,
} from './history';
import { type Progress, Recorder } from './recorder';
import { type Checked, checked, outOfTurn, refusalFor, STALE } from './refusals';
import { seatOf } from './roster';
import { applyRuling, refuseRuling, rulingSchema } from './rulings';
import { questionAt, Runner } from './runner';
import { type SeenEvent, seenEventsOf } from './seen-events';
import type { PlayEvent } from './steps';
import { planUndo, type UndoPlan, type UndoScope } from './undo';
import { viewerAt, viewOf } from './views';

/** An input to run through the statechart, perhaps again now that its dice have come. */
interface Run {
  from: Position;
  input: Entry['input'];
  progress?: Progress;
  supplied?: SuppliedDice;
}

const isReferees = ({ type }: Input) => type === 'edit' || type === 'ruling';

/** One game being played. It rests at a decision, and changes only by whole, legal inputs. */
export class Match<T extends GameTypes = GameTypes> {
  readonly history: History;
  /** Who rolls real dice from now on. It starts as the set-up says. */
  realDice: RealDice;
  private readonly runner: Runner;
  /** Where each seat's question began, as of an entry, so that a long run of others' undos is walked only once. */
  private readonly askedSince = new Map<SeatId, { last: number; since: number }>();
  private owed: (T['decision'] | DiceDecision)[] | undefined;

  /** With `entries`, resumes a saved match; none of its rules is run again. */
  constructor(
    readonly ruleset: Ruleset<T>,
    readonly setup: MatchSetup,
    entries: readonly Entry[] = [],
    public disclosures: readonly Disclosure[] = [],
  ) {
    this.history = new History(setup.start);
    this.realDice = { typedBy: setup.dice.typedBy, typesRoutine: setup.dice.typesRoutine };
    this.runner = new Runner(ruleset.machine);
    for (const entry of entries) this.history.append(entry);
    if (entries.length === 0) this.append(...this.resolve({ from: setup.start, input: { type: 'start' } }));
  }

  get position(): Position<T> {
    return this.history.position as Position<T>;
  }

  get open(): T['open'] {
    return this.position.game.open;
  }

  get result(): Result | null {
    return this.open.result;
  }

  /** What is owed now: at most one decision for each seat. */
  get decisions(): (T['decision'] | DiceDecision)[] {
    this.owed ??= this.findDecisions(this.position, this.awaiting);
    return this.owed;
  }

  /** The description of the decisions that are owed now. */
  get question(): Answerable<T> {
    const question = this.awaiting ? diceQuestion : questionAt(this.ruleset.machine, this.position.step);
    return required(question, 'decision to make') as Answerable;
  }

  get dice(): DiceState {
    return this.history.entries.at(-1)?.dice ?? firstDiceState(this.setup.dice.seed);
  }

  view(viewer: Viewer): View<T> {
    return viewOf(this.position.game, viewer);
  }

  viewAt(seat: SeatId): View<T> {
    return this.view(viewerAt(this.open, seat));
  }

  /** The events of every entry from `first` on, as the viewer may know them. */
  seenEvents(viewer: Viewer, first = 0): SeenEvent<T>[] {
    return this.history.entries
      .slice(first)
      .flatMap((_, offset) => seenEventsOf(this.ruleset, this.history, first + offset, viewer));
  }

  /** It lasts while other seats answer the same step or take their answers back, and ends with any other input. */
  questionId(seat: SeatId): QuestionId {
    const { history } = this;
    const owedAfter = (index: number) =>
      this.findDecisions(history.positionAfter(index), history.entry(index).awaiting).find(
        (owed) => owed.seat === seat,
      );
    const leftOpen = (index: number) => {
      const { input } = history.entry(index);
      const isOthers = input.type === 'answer' ? input.seat !== seat : history.isOthersUndo(index, seat);
      return isOthers && isSame(owedAfter(index - 1), owedAfter(index));
    };
    const [last, known] = [history.entries.length - 1, this.askedSince.get(seat)];
    let since = last;
    while (since !== known?.last && owedAfter(since) && leftOpen(since)) since -= 1;
    if (since === known?.last) since = known.since;
    this.askedSince.set(seat, { last, since });
    return `${seat}-${since}`;
  }

  /** An answer to the question that is open at this moment. */
  submission(seat: SeatId, answer: unknown, by: Answerer = 'player'): Submission {
    return { type: 'answer', seat, answer, by, question: this.questionId(seat) };
  }

  answer(seat: SeatId, answer: unknown, by?: Answerer): Refusal | undefined {
    return this.submit(this.submission(seat, answer, by));
  }

  /** Why an input would be refused. A referee's is tried out, since it must leave a position that the rules allow. */
  refuse(input: Input): Refusal | undefined {
    const read = this.check(input);
    if (read.refusal || !isReferees(input)) return read.refusal;
    const [, games] = this.resolve({ from: this.position, input: read.value });
    return this.refuseOutcome(games);
  }

  /** A refused input changes nothing. Nor does one that makes a rule throw; that error is passed on. */
  submit(given: Submission): Refusal | undefined {
    if (this.isStale(given)) return STALE;
    const read = this.check(given);
    if (read.refusal) return read.refusal;
    const input = read.value;
    const [entry, games] = this.resolve(this.awaiting ? this.resumption(input) : { from: this.position, input });

    const violation = isReferees(input) && this.refuseOutcome(games);
    if (violation) return violation;

    const pass = input.type === 'answer' && this.question.isPass?.(input.answer);
    this.append(pass ? { pass, ...entry, input } : { ...entry, input }, games);
    return undefined;
  }

  refuseSubmission(given: Submission): Refusal | undefined {
    return this.isStale(given) ? STALE : this.refuse(given);
  }

  private isStale(given: Submission): boolean {
    return given.type === 'answer' && given.question !== this.questionId(given.seat);
  }

  /** Where an input would lead, as far as can be told before a die is rolled or a secret shown. Nothing changes. */
  foresee(given: Input): T['open'] | undefined {
    const read = this.check(given);
    if (read.refusal || this.awaiting) return undefined;
    try {
      const [{ happenings }, games] = this.resolve({ from: this.position, input: read.value });
      const unknown = happenings.findIndex(({ rolls, event }) => rolls.length > 0 || event?.reveals);
      return (unknown < 0 ? games.at(-1) : games[unknown - 1])?.open;
    } catch {
      // Submitting it will throw the same error, where the table can report it.
      return undefined;
    }
  }

  /** A seat's move to or from a phone is logged in any game; the rest matter only while there are secrets. */
  disclose(kind: Disclosure['kind'], seat?: SeatId): void {
    if (!seat && !hasSecretsAtStake(this.position.game)) return;
    const move = seat && { seat, number: this.disclosures.length };
    this.disclosures = joinDisclosures(this.disclosures, [{ kind, entries: this.history.entries.length, ...move }]);
  }

  /** For the last input that anyone gave by hand. */
  get undoPlan(): UndoPlan | undefined {
    return this.planUndo(() => true);
  }

  planUndo(isOwn: UndoScope['isOwn']): UndoPlan | undefined {
    return planUndo(this.history, { isOwn, isSealed: (position) => this.findDecisions(position)[0]?.secret === true });
  }

  /** The dice are not turned back, so those after a rewind are fresh. */
  undo(plan = this.undoPlan): void {
    const { to, barrier, kept } = required(plan, 'answer to take back');
    this.goBack(to, barrier === null);
    for (const { input } of kept) if (input.type === 'answer') this.answer(input.seat, input.answer, input.by);
  }

  /** A referee's return to the position after any entry that is still in effect. */
  rewind(to: number): void {
    if (!this.history.line.slice(0, -1).includes(to)) throw new Error('The game cannot be rewound to that moment.');
    this.goBack(to, false);
  }

  private refuseOutcome(games: readonly Game[]): Refusal | undefined {
    const [violation] = this.ruleset.violations((games.at(-1) ?? this.position.game) as Game<T>);
    return refusalFor('table/referee', violation);
  }

  private goBack(to: number, free: boolean): void {
    const { step } = this.history.entry(to);
    this.append({ input: { type: 'undo', to, free }, happenings: [], step, dice: this.dice }, []);
  }

  private get awaiting(): RollRequest | undefined {
    const last = this.history.line.at(-1);
    return last === undefined ? undefined : this.history.entry(last).awaiting;
  }

  private append(entry: Entry, games: Game[]): void {
    this.history.append(entry, games);
    this.owed = undefined;
  }

  private findDecisions({ step, game }: Position, awaiting?: RollRequest): (T['decision'] | DiceDecision)[] {
    if (awaiting) return [{ ...awaiting, kind: 'dice' }];
    const owed = questionAt(this.ruleset.machine, step)?.owed(game.open) ?? [];
    return owed.filter((decision, index) => owed.findIndex(({ seat }) => seat === decision.seat) === index);
  }

  private check(input: Input): Checked<Input> {
    if (this.decisions.length === 0) return { refusal: outOfTurn('The game is over.') };
    if ('seat' in input && !this.open.seats.some(({ id }) => id === input.seat)) {
      const seats = this.open.seats.map(({ id }) => id).join(', ');
      return { refusal: outOfTurn(`There is no seat "${input.seat}". The seats are ${seats}.`) };
    }
    if (input.type === 'answer') return this.checkAnswer(input);
    if (this.awaiting) return { refusal: outOfTurn(`First finish the roll: ${this.awaiting.purpose}.`) };
    if (input.type === 'ruling') {
      const ruling = checked(rulingSchema, input.ruling, (value) => refuseRuling(this.open, value));
      return ruling.refusal ? ruling : { value: { ...input, ruling: ruling.value } };
    }
    if (input.type !== 'edit') return { value: input };
    const { edits } = this.ruleset;
    const edit = checked(edits.schema, input.edit, (value) => edits.refuse(this.open, value));
    return edit.refusal ? edit : { value: { ...input, edit: edit.value } };
  }

  private checkAnswer(input: Extract<Input, { type: 'answer' }>): Checked<Input> {
    const { type, seat, by } = input;
    const decision = this.decisions.find((owed) => owed.seat === seat);
    if (!decision) return { refusal: outOfTurn(`${seatOf(this.open, seat).name} has nothing to decide now.`) };
    const { question } = this;
    const answer = checked(question.answer, input.answer, (value) =>
      question.refuse(this.viewAt(seat), decision, value),
    );
    return answer.refusal ? answer : { value: { type, seat, answer: answer.value, by } };
  }

  /** The input that stopped for dice, to be run again with the rolls made so far and the new one. */
  private resumption(dice: Input): Run {
    const { history } = this;
    const rested = history.line.findLastIndex((index) => !history.entry(index).awaiting);
    const waits = history.line.slice(rested + 1).map((index) => history.entry(index));
    const rolls = waits.flatMap(({ happenings }) => happenings.flatMap((happening) => happening.rolls));
    return {
      from: history.positionAfter(history.line[rested]),
      input: required(waits[0], 'input that waits for dice').input,
      progress: { rolls, game: this.position.game },
      supplied: dice.type === 'answer' ? (dice.answer as SuppliedDice) : { faces: 'auto' },
    };
  }

  private resolve({ from, input, progress, supplied }: Run): [Entry, Game[]] {
    const cup = new DiceCup({ ...this.setup.dice, ...this.realDice }, this.dice, supplied);
    const recorder = new Recorder(from.game, cup, progress);
    let rest: Pick<Entry, 'step' | 'awaiting'>;
    try {
      rest = { step: this.runner.run(from.step, this.begin(from, input, recorder)) };
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      rest = { step: from.step, awaiting: error.request };
    }
    const { happenings, games } = recorder.close();
    return [{ input, happenings, dice: cup.state, ...rest }, games];
  }

  /** Does the part of an input that lies outside the sequence of play, and says how the machine goes on. */
  private begin(from: Position, input: Entry['input'], recorder: Recorder): PlayEvent {
    const ruleset = this.ruleset as unknown as Ruleset;
    if (input.type === 'answer') {
      const decision = this.findDecisions(from).find(({ seat }) => seat === input.seat);
      return { type: 'ANSWER', tx: recorder, decision: required(decision, 'decision to answer'), answer: input.answer };
    }
    if (input.type === 'concede') ruleset.concede(recorder, seatOf(recorder.open, input.seat).side);
    if (input.type === 'stop') ruleset.stop(recorder);
    if (input.type === 'edit') ruleset.edits.apply(recorder, input.edit);
    if (input.type === 'ruling') recorder.note((open) => applyRuling(open, input.ruling));
    return { type: 'RESUME', tx: recorder };
  }
}
