import * as z from 'zod';
import type { Refusal } from '#engine/contract';
import { range } from '#geometry/hex';
import { activeShips, designOf } from '../battle';
import { dropShield, refuseDrop } from '../damage/shields';
import {
  announceTransport,
  raidableBoxes,
  refuseTransport,
  squadsOf,
  TRANSPORTER_RANGE,
  transporterCapacity,
} from '../marines/transporters';
import { facingSchema, transporterOrderSchema } from '../schemas';
import type { Battle, PieceId, Ship } from '../state';
import { attemptTractor, breakFree, refuseBreakingFree, refuseTractor, TRACTOR_RANGE } from '../tractors/auction';
import { heldBy, releaseSeeker } from '../tractors/beams';
import { dropLink, linkOf } from '../tractors/links';
import { type FcTransaction, refusal } from '../types';
import { refuseCloak, setCloak } from './cloak';
import { refuseErratic, setErratic } from './erratic';

const ship = z.string();

export const systemOrderSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('drop-shield'), ship, shield: facingSchema }),
  ...transporterOrderSchema.options,
  z.strictObject({ type: z.literal('tractor'), ship, other: z.string(), strength: z.int().min(1) }),
  /** `other` is a ship or a held seeker. */
  z.strictObject({ type: z.literal('release'), ship, other: z.string() }),
  z.strictObject({ type: z.literal('break-free'), ship }),
  z.strictObject({ type: z.literal('cloak'), ship, on: z.boolean() }),
  z.strictObject({ type: z.literal('erratic'), ship, on: z.boolean() }),
]);

/** One thing done in the step for shields, transporters and tractors. */
export type SystemOrder = z.output<typeof systemOrderSchema>;
export type TransporterOrder = Extract<SystemOrder, { type: 'transport' | 'raid' }>;

function heldIds(battle: Battle, { id }: Ship): PieceId[] {
  return [
    ...battle.links.filter(({ holder }) => holder === id).map(({ captive }) => captive),
    ...heldBy(battle, id).map((seeker) => seeker.id),
  ];
}

export function refuseSystemOrder(battle: Battle, acting: Ship, order: SystemOrder): Refusal | undefined {
  switch (order.type) {
    case 'drop-shield':
      return refuseDrop(acting, order.shield);
    case 'transport':
    case 'raid':
      return refuseTransport(battle, acting, order);
    case 'tractor':
      return refuseTractor(battle, acting, order.other, order.strength);
    case 'release':
      return heldIds(battle, acting).includes(order.other)
        ? undefined
        : refusal('fc-madness/tractor-auction', `${acting.name} does not hold "${order.other}".`);
    case 'break-free':
      return refuseBreakingFree(battle, acting);
    case 'cloak':
      return refuseCloak(battle, acting, order.on);
    case 'erratic':
      return refuseErratic(battle, acting, order.on);
  }
}

export function carryOut(tx: FcTransaction, order: SystemOrder): void {
  if (order.type === 'drop-shield') dropShield(tx, order.ship, order.shield);
  else if (order.type === 'tractor') attemptTractor(tx, order.ship, order.other, order.strength);
  else if (order.type === 'break-free') breakFree(tx, order.ship);
  else if (order.type === 'cloak') setCloak(tx, order.ship, order.on);
  else if (order.type === 'erratic') setErratic(tx, order.ship, order.on);
  else if (order.type !== 'release') announceTransport(tx, order);
  else if (tx.open.seekers[order.other]) releaseSeeker(tx, order.ship, order.other);
  else dropLink(tx, order.ship);
}

function ordersToward(battle: Battle, acting: Ship, other: Ship): SystemOrder[] {
  const names = { ship: acting.id, other: other.id };
  const squads = (from: Ship) => Math.max(1, Math.min(transporterCapacity(acting), squadsOf(from, acting.side)));
  const [box] = other.side === acting.side ? [] : raidableBoxes(battle, other);
  const orders: (SystemOrder | false | undefined)[] = [
    range(acting.hex, other.hex) <= TRACTOR_RANGE &&
      !linkOf(battle, acting.id) && { type: 'tractor', ...names, strength: other.thisTurn.negativeTractor + 1 },
    { type: 'transport', ...names, squads: squads(acting), fetch: false },
    squadsOf(other, acting.side) > 0 && { type: 'transport', ...names, squads: squads(other), fetch: true },
    box && { type: 'raid', ...names, box },
  ];
  return orders.filter((order) => !!order);
}

/** The orders that a ship might think of now, legal or not, each with its usual details. Dropping a shield is not among them. */
export function conceivableOrders(battle: Battle, acting: Ship): SystemOrder[] {
  const { id } = acting;
  const near = activeShips(battle).filter(
    (other) => other.id !== id && range(acting.hex, other.hex) <= TRANSPORTER_RANGE,
  );
  const own: (SystemOrder | false)[] = [
    linkOf(battle, id)?.captive === id && { type: 'break-free', ship: id },
    designOf(battle, acting).cloak !== null && { type: 'cloak', ship: id, on: !acting.cloak.engaged },
    (battle.houseRules.erratic || acting.erraticSince !== null) && {
      type: 'erratic',
      ship: id,
      on: acting.erraticSince === null,
    },
  ];
  return [
    ...heldIds(battle, acting).map((other): SystemOrder => ({ type: 'release', ship: id, other })),
    ...own.filter((order) => order !== false),
    ...near.flatMap((other) => ordersToward(battle, acting, other)),
  ];
}
