import type { Decision } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { Submission } from '#engine/history';
import { Match } from '#engine/match';
import type { Random } from '#engine/random';
import { openHands } from '#engine/views';
import { makeSaveText, type Save } from '#files/save-file';
import type { GameModule } from '#kit/game-module';
import { isRecord, isSame } from '#support/same';
import { Fault } from './fault';
import { refereesInput } from './random-referee';
import { checkSecrecy } from './secrecy-check';

/** How often, per decision, each of the costlier checks is made. */
const RATES = {
  scene: 0.5,
  secrecy: 0.1,
  options: 0.2,
  stale: 0.1,
  undo: 0.02,
  reload: 0.004,
  reloadAwaitingDice: 0.05,
  edit: 0.01,
};

/** Past this many answers those checks thin out, so that a long game can be audited at all. */
const ANSWERS_AT_FULL_RATE = 1000;
/** From then on the twin is also retired so many answers after each reload. */
const TWIN_SPELL = 150;
/** A stale answer is one of the last so many, which are the likeliest to fit the question that is open. */
const RECENT_ANSWERS = 8;

/** So that a rule which writes to an earlier state throws. Parts that were shared are frozen already. */
function freeze(value: unknown): void {
  if (!isRecord(value) || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of Object.values(value)) freeze(part);
}

/** Watches one game, and throws a `Fault` at the first broken promise. */
export class Auditor {
  /** Gets every input that the match gets, and is saved and reloaded now and then. */
  private twin: Match | undefined;
  private reloadedAt = 0;
  private answers = 0;
  private recent: Submission[] = [];

  constructor(
    private readonly game: GameModule,
    private readonly match: Match,
    private readonly random: Random,
    private readonly makesEdits: boolean,
  ) {
    this.twin = this.reloaded();
  }

  /** Seats that are asked together answer in any order. */
  pick(decisions: readonly Decision[]): Decision {
    return this.random.pick(decisions);
  }

  beforeAnswer(decision: Decision, answer: unknown): void {
    const { match, random } = this;
    if (this.isDue(RATES.options)) this.checkOfferedAnswers(decision);
    if (this.answers > 0 && this.isDue(RATES.stale)) this.checkStaleAnswer();
    if (isDiceDecision(decision)) return;
    if (decision.secret || this.isDue(RATES.secrecy)) checkSecrecy(match, decision, answer, random);
  }

  afterAnswer(input: Submission): void {
    const { match } = this;
    this.answers += 1;
    this.recent = [...this.recent, input].slice(-RECENT_ANSWERS);
    if (this.answers > Math.max(ANSWERS_AT_FULL_RATE, this.reloadedAt + TWIN_SPELL)) this.twin = undefined;
    this.follow(input);
    const awaitsDice = match.decisions.some(isDiceDecision);
    if (match.result || this.isDue(awaitsDice ? RATES.reloadAwaitingDice : RATES.reload)) this.twin = this.reloaded();
    if (match.result) return;
    if (this.isDue(RATES.undo)) this.checkUndo();
    else if (this.makesEdits && !awaitsDice && this.isDue(RATES.edit)) this.makeEdit();
  }

  private isDue(rate: number): boolean {
    return this.random.chance(rate * Math.min(1, ANSWERS_AT_FULL_RATE / this.answers) ** 2);
  }

  private follow(input: Submission): void {
    const { match, twin } = this;
    freeze(match.position.game);
    twin?.submit(input);
    if (twin && !isSame(twin.history.entries.at(-1), match.history.entries.at(-1))) {
      throw new Fault('save', 'A saved and reloaded game went on differently.');
    }
    const [violation] = match.decisions.some(isDiceDecision) ? [] : match.ruleset.violations(match.position.game);
    if (violation) throw new Fault('invariant', violation);
    this.checkPresentation();
  }

  /** Every event must cite a rule of the catalogue, and be fit to tell and to draw. */
  private checkPresentation(): void {
    const { game, match } = this;
    for (const seen of match.seenEvents(openHands(match.open), match.history.entries.length - 1)) {
      const { rule, type } = seen.event;
      if (!match.ruleset.catalogue.some(({ id }) => id === rule)) {
        throw new Fault('invariant', `A "${type}" event cites ${rule}, which is not in the catalogue.`);
      }
      const { text } = game.describe(seen);
      if (/undefined|NaN|\[object/.test(text)) throw new Fault('invariant', `The log says: ${text}`);
      if (game.cues(seen).length > 0 && this.isDue(RATES.scene)) game.scene(seen.after);
    }
  }

  private checkOfferedAnswers(decision: Decision): void {
    const { question } = this.match;
    const view = this.match.viewAt(decision.seat);
    for (const answer of [question.suggest(view, decision), ...(question.options?.(view, decision) ?? [])]) {
      const refusal = this.match.refuse({ type: 'answer', seat: decision.seat, answer, by: 'computer' });
      if (refusal) throw new Fault('dead end', `An offered "${decision.kind}" answer is refused: ${refusal.reason}`);
    }
  }

  /** table/turn: as from a double press, or a phone that has been out of reach. */
  private checkStaleAnswer(): void {
    if (!this.match.submit(this.random.pick(this.recent)))
      throw new Fault('stale', 'An answer to an earlier question was taken.');
  }

  private checkUndo(): void {
    const { match } = this;
    const plan = match.undoPlan;
    if (!plan) return;
    const undone = match.history.entries
      .slice(plan.to + 1)
      .filter((_, offset) => !match.history.undoOf(plan.to + 1 + offset));
    const rolled = undone.some(({ happenings }) => happenings.some(({ rolls }) => rolls.length > 0));
    if (plan.barrier === null && rolled) throw new Fault('undo', 'An undo across a roll of the dice was free.');

    const { dice } = match;
    match.undo();
    this.twin?.undo();
    if (!isSame(match.position, match.history.positionAfter(plan.to)))
      throw new Fault('undo', 'Undo restored another position.');
    if (!isSame(match.dice, dice)) throw new Fault('undo', 'Undo turned the dice back.');
  }

  private makeEdit(): void {
    const input = refereesInput(this.game, this.match.open, this.random);
    if (!this.match.submit(input)) this.follow(input);
  }

  private reloaded(): Match {
    this.reloadedAt = this.answers;
    const { setup, entries } = JSON.parse(makeSaveText(this.match)) as Save;
    const twin = new Match(this.match.ruleset, setup, entries);
    if (isSame([twin.position, twin.decisions], [this.match.position, this.match.decisions])) return twin;
    throw new Fault('save', 'A saved game reloaded in another position.');
  }
}
