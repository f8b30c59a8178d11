import * as z from 'zod';
import type { StandingOrders } from '#engine/standing-orders';
import { type Interruptible, interruptible } from '#kit/break-in';
import { usualPlan } from '#rules/mneme/advice/orders';
import { usualReactions } from '#rules/mneme/advice/reactions';
import { isSmallCraft, shipOf } from '#rules/mneme/battle';
import { isWorthForcing, pendingBotch } from '#rules/mneme/questions/failed-repair';
import { legalReactions } from '#rules/mneme/reactions/declaring';
import type { ReactionType } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme, MnemeDecision, MnemeView } from '#rules/mneme/types';
import { isSame } from '#support/same';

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
  /** The ship's turn for the rest of which the player has left their reactions to the crew. */
  leftToCrew: z.object({ round: z.int(), ship: z.string() }).nullish(),
});
type Preferences = z.output<typeof preferencesSchema>;

export type MnemeOrders = Interruptible<Preferences>;

/** What the orders would have the ship declare, leaving aside what they say to ask about. */
export function reactionsUnder(orders: Preferences, battle: Battle, ship: Ship) {
  return usualReactions(battle, ship, { allows: (type) => orders[type] !== 'never', tradesInitiative: false });
}

/** Whether the turn could open another window after this one. */
export function hasMoreToCome({ turn, window }: Battle): boolean {
  if (!turn) return false;
  return window?.kind === 'intercept' || turn.queue.length + turn.arrivals.length + turn.unordered.length > 0;
}

export const turnAtHand = ({ round, turn }: Battle) => turn && { round, ship: turn.ship };

/** Initiative is only ever traded by the player, so a trade that is worth making is still put to them. */
function isLeftToCrew(orders: Preferences, battle: Battle, ship: Ship): boolean {
  if (!battle.turn || !isSame(orders.leftToCrew, turnAtHand(battle))) return false;
  const allows = (type: ReactionType) => orders[type] === 'ask';
  return !usualReactions(battle, ship, { allows, tradesInitiative: orders.offerTrades }).some(({ using }) => using);
}

function mustAsk(orders: Preferences, battle: Battle, ship: Ship): boolean {
  if (isLeftToCrew(orders, battle, ship)) return false;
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
  breakIn: (orders) => ({ ...orders, brokeIn: true, leftToCrew: null }),
  halt: (orders) => ({ ...orders, brokeIn: false, leftToCrew: null }),
};
