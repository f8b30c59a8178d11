import type { SeatId } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { Entry } from '#engine/history';
import { seatOf } from '#engine/roster';
import type { UndoBarrier, UndoPlan } from '#engine/undo';
import { required } from '#support/lookup';
import { changedFields, isSame } from '#support/same';
import { listed } from '#support/words';
import { gatheredFor } from './asks';
import type { Host } from './host';
import type { TableState } from './table-state';

const SINCE: Record<UndoBarrier, string> = {
  dice: 'Dice have been rolled',
  secret: 'A secret has been shown',
  choice: 'Another player has made a choice',
};

type Earlier = NonNullable<TableState['earlierOrders']>;

/** Everyone's orders when the game stood at an entry. A save from before they were kept has only the preferences. */
function ordersAfter({ game, state }: Host, entry: number): TableState['orders'] {
  const records = state.earlierOrders?.filter(({ after }) => after <= entry) ?? [];
  if (records.length > 0) return Object.assign({}, ...records.map(({ orders }) => orders));
  return Object.fromEntries(Object.entries(state.orders).map(([seat, own]) => [seat, game.standingOrders.halt(own)]));
}

function withRecord(earlier: Earlier, after: number, orders: TableState['orders']): Earlier {
  const before = earlier.filter((each) => each.after < after);
  const changed = Object.entries(orders).filter(
    ([seat, own]) => !isSame(own, before.findLast((each) => seat in each.orders)?.orders[seat]),
  );
  return changed.length > 0 || before.length === 0
    ? [...before, { after, orders: Object.fromEntries(changed) }]
    : before;
}

/** To be called before any input. */
export const rememberOrders = ({ match, state }: Host): Earlier =>
  withRecord(state.earlierOrders ?? [], match.history.line.at(-1) ?? 0, state.orders);

/** What a player changes outside any answer must outlast an undo, so it is also changed in the past. */
export function withOrdersSet(host: Host, seat: SeatId, orders: unknown): Partial<TableState> {
  const changed = changedFields(host.ordersOf(seat), orders);
  const earlierOrders = host.state.earlierOrders?.map((record, index) => {
    if (index > 0 && !(seat in record.orders)) return record;
    const then = record.orders[seat] ?? host.game.standingOrders.initial ?? {};
    return { ...record, orders: { ...record.orders, [seat]: { ...then, ...changed } } };
  });
  return { orders: { ...host.state.orders, [seat]: orders }, earlierOrders };
}

/** A phone undoes for its seat. The laptop does so for the referee and the seats at its screen, or else for anyone. */
function ownerOf(host: Host, phone: SeatId | undefined): (seat: SeatId | undefined) => boolean {
  const seats = host.atScreen.length > 0 ? host.atScreen : host.humans;
  return (seat) =>
    phone ? seat === phone : seat === undefined || seats.includes(seat) || !host.onPhones.includes(seat);
}

function planFor(host: Host, phone: SeatId | undefined): UndoPlan | undefined {
  const isOwn = ownerOf(host, phone);
  const plan = host.match.planUndo((input: Entry['input']) => isOwn(input.type === 'answer' ? input.seat : undefined));
  return plan && plan.to >= host.undoLimit ? plan : undefined;
}

function waitingAnswer(host: Host, phone: SeatId | undefined) {
  const isOwn = ownerOf(host, phone);
  return host.state.gathered?.findLast(
    (each) => !each.isUsual && isOwn(each.decision.seat) && gatheredFor(host, each.decision),
  );
}

/** Undefined if there is nothing to undo. Otherwise what the table must agree to first, which is nothing if it is free. */
export function costOfUndo(host: Host, phone?: SeatId): string | undefined {
  if (waitingAnswer(host, phone)) return '';
  const plan = planFor(host, phone);
  if (!plan) return undefined;
  const names = plan.cancels.map((seat) => seatOf(host.match.open, seat).name);
  return [
    plan.barrier &&
      `${SINCE[plan.barrier]} since that answer. If everyone agrees, the game can go back; the log will say so, and the dice will be fresh.`,
    names.length > 0 && `What ${listed(names)} answered since then will be cancelled.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function undo(host: Host, phone?: SeatId): void {
  const { state, match } = host;
  const waiting = waitingAnswer(host, phone);
  if (waiting) {
    const gathered = state.gathered?.filter((each) => each !== waiting);
    host.update({ gathered, orders: { ...state.orders, [waiting.decision.seat]: waiting.ordersBefore } });
    return;
  }
  const plan = required(planFor(host, phone), 'answer to take back');
  const earlier = ordersAfter(host, plan.to);
  // At the laptop an undo opens the whole poll again. A phone's leaves the answers that others gave ahead of their turn.
  const gathered = (phone && !plan.barrier && state.gathered?.filter(({ decision }) => decision.seat !== phone)) || [];
  const stay = [
    ...plan.kept.flatMap(({ input }) => (input.type === 'answer' ? input.seat : [])),
    ...gathered.map(({ decision }) => decision.seat),
  ].map((seat) => [seat, host.ordersOf(seat)]);
  match.undo(plan);
  const earlierOrders = withRecord(state.earlierOrders ?? [], plan.to, earlier);
  host.update({ halted: true, gathered, earlierOrders, orders: { ...earlier, ...Object.fromEntries(stay) } });
}

export function rewind(host: Host, to: number): void {
  const orders = ordersAfter(host, to);
  host.match.rewind(to);
  const earlierOrders = withRecord(host.state.earlierOrders ?? [], to, orders);
  // A person's plans must not carry the game straight on again. A computer player may go on.
  const { match, game } = host;
  const halted = match.decisions.some(
    (decision) =>
      host.playerAt(decision.seat) === 'human' &&
      !isDiceDecision(decision) &&
      game.standingOrders.answer(
        orders[decision.seat] ?? game.standingOrders.initial,
        match.viewAt(decision.seat),
        decision,
      ) !== undefined,
  );
  host.update({ halted, gathered: [], orders, earlierOrders });
}
