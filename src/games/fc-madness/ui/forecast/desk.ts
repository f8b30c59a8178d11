import { useContext, useLayoutEffect, useMemo } from 'react';
import type { SeatId } from '#engine/contract';
import { seatOf } from '#engine/roster';
import type { Course } from '#games/fc-madness/course';
import type { Assumptions } from '#games/fc-madness/forecast/assumptions';
import type { FcOrders } from '#games/fc-madness/orders-state';
import { type MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { Store, useStore } from '#kit/ui/store';
import type { Plot, ShipId } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { getOrCreate } from '#support/lookup';

/** The impulse at which a player wants to be asked. It goes with their next order. */
export interface ImpulseStop {
  impulse: number | undefined;
  set(impulse: number | undefined): void;
}

/** Whose forecast it is. */
export interface Planner {
  seat: SeatId;
  orders: FcOrders;
  stop?: ImpulseStop;
}

/** What the open panel has drafted for the ship in hand. */
export interface Draft {
  ship: ShipId;
  plot?: Plot;
  course?: Course;
}

/** What the player has set on the forecast itself. */
export interface Guesses extends Pick<Assumptions, 'speeds' | 'goals'> {
  /** The forecast is closed without one. */
  impulse?: number;
  ship?: ShipId;
  foe?: ShipId;
  /** The next click on the map sketches the foe's course. */
  isSketching?: boolean;
}

const NO_GUESSES: Guesses = { speeds: {}, goals: {} };

/** Where the order panel and the strip, which are far apart on the page, meet over a forecast. */
class Desk {
  readonly planner = new Store<Planner | undefined>(undefined);
  readonly draft = new Store<Draft | undefined>(undefined);
  readonly guesses = new Store(NO_GUESSES);

  readonly guess = (changes: Partial<Guesses>) => this.guesses.set({ ...this.guesses.get(), ...changes });
  readonly close = () => this.guess({ impulse: undefined, isSketching: false });
  readonly clear = () => this.guesses.set(NO_GUESSES);
}

const DESKS = new WeakMap<MapChannel, Desk>();

/** There is one for each map, so a panel that is out of sight has no say in the forecast. */
export function useDesk(): Desk {
  return getOrCreate(DESKS, useContext(MapContext), () => new Desk());
}

/** It is taken away before the next paint, so the curtain never falls on a secret. */
export function useLaidOn<Value>(store: Store<Value | undefined>, value: Value): void {
  useLayoutEffect(() => {
    store.set(value);
    return () => store.set(undefined);
  }, [store, value]);
}

export const isOwnView = (view: FcView, seat: SeatId) => seatOf(view.open, seat).side in view.secrets;

/** fc-madness/secrecy: a course in the standing orders may have been plotted behind the curtain. */
export function useAssumptions(view: FcView, planner: Planner | undefined, draft: Draft | undefined): Assumptions {
  const { speeds, goals } = useStore(useDesk().guesses);
  const ordered = planner && isOwnView(view, planner.seat) ? planner.orders.courses : undefined;
  return useMemo(
    () => ({
      plots: draft?.plot ? { [draft.ship]: draft.plot } : {},
      courses: { ...ordered, ...(draft?.course && { [draft.ship]: draft.course }) },
      speeds,
      goals,
    }),
    [ordered, draft, speeds, goals],
  );
}
