import { otherSide } from '#engine/roster';
import { sequence, sum } from '#support/lists';
import { activeShips, announceOn, changeShip, designOf, isActive, shipOf } from '../battle';
import { check } from '../checks';
import { launchShuttles } from '../close-quarters/shuttles';
import { holderOf, release, tryToBreakFree } from '../close-quarters/tractors';
import { raiseCritical } from '../damage/criticals';
import { settleWrecks } from '../damage/wrecks';
import { rollAmount, rollDice } from '../rolls';
import type { Course } from '../schemas';
import type { Battle, Ship } from '../state';
import type { ActaTransaction } from '../types';
import { ACTIONS, type ActionId } from './action-list';
import { type ShipOrders, withOrders } from './orders';

const rule = 'acta/special-actions';
const SHIELDS_PER_DIE = 10;

export const yetToMove = (battle: Battle): Ship[] => activeShips(battle).filter(({ doings }) => !doings.moved);

/** The ship that is being moved, while it is still in the battle. */
export function movingShip(battle: Battle): Ship | undefined {
  const ship = battle.moving ? shipOf(battle, battle.moving.ship) : undefined;
  return ship && isActive(ship) ? ship : undefined;
}

function boostShields(tx: ActaTransaction, ship: Ship): void {
  const dice = Math.floor(designOf(tx.open, ship).shields / SHIELDS_PER_DIE);
  const why = { seat: ship.seat, purpose: `${ship.name} boosts its shields`, rule } as const;
  const points = dice > 0 ? sum(rollDice(tx, dice, why)) : rollAmount(tx, 'd3', why);
  announceOn(tx, { type: 'shieldsBoosted', rule, piece: ship.id, points }, (boosted) => {
    boosted.shields += points;
  });
}

function failCheck(tx: ActaTransaction, { id, doings }: Ship): void {
  changeShip(tx, id, (ship) => {
    ship.doings.passed = false;
  });
  for (const _ of sequence(Math.ceil(doings.extraTurn / 45))) raiseCritical(tx, id, 'impulse', 1, rule);
  settleWrecks(tx);
}

function beginAction(tx: ActaTransaction, ship: Ship, action: ActionId, cloak: Ship['cloak']): void {
  const { check: purpose } = ACTIONS[action];
  if (purpose && !check(tx, ship, { purpose, rule })) failCheck(tx, ship);
  if (action === 'boost') boostShields(tx, ship);
  if (action === 'suicide-shuttle') launchShuttles(tx, ship.id);
  if (cloak === ship.cloak) return;
  announceOn(tx, { type: 'cloakChanged', rule: 'acta/cloak', piece: ship.id, cloak }, (changed) => {
    changed.cloak = cloak;
  });
}

export function activate(
  tx: ActaTransaction,
  ship: Ship,
  orders: ShipOrders,
  way: { course: Course | null; planned?: Course },
): void {
  const { doings, cloak, holding } = withOrders(ship, orders);
  if (ship.holding && !holding) release(tx, ship);
  tx.note((battle) => {
    battle.moving = { ship: ship.id, ...way, settled: false };
    shipOf(battle, ship.id).doings = doings;
  });
  const { action, drain } = doings;
  if (!action) return;
  tx.announce({ type: 'actionDeclared', rule: drain ? 'acta/power-drain' : rule, piece: ship.id, action, drain });
  beginAction(tx, shipOf(tx.open, ship.id), action, cloak);
}

/** acta/sequence */
export function endActivation(tx: ActaTransaction): void {
  const { moving } = tx.open;
  if (!moving) return;
  const nextSide = otherSide(tx.open, shipOf(tx.open, moving.ship).side);
  tx.note((battle) => {
    shipOf(battle, moving.ship).doings.moved = true;
    battle.nextSide = nextSide;
    battle.moving = null;
  });
}

export function struggle(tx: ActaTransaction): void {
  const ship = movingShip(tx.open);
  if (ship && holderOf(tx.open, ship)) tryToBreakFree(tx, ship);
}
