import type { SeatId } from '#engine/contract';
import type { Entry } from '#engine/history';
import { changedFields, isRecord, isSame } from '#support/same';
import type { Host } from './host';
import type { TableState } from './table-state';

// People's standing orders are noted on the history's entries, so that autosave only ever appends them.

type Orders = TableState['orders'];

/** Notes on an entry those of these orders that differ from the last that were noted. */
export function noteOrders({ match, humans }: Host, entry: Entry, orders: Orders): void {
  const { entries } = match.history;
  const lastNoted = (seat: SeatId) => entries.findLast((each) => each.orders && seat in each.orders)?.orders?.[seat];
  const changed = humans.filter((seat) => !isSame(orders[seat] ?? null, lastNoted(seat) ?? null));
  if (changed.length > 0 || !entries.some((each) => each.orders))
    entry.orders = Object.fromEntries(changed.map((seat) => [seat, orders[seat] ?? null]));
}

/** What a player changes outside any answer must outlast an undo, so the table keeps when that was. */
export function withOrdersSet(host: Host, seat: SeatId, orders: unknown): Partial<TableState> {
  const { state, match } = host;
  const times = Object.keys(changedFields(host.ordersOf(seat), orders)).map((key) => [
    key,
    match.history.entries.length,
  ]);
  const ordersSetAt = { ...state.ordersSetAt, [seat]: { ...state.ordersSetAt?.[seat], ...Object.fromEntries(times) } };
  return { orders: { ...state.orders, [seat]: orders }, ordersSetAt };
}

/** Everyone's orders as the game left an entry. A save from before they were noted keeps only the preferences. */
export function ordersAfter(host: Host, entry: number): Orders {
  const { game, state, match, humans } = host;
  const { entries, line } = match.history;
  const next = line[line.indexOf(entry) + 1] ?? entry;
  const notes = entries.slice(0, next + 1).flatMap(({ orders }) => orders ?? []);
  const noted: Orders = Object.assign({}, ...notes);

  function ordersThen(seat: SeatId, now: unknown): unknown {
    if (notes.length === 0 || !humans.includes(seat)) return game.standingOrders.halt(now);
    const setSince = Object.entries(isRecord(now) ? now : {}).filter(
      ([key]) => (state.ordersSetAt?.[seat]?.[key] ?? 0) > next,
    );
    if (setSince.length === 0) return noted[seat];
    return { ...(noted[seat] ?? game.standingOrders.initial ?? {}), ...Object.fromEntries(setSince) };
  }
  const restored = Object.entries(state.orders).map(([seat, now]) => [seat, ordersThen(seat, now)]);
  return Object.fromEntries(restored.filter(([, orders]) => orders));
}
