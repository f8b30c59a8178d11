import * as z from 'zod';
import type { StandingOrders } from '#engine/standing-orders';
import { type Interruptible, interruptible } from '#kit/break-in';
import { usualPlan } from '#rules/mneme/advice/orders';
import { usualReactions } from '#rules/mneme/advice/reactions';
import { isSmallCraft, shipOf } from '#rules/mneme/battle';
import { isWorthForcing, pendingBotch } from '#rules/mneme/questions/failed-repair';
import { legalReactions } from '#rules/mneme/reactions/declaring';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme, MnemeDecision, MnemeView } from '#rules/mneme/types';

/** `auto` makes the reaction whenever it helps and costs no initiative. Under it, only assistants give aid. */
const policySchema = z.enum(['ask', 'auto', 'never']);
export type Policy = z.output<typeof policySchema>;

const preferencesSchema = z.object({
  aid: policySchema,
  oppose: policySchema,
  'point-defense': policySchema,
  'cast-sand': policySchema,
  dodge: policySchema,
  'go-ballistic': policySchema,
  'damage-control': policySchema,
  'manage-morale': policySchema,
  /** Ask even when the only way to react is to trade initiative. */
  offerTrades: z.boolean(),
  /** Ask after a failed repair even when forcing it would change nothing but one hit point. */
  offerForcing: z.boolean(),
  flyFighters: z.boolean(),
});
type Preferences = z.output<typeof preferencesSchema>;

export type MnemeOrders = Interruptible<Preferences>;

/** What the orders would have the ship declare, leaving aside what they say to ask about. */
function reactionsUnder(orders: Preferences, battle: Battle, ship: Ship) {
  return usualReactions(battle, ship, { allows: (type) => orders[type] !== 'never', tradesInitiative: false });
}

function mustAsk(orders: Preferences, battle: Battle, ship: Ship): boolean {
  if (orders.flyFighters && isSmallCraft(battle, ship)) return false;
  return legalReactions(battle, ship).some(
    ({ type, using }) => orders[type] === 'ask' && (!using || orders.offerTrades),
  );
}

const USUAL: Preferences = {
  aid: 'auto',
  oppose: 'ask',
  'point-defense': 'ask',
  'cast-sand': 'ask',
  dodge: 'ask',
  'go-ballistic': 'never',
  'damage-control': 'ask',
  'manage-morale': 'ask',
  offerTrades: true,
  offerForcing: false,
  flyFighters: false,
};

function answer(orders: Preferences, { open: battle }: MnemeView, decision: MnemeDecision): unknown {
  const ship = shipOf(battle, decision.ship);
  switch (decision.kind) {
    case 'orders':
      return orders.flyFighters && isSmallCraft(battle, ship) ? usualPlan(battle) : undefined;
    case 'react':
      return mustAsk(orders, battle, ship) ? undefined : { reactions: reactionsUnder(orders, battle, ship) };
    case 'failed-repair':
      return orders.offerForcing || isWorthForcing(pendingBotch(battle)) ? undefined : { remedy: 'leave' };
  }
}

export const standingOrders: StandingOrders<Mneme, MnemeOrders> = {
  ...interruptible<Mneme, Preferences>(USUAL, answer),
  schema: preferencesSchema.extend({ brokeIn: z.boolean() }),
};
