import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { SQUARE_NAME } from '#geometry/square';
import { pass, pay } from './actions/action-points';
import { refuseActivation } from './actions/activation';
import { promote, refusePromotion } from './actions/promotion';
import {
  goOnOverwatch,
  refuseCover,
  refuseOverwatch,
  refuseReorganising,
  reorganise,
  takeCover,
} from './actions/stances';
import { refuseUnknown, unitOf } from './battle';
import { declareAttack } from './combat/attack';
import { MODES } from './combat/roll';
import { type Plan, refusePlan } from './combat/targeting';
import { flySortie, refuseSortie } from './movement/flyers';
import { orderMove, refuseLeading } from './movement/leaders';
import { refuseDestination } from './movement/reach';
import { refuseUnloading, unload } from './movement/transports';
import type { Battle, UnitId } from './state';
import type { CompanyTransaction } from './types';

export const squareSchema = z.string().toUpperCase().regex(SQUARE_NAME, 'expected a square such as F4');
const [unit, to] = [z.string(), squareSchema];

/** The orders that need only a unit. */
const PLAIN_ORDERS = {
  lead: { refuse: refuseLeading, apply: orderMove },
  cover: { refuse: refuseCover, apply: takeCover },
  overwatch: { refuse: refuseOverwatch, apply: goOnOverwatch },
  reorganise: { refuse: refuseReorganising, apply: reorganise },
  promote: { refuse: refusePromotion, apply: promote },
};
export type PlainOrder = keyof typeof PLAIN_ORDERS;

export const orderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('end') }),
  z.strictObject({ type: z.literal('move'), unit, to }),
  z.strictObject({ type: z.enum(Object.keys(PLAIN_ORDERS) as PlainOrder[]), unit }),
  z.strictObject({
    type: z.literal('attack'),
    unit,
    target: unit,
    mode: z.enum(MODES).default('weapons'),
    supporters: z.array(unit).default([]),
  }),
  z.strictObject({ type: z.literal('sortie'), unit, to, target: unit.optional() }),
  z.strictObject({ type: z.literal('unload'), unit, drops: z.array(z.strictObject({ unit, to })).min(1) }),
]);

export type Order = z.output<typeof orderSchema>;
type UnitOrder = Exclude<Order, { type: 'end' }>;

function unitsNamedIn(order: UnitOrder): UnitId[] {
  if (order.type === 'attack') return [order.unit, order.target, ...order.supporters];
  if (order.type === 'unload') return [order.unit, ...order.drops.map((drop) => drop.unit)];
  return order.type === 'sortie' && order.target !== undefined ? [order.unit, order.target] : [order.unit];
}

function planOf(battle: Battle, order: Extract<Order, { type: 'attack' }>): Plan {
  const [attacker, target] = [unitOf(battle, order.unit), unitOf(battle, order.target)];
  return { mode: order.mode, attacker, target, supporters: order.supporters.map((id) => unitOf(battle, id)) };
}

function targetOf(battle: Battle, { target }: Extract<Order, { type: 'sortie' }>) {
  return target === undefined ? undefined : unitOf(battle, target);
}

export function refuseOrder(battle: Battle, order: Order): Refusal | undefined {
  if (order.type === 'end') return undefined;
  const unknown = refuseUnknown(battle, unitsNamedIn(order));
  if (unknown) return unknown;
  const actor = unitOf(battle, order.unit);
  switch (order.type) {
    case 'move':
      return refuseActivation(battle, actor) ?? refuseDestination(battle, actor, order.to);
    case 'attack':
      return refuseActivation(battle, actor) ?? refusePlan(battle, planOf(battle, order));
    case 'sortie':
      return refuseSortie(battle, actor, order.to, targetOf(battle, order));
    case 'unload':
      return refuseUnloading(battle, actor, order.drops);
    default:
      return PLAIN_ORDERS[order.type].refuse(battle, actor);
  }
}

export function carryOut(tx: CompanyTransaction, order: Order): void {
  const battle = tx.open;
  if (order.type === 'end') {
    pass(tx);
    return;
  }
  const actor = unitOf(battle, order.unit);
  if (order.type === 'move') orderMove(tx, actor, order.to);
  else if (order.type === 'sortie') flySortie(tx, actor, order.to, targetOf(battle, order));
  else if (order.type === 'unload') unload(tx, actor, order.drops);
  else if (order.type !== 'attack') PLAIN_ORDERS[order.type].apply(tx, actor);
  else {
    // company/support: the one AP pays for every unit in the attack.
    pay(tx, actor);
    declareAttack(tx, planOf(battle, order));
  }
}
