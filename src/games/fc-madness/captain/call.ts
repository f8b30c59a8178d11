import type { Advice } from '#engine/captain';
import type { FcView, SeatDecision } from '#rules/fc-madness/types';
import { firstOf } from '#support/choosing';
import { flightPurpose } from './fighters';
import { chooseShots, targetNames } from './gunnery';
import { chooseLaunches } from './launches';
import type { Style } from './style';
import { nextSystemPlan } from './systems';

/** fc-madness/activity-call: it never bluffs. */
export function call(view: FcView, { seat }: SeatDecision<'call'>, style: Style): Advice {
  const attack = firstOf([chooseShots, chooseLaunches], (ordersOf) => {
    const orders = ordersOf(view, seat, style);
    return orders.length > 0 ? `attack ${targetNames(view.open, orders)}` : undefined;
  });
  const purpose = attack ?? flightPurpose(view, seat) ?? nextSystemPlan(view.open, seat)?.purpose;
  return purpose
    ? { answer: { act: true }, reason: `Call for activity: now is the moment to ${purpose}.` }
    : { answer: { act: false }, reason: 'Wait: a better shot is still to come.' };
}
