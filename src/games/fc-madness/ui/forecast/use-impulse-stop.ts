import { useLayoutEffect, useMemo } from 'react';
import type { SeatId } from '#engine/contract';
import type { FcOrders } from '#games/fc-madness/orders-state';
import { watchOf } from '#games/fc-madness/standing-orders';
import { stoppingAt } from '#games/fc-madness/watch';
import { useDraft } from '#kit/ui/panel/drafts';
import type { FcView } from '#rules/fc-madness/types';
import { type ImpulseStop, isOwnView, useDesk, useLaidOn } from './desk';

/** Lends the forecast to a seat while its panel is open. Gives its orders with any stop that is set there. */
export function useImpulseStop(view: FcView, seat: SeatId, orders: FcOrders): [FcOrders, ImpulseStop] {
  const desk = useDesk();
  // Null takes back the stop that the orders hold.
  const [chosen, choose] = useDraft<number | null>('stopImpulse');
  const watch = watchOf(orders, view.open);
  // fc-madness/secrecy: one that was set behind the curtain tells when the player means to fire.
  const wanted = chosen === undefined && isOwnView(view, seat) ? watch.impulse : chosen;
  const impulse = wanted && wanted > view.open.impulse ? wanted : undefined;
  const stop = useMemo(() => ({ impulse, set: (next: number | undefined) => choose(next ?? null) }), [impulse, choose]);

  useLaidOn(
    desk.planner,
    useMemo(() => ({ seat, orders, stop }), [seat, orders, stop]),
  );
  // One player's guesses are not for the next to see.
  useLayoutEffect(() => desk.clear, [desk]);

  if (chosen === undefined) return [orders, stop];
  const next =
    chosen === null ? { ...watch, impulse: undefined, range: orders.stopAtRange } : stoppingAt(watch, chosen);
  return [{ ...orders, watch: next }, stop];
}
