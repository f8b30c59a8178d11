import type { View } from '#engine/contract';
import { adviceIn } from '#engine/players';
import { Random } from '#engine/random';
import { checked } from '#engine/refusals';
import { questionAt } from '#engine/runner';
import { loadGame } from '#games/registry';
import { newSecret } from '#remote/invitation';
import type { PhoneMessage, SeatStatus, TableMessage } from '#remote/messages';
import { Packer } from '#remote/packing';
import { required } from '#support/lookup';
import { changedFields } from '#support/same';

const game = await loadGame('fc-madness');

/** A phone with no screen. In a poll it takes the shot on offer, or else the usual course; otherwise it asks the captain. */
export class Player {
  problem: string | undefined;
  private readonly packer = new Packer();
  private readonly random = Random.seeded(1, 1);
  private view: View | undefined;
  private status: SeatStatus | undefined;
  private answered: string | undefined;

  get isAnswered(): boolean {
    return this.status?.ask?.question !== this.answered;
  }

  get isAsked(): boolean {
    return this.status?.ask?.isOwed === true;
  }

  get isOver(): boolean {
    return Boolean(this.view?.open.result);
  }

  get progress(): string {
    return game.progress(required(this.view, 'view').open);
  }

  hello(claim: string): PhoneMessage {
    return { type: 'hello', claim, token: newSecret() };
  }

  hear(message: TableMessage): void {
    if (message.type === 'status') this.status = message.status;
    if (message.type === 'update') {
      const update = this.packer.unpack(message.update);
      this.view = 'retold' in update ? update.retold.view : update.view;
    }
    if (message.type === 'refused') this.problem = `An answer was refused: ${message.refusal.reason}`;
    if (this.status?.pause) this.problem = 'The table has stopped.';
  }

  answer(): PhoneMessage {
    const [view, { ask, orders, step }] = [required(this.view, 'view'), required(this.status, 'status')];
    const { question, decision } = required(ask, 'question');
    const { polls, captain, ruleset } = game;
    const row = polls?.upcoming(view.open, decision).length ? polls.row(view, decision, orders) : undefined;
    const asked = required(questionAt(ruleset.machine, step), 'question');
    // Fire may have wrecked a launcher since the plan was made.
    const isLegal = (answer: unknown) =>
      !checked(asked.answer, answer, (read) => asked.refuse(view, decision, read)).refusal;
    const reply = [row?.offer, row?.usual].find((each) => each && isLegal(each.answer));
    const answer = reply?.answer ?? adviceIn({ question: asked, view, decision, random: this.random, captain }).answer;
    this.answered = question;
    return { type: 'answer', question, answer, orderChanges: changedFields(orders, reply?.orders), isSure: true };
  }
}
