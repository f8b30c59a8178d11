import * as z from 'zod';
import type { Random } from '#engine/random';
import { FACINGS } from '#geometry/hex';
import { advanceMeToo, owedInTurn } from '../activity/me-too';
import {
  carryOut,
  conceivableOrders,
  refuseSystemOrder,
  type SystemOrder,
  systemOrderSchema,
} from '../activity/system-orders';
import { findShip, isShuttle, shipOf, shipsAt } from '../battle';
import { type CardPlay, playsSchema } from '../cards/deck';
import { isDrain, withCards } from '../cards/with-cards';
import type { Battle, Ship } from '../state';
import { type FcView, notYours, type SeatDecision } from '../types';

const answer = z.strictObject({ order: systemOrderSchema.nullable().default(null), cards: playsSchema });
export type SystemsAnswer = z.output<typeof answer>;

/** How likely random play is to give each order that it could. */
const KEENNESS: Record<SystemOrder['type'], number> = {
  'drop-shield': 0.01,
  transport: 0.4,
  raid: 0.3,
  tractor: 0.12,
  release: 0.1,
  'break-free': 0.3,
  cloak: 0.2,
  erratic: 0.02,
};

function sampleOrder(battle: Battle, ship: Ship, random: Random): SystemOrder | undefined {
  const orders: SystemOrder[] = [
    ...conceivableOrders(battle, ship),
    { type: 'drop-shield', ship: ship.id, shield: random.pick(FACINGS) },
  ];
  const isAmongFriends = (order: SystemOrder) => 'other' in order && battle.ships[order.other]?.side === ship.side;
  const chance = (order: SystemOrder) =>
    isAmongFriends(order) && order.type !== 'release' ? 0.005 : KEENNESS[order.type];
  return orders.find((order) => random.chance(chance(order)) && !refuseSystemOrder(battle, ship, order));
}

function makesUse(play: CardPlay, { order }: SystemsAnswer, { open: battle }: FcView): boolean {
  if (!isDrain(play))
    return (order?.type === 'transport' || order?.type === 'raid') && [order.ship, order.other].includes(play.ship);
  if (order?.ship !== play.ship) return false;
  if (order.type === 'transport' || order.type === 'raid')
    return shipOf(battle, order.ship).thisTurn.transportersUsed === 0;
  return 'on' in order ? order.on : order.type === 'tractor' || order.type === 'break-free';
}

const owedSystems = owedInTurn('systems', (_battle, ship) => !isShuttle(ship));

/** Shields, transporters, tractors, cloaks and erratic maneuvers: one order at a time, until all pass (fc-madness/me-too). */
export const systemsQuestion = withCards<SeatDecision<'systems'>, SystemsAnswer>(
  {
    answer,
    owed: (battle) => (battle.auction || battle.transport ? [] : owedSystems(battle)),
    suggest: () => ({ order: null }),
    sample: ({ open }, { seat }, random) => ({
      order: sampleOrder(open, random.pick(shipsAt(open, seat)), random) ?? null,
    }),
    isPass: ({ order }) => order === null,

    refuse({ open }, { seat }, { order }) {
      if (!order) return undefined;
      const ship = findShip(open, order.ship);
      return ship?.seat === seat ? refuseSystemOrder(open, ship, order) : notYours('fc-madness/me-too', order.ship);
    },

    apply(tx, { seat }, { order }) {
      advanceMeToo(tx, seat, order !== null, true);
      if (order) carryOut(tx, order);
    },
  },
  { uses: makesUse, eagerness: 0.5 },
);
