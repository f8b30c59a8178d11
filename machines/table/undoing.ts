import type { SeatId } from '#engine/contract';
import type { Entry } from '#engine/history';
import { seatOf } from '#engine/roster';
import type { UndoBarrier, UndoPlan } from '#engine/undo';
import { required } from '#support/lookup';
import { changedFields, isSame } from '#support/same';
import { listed } from '#support/words';
import { gatheredFor } from './asks';
import type { Host } from './host';
import type { TableState } from './table-state';

/** How many answers can be taken back with everyone's standing orders as they were. */
const EARLIER_ORDERS_KEPT = 20;

const SINCE: Record<UndoBarrier, string> = {
  dice: 'Dice have been rolled',
  secret: 'A secret has been shown',
  choice: 'Another player has made a choice',
};

export const CANCELS_PLANS = 'Every player’s plotted courses and other orders given in advance will be cancelled.';

/** To be called before an input by hand. */
export function rememberOrders({ match, state }: Host): TableState['earlierOrders'] {
  const after = match.history.line.at(-1) ?? 0;
  const earlier = (state.earlierOrders ?? []).filter((each) => each.after < after);
  return [...earlier, { after, orders: state.orders }].slice(-EARLIER_ORDERS_KEPT);
}

/** What a player changes outside any answer must outlast an undo, so it is also changed in the past. */
export function withOrdersSet(host: Host, seat: SeatId, orders: unknown): Partial<TableState> {
  const changed = changedFields(host.ordersOf(seat), orders);
  const earlierOrders = host.state.earlierOrders?.map(({ after, orders: then }) => ({
    after,
    orders: { ...then, [seat]: { ...(then[seat] ?? host.game.standingOrders.initial ?? {}), ...changed } },
  }));
  return { orders: { ...host.state.orders, [seat]: orders }, earlierOrders };
}

function withoutPlans({ game, state }: Host): TableState['orders'] {
  return Object.fromEntries(Object.entries(state.orders).map(([seat, own]) => [seat, game.standingOrders.halt(own)]));
}

const ordersAfter = ({ state }: Host, entry: number) =>
  state.earlierOrders?.find(({ after }) => after === entry)?.orders;

/** Whether going back to an entry would cancel orders given in advance, because it lies too far back. */
export function cancelsPlans(host: Host, to: number): boolean {
  return !ordersAfter(host, to) && !isSame(withoutPlans(host), host.state.orders);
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
    cancelsPlans(host, plan.to) && CANCELS_PLANS,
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
  const earlier = ordersAfter(host, plan.to) ?? withoutPlans(host);
  // At the laptop an undo opens the whole poll again. A phone's leaves the answers that others gave ahead of their turn.
  const gathered = (phone && !plan.barrier && state.gathered?.filter(({ decision }) => decision.seat !== phone)) || [];
  const stay = [
    ...plan.kept.flatMap(({ input }) => (input.type === 'answer' ? input.seat : [])),
    ...gathered.map(({ decision }) => decision.seat),
  ].map((seat) => [seat, host.ordersOf(seat)]);
  match.undo(plan);
  // Each answer that was entered again can still be taken back by its own player.
  const points = match.history.line
    .slice(match.history.line.indexOf(plan.to), -1)
    .map((after) => ({ after, orders: earlier }));
  const earlierOrders = [...(state.earlierOrders ?? []).filter(({ after }) => after < plan.to), ...points];
  host.update({ halted: true, gathered, earlierOrders, orders: { ...earlier, ...Object.fromEntries(stay) } });
}

export function rewind(host: Host, to: number): void {
  const orders = ordersAfter(host, to) ?? withoutPlans(host);
  host.match.rewind(to);
  // It may rest at a computer player's decision, which nobody else should be asked.
  host.update({ halted: false, gathered: [], orders });
}
