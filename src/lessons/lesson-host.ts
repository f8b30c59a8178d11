import type { Decision, SeatId } from '#engine/contract';
import type { Submission } from '#engine/history';
import { Match } from '#engine/match';
import type { StandingOrders } from '#engine/standing-orders';
import { viewerAt } from '#engine/views';
import { Host } from '#machines/table/host';
import { NEW_TABLE, type TableState } from '#machines/table/table-state';
import { required } from '#support/lookup';
import { type Condition, isTask, type Lesson, type Prediction, type ScriptedMove, type Task } from './lesson';
import { matches } from './pattern';

export type Verdict = { status: 'trying' } | { status: 'done' | 'wrong'; text: string };

interface StepStart {
  /** How long the history was, and the entry at which the game stood. */
  entries: number;
  entry: number;
  state: TableState;
}

const OUT_OF_TIME = 'The game ended before you got there.';

/** The real table, with a tutor who plays the other seats and holds the game between one step and the next. */
export class LessonHost extends Host {
  private began: StepStart;

  constructor(
    readonly lesson: Lesson,
    match: Match,
    private readonly gameOrders: StandingOrders,
    public stepIndex = 0,
    state: TableState = NEW_TABLE,
  ) {
    super(match, { standingOrders: gameOrders }, state);
    this.began = this.beginStep();
  }

  override get humans(): SeatId[] {
    return [this.lesson.learner];
  }

  get step(): Prediction | Task {
    return required(this.lesson.steps[this.stepIndex], 'step of the lesson');
  }

  get isLastStep(): boolean {
    return this.stepIndex === this.lesson.steps.length - 1;
  }

  /** How the current task stands. A prediction is judged by whoever asks it. */
  get verdict(): Verdict {
    const { step } = this;
    if (!isTask(step)) return { status: 'trying' };
    if (this.isMet(step.goal)) return { status: 'done', text: step.done };
    const because = step.wrong.find((wrong) => this.isMet(wrong))?.because ?? (this.match.result && OUT_OF_TIME);
    return because ? { status: 'wrong', text: because } : { status: 'trying' };
  }

  override get isHeld(): boolean {
    return !isTask(this.step) || this.verdict.status !== 'trying';
  }

  /** An earlier step is over, and the coach no longer speaks of it. */
  override get undoLimit(): number {
    return this.began.entry;
  }

  nextStep(): void {
    this.stepIndex += 1;
    this.began = this.beginStep();
  }

  /** The same step from its start, scripted dice and all. */
  retried(): LessonHost {
    const { ruleset, setup, history } = this.match;
    const match = new Match(ruleset, setup, history.entries.slice(0, this.began.entries));
    return new LessonHost(this.lesson, match, this.gameOrders, this.stepIndex, this.began.state);
  }

  /** The first of the moves that fits a decision now. */
  scripted(moves: readonly ScriptedMove[], { kind }: Decision): ScriptedMove | undefined {
    return moves.find((move) => move.kind === kind && matches(move.when, this.match.open));
  }

  override automaticInput(): Submission | undefined {
    const { step, match, lesson } = this;
    if (!isTask(step) || this.isHeld) return undefined;
    const tutored = match.decisions.find(({ seat }) => seat !== lesson.learner);
    if (tutored) {
      const input = this.inputFor(tutored, this.scripted(step.tutor, tutored)?.answer);
      return match.refuse(input) ? this.inputFor(tutored) : input;
    }
    const [own] = match.decisions;
    return super.automaticInput() ?? (own && !step.asks.includes(own.kind) ? this.inputFor(own) : undefined);
  }

  private inputFor(decision: Decision, answer?: unknown): Submission {
    const { match } = this;
    const { seat } = decision;
    return match.submission(seat, answer ?? match.question.suggest(match.viewAt(seat), decision), 'computer');
  }

  private beginStep(): StepStart {
    const { step, lesson } = this;
    const kept = this.gameOrders.halt(this.ordersOf(lesson.learner)) as object;
    if (isTask(step)) this.setOrders(lesson.learner, { ...kept, ...step.orders });
    const { entries, line } = this.match.history;
    return { entries: entries.length, entry: line.at(-1) ?? 0, state: this.state };
  }

  private isMet({ event, state = {} }: Condition): boolean {
    const { match } = this;
    if (!matches(state, match.open)) return false;
    const seenEvents = event ? match.seenEvents(viewerAt(match.open, this.lesson.learner), this.began.entries) : [];
    return !event || seenEvents.some((seen) => !match.history.undoOf(seen.entry) && matches(event, seen.event));
  }
}
