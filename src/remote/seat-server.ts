import type { ActorRefFrom } from 'xstate';
import type { SeatId } from '#engine/contract';
import { checked, refusalFor, STALE } from '#engine/refusals';
import { openHands, viewerAt } from '#engine/views';
import type { GameModule } from '#kit/game-module';
import { ViewFeed } from '#kit/view-feed';
import type { Host } from '#machines/table/host';
import { warningOfRuin } from '#machines/table/ruin';
import { askOfPhone, thinkingSeats } from '#machines/table/screen';
import type { tableMachine } from '#machines/table/table';
import { costOfUndo } from '#machines/table/undoing';
import { toggled } from '#support/lists';
import { isSame } from '#support/same';
import type { PhoneMessage, SeatStatus, TableMessage } from './messages';
import { Packer } from './packing';

export interface TableParts {
  game: GameModule;
  host: Host;
  actor: ActorRefFrom<typeof tableMachine>;
  /** A seat wants an undo that the table must agree to. */
  onRewindAsked(seat: SeatId): void;
}

const MINUTE_MS = 60_000;

/** The save keeps a copy for each answer that can be undone. Twelve ships’ courses take a tenth of this. */
export const MOST_ORDERS_BYTES = 50_000;

/** The table's end of one phone's connection. It reads the match only as that seat's side may. */
export class SeatServer {
  private readonly feed: ViewFeed;
  private readonly packer = new Packer();
  private status: SeatStatus | undefined;
  /** A phone comes to rest on a status, so one must follow every update, even if it is the same as the last. */
  private isStatusOwed = false;

  constructor(
    readonly seat: SeatId,
    private readonly table: TableParts,
    private readonly send: (message: TableMessage) => void,
  ) {
    const { ruleset, scenario } = table.host.match.setup;
    this.feed = new ViewFeed(table.game, table.host.match);
    send({ type: 'seat', seat, ruleset, title: scenario.title });
    this.publish();
  }

  /** Sends whatever is new. In a run of automatic answers, those that tell nothing wait for one that does. */
  publish(): void {
    const { host, actor } = this.table;
    const { value, context } = actor.getSnapshot();
    if (value.play === 'applying' && this.status) return;
    const { open } = host.match;
    const ask = askOfPhone(context, this.seat);
    const thinking = thinkingSeats(context);
    const isAsItWas = isSame([ask?.question, thinking], [this.status?.ask?.question, this.status?.thinking]);
    const isRunning = value.play === 'playback' && isAsItWas;

    const viewer = host.state.openHands ? openHands(open) : viewerAt(open, this.seat);
    if (isRunning && !this.feed.hasNews(viewer)) return;
    const update = this.packer.pack(this.feed.next(viewer));
    if ('whole' in update || update.events.length + update.rest.length > 0) {
      this.send({ type: 'update', update });
      this.isStatusOwed = true;
    }
    if (isRunning) return;

    const status: SeatStatus = {
      ask: ask && { question: ask.question, decision: ask.decision, isOwed: ask.isOwed },
      orders: host.ordersOf(this.seat),
      thinking,
      step: host.match.position.step,
      undoCost: costOfUndo(host, this.seat),
      hasRealDice: host.match.realDice.typedBy.includes(this.seat),
      pause: context.isRefereeing ? 'referee' : value.play === 'fault' ? 'fault' : undefined,
      timeLeft: ask && this.timeLeft(),
    };
    if (!this.isStatusOwed && isSame(status, this.status)) return;
    [this.status, this.isStatusOwed] = [status, false];
    this.send({ type: 'status', status });
  }

  hear(message: PhoneMessage): void {
    const { seat } = this;
    const { host, actor, onRewindAsked } = this.table;
    const { context, value } = actor.getSnapshot();
    if (context.isRefereeing || value.play === 'fault') return;
    if (message.type === 'answer') this.answer(message);
    if (message.type === 'break-in') actor.send({ type: 'BREAK_IN', seat });
    if (message.type === 'undo') {
      if (costOfUndo(host, seat)) onRewindAsked(seat);
      else actor.send({ type: 'UNDO', phone: seat });
    }
    if (message.type === 'orders') {
      const orders = this.ordersWith(message.orderChanges);
      if (!orders.refusal) actor.send({ type: 'SET_ORDERS', seat, orders: orders.value });
    }
    if (message.type === 'real-dice') {
      const { realDice } = host.match;
      const typedBy = toggled(realDice.typedBy, seat, message.isOn);
      actor.send({ type: 'ARRANGE', changes: { realDice: { ...realDice, typedBy } } });
    }
  }

  private answer({ question, answer, orderChanges = {}, isSure }: Extract<PhoneMessage, { type: 'answer' }>): void {
    const { seat } = this;
    const { game, host, actor } = this.table;
    const ask = actor
      .getSnapshot()
      .context.asks.find((each) => each.question === question && each.decision.seat === seat);
    const orders = this.ordersWith(orderChanges);
    // Another seat's question is not even tried, since the reason for a refusal might tell its secrets.
    const refusal = ask ? (orders.refusal ?? host.refuseReply(question, { answer })) : STALE;
    if (refusal || orders.refusal) {
      this.send({ type: 'refused', question, refusal: refusal ?? STALE });
      return;
    }

    const input = { type: 'answer', seat, answer, by: 'player' } as const;
    const warning = ask?.isOwed && !isSure && warningOfRuin(host.match, input, game.referee.pieces);
    if (warning) this.send({ type: 'doubt', question, warning });
    else actor.send({ type: 'REPLY', question, answer, orders: orders.value });
  }

  private ordersWith(changes: Record<string, unknown>) {
    const { game, host } = this.table;
    return checked(game.standingOrders.schema, { ...(host.ordersOf(this.seat) as object), ...changes }, (orders) =>
      refusalFor('table/form', JSON.stringify(orders).length > MOST_ORDERS_BYTES ? 'Too many orders.' : undefined),
    );
  }

  private timeLeft(): number | undefined {
    const { game, host } = this.table;
    const minutes = host.state.clockMinutes;
    return minutes ? minutes * MINUTE_MS - host.timeSpent(this.seat, game.progress(host.match.open)) : undefined;
  }
}
