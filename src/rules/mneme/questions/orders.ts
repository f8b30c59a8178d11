import {
  actingShip,
  heldBy,
  inCrewOrder,
  instructorsFor,
  type Plan,
  planSchema,
  refusePlan,
  rehearse,
  turnOf,
} from '../actions/plan';
import { usualPlan } from '../advice/orders';
import { samplePlan } from '../advice/random-orders';
import { decisionFor } from '../battle';
import { stationOf } from '../crew';
import type { Battle } from '../state';
import type { MnemeQuestion } from '../types';

export const awaitsOrders = ({ turn }: Battle) => turn !== null && turn.queue.length === 0 && turn.unordered.length > 0;

export const ordersQuestion: MnemeQuestion<Plan> = {
  answer: planSchema,
  owed: (battle) => (awaitsOrders(battle) ? [decisionFor('orders', actingShip(battle))] : []),
  refuse: ({ open }, _, plan) => refusePlan(open, plan),
  suggest: ({ open }) => usualPlan(open),
  sample: ({ open }, _, random) => samplePlan(open, random),

  apply(tx, _, plan) {
    const instructors = instructorsFor(rehearse(tx.open, plan.actions).end, plan.actions) ?? [];
    const unordered = heldBy(tx.open, plan);
    tx.note((battle) => {
      Object.assign(turnOf(battle), { unordered, queue: inCrewOrder(plan.actions) });
      for (const role of instructors) stationOf(actingShip(battle), role).actionsLeft -= 1;
    });
  },
};
