import type { GameTypes } from '#engine/contract';
import type { StandingOrders } from '#engine/standing-orders';

export type Interruptible<Preferences> = Preferences & { brokeIn: boolean };

/** Standing orders that hold preferences and no plans. Breaking in stops them until the player has answered once. */
export function interruptible<T extends GameTypes, Preferences>(
  initial: Preferences,
  answer: StandingOrders<T, Preferences>['answer'],
): Omit<StandingOrders<T, Interruptible<Preferences>>, 'schema'> {
  return {
    initial: { ...initial, brokeIn: false },
    answer: (orders, view, decision) => (orders.brokeIn ? undefined : answer(orders, view, decision)),
    after: (orders, _view, _decision, byHand) => (byHand ? { ...orders, brokeIn: false } : orders),
    breakIn: (orders) => ({ ...orders, brokeIn: true }),
    halt: (orders) => ({ ...orders, brokeIn: false }),
  };
}
