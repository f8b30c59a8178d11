import type { Decision, SeatId } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { Entry } from '#engine/history';
import { seatOf } from '#engine/roster';
import type { UndoBarrier, UndoPlan } from '#engine/undo';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import { gatheredFor } from './asks';
import { noteOrders, ordersAfter } from './earlier-orders';
import type { Host } from './host';

const SINCE: Record<UndoBarrier, string> = {
  dice: 'Dice have been rolled',
  secret: 'A secret has been shown',
  choice: 'Another player has made a choice',
};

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
  const undoing = match.history.entries.length;
  match.undo(plan);
  // Each answer that was entered again can still be taken back by its own player.
  noteOrders(host, match.history.entry(undoing), earlier);
  host.update({ halted: true, gathered, orders: { ...earlier, ...Object.fromEntries(stay) } });
}

export function rewind(host: Host, to: number): void {
  const { match, game, humans } = host;
  const orders = ordersAfter(host, to);
  match.rewind(to);
  const isPlanned = (decision: Decision) =>
    !isDiceDecision(decision) &&
    game.standingOrders.answer(
      orders[decision.seat] ?? game.standingOrders.initial,
      match.viewAt(decision.seat),
      decision,
    ) !== undefined;
  // A person's plans must not carry the game straight on again. A computer player may go on.
  const halted = match.decisions.some((decision) => humans.includes(decision.seat) && isPlanned(decision));
  host.update({ halted, gathered: [], orders });
}
