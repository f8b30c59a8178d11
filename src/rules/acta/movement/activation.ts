import { sequence, sum } from '../../../engine/lists';
import { lastRemembered, required } from '../../../engine/lookup';
import { otherSide } from '../../../engine/roster';
import { activeShips, befall, designOf, isActive, noteOn, shipOf } from '../battle';
import { check } from '../checks';
import { raiseCritical } from '../damage/criticals';
import { settleWrecks } from '../damage/wrecks';
import { rollAmount, rollDice } from '../rolls';
import type { Course } from '../schemas';
import { launchShuttles } from '../shuttles';
import type { Battle, Ship } from '../state';
import { holderOf, release, tryToBreakFree } from '../tractors';
import type { ActaReferee } from '../types';
import { ACTIONS, type ActionId } from './action-list';
import { type ShipOrders, withOrders } from './orders';

const rule = 'acta/special-actions';
const SHIELDS_PER_DIE = 10;

export const yetToMove = lastRemembered((battle: Battle): readonly Ship[] =>
  activeShips(battle).filter(({ doings }) => !doings.moved),
);

/** The ship that is being moved, while it is still in the battle. */
export function movingShip(battle: Battle): Ship | undefined {
  const ship = battle.moving ? shipOf(battle, battle.moving.ship) : undefined;
  return ship && isActive(ship) ? ship : undefined;
}

function boostShields(referee: ActaReferee, ship: Ship): void {
  const dice = Math.floor(designOf(referee.open, ship).shields / SHIELDS_PER_DIE);
  const errand = { seat: ship.seat, purpose: `${ship.name} boosts its shields`, rule } as const;
  const points = dice > 0 ? sum(rollDice(referee, dice, errand)) : rollAmount(referee, 'd3', errand);
  befall(referee, { type: 'shieldsBoosted', rule, piece: ship.id, points }, (boosted) => {
    boosted.shields += points;
  });
}

function failCheck(referee: ActaReferee, { id, doings }: Ship): void {
  noteOn(referee, id, (ship) => {
    ship.doings.passed = false;
  });
  for (const _ of sequence(Math.ceil(doings.extraTurn / 45))) raiseCritical(referee, id, 'impulse', 1, rule);
  settleWrecks(referee);
}

function beginAction(referee: ActaReferee, ship: Ship, action: ActionId, cloak: Ship['cloak']): void {
  const { check: purpose } = ACTIONS[action];
  if (purpose && !check(referee, ship, { purpose, rule })) failCheck(referee, ship);
  if (action === 'boost') boostShields(referee, ship);
  if (action === 'suicide-shuttle') launchShuttles(referee, ship.id);
  if (cloak === ship.cloak) return;
  befall(referee, { type: 'cloakChanged', rule: 'acta/cloak', piece: ship.id, cloak }, (changed) => {
    changed.cloak = cloak;
  });
}

export function activate(
  referee: ActaReferee,
  ship: Ship,
  orders: ShipOrders,
  way: { course: Course | null; planned?: Course },
): void {
  const { doings, cloak, holding } = withOrders(ship, orders);
  if (ship.holding && !holding) release(referee, ship);
  referee.note((battle) => {
    battle.moving = { ship: ship.id, ...way, settled: false };
    shipOf(battle, ship.id).doings = doings;
  });
  const { action, drain } = doings;
  if (!action) return;
  referee.announce({ type: 'actionDeclared', rule: drain ? 'acta/power-drain' : rule, piece: ship.id, action, drain });
  beginAction(referee, shipOf(referee.open, ship.id), action, cloak);
}

/** acta/sequence */
export function endActivation(referee: ActaReferee): void {
  const { moving } = referee.open;
  if (!moving) return;
  const nextSide = otherSide(referee.open, shipOf(referee.open, moving.ship).side);
  referee.note((battle) => {
    shipOf(battle, moving.ship).doings.moved = true;
    battle.nextSide = nextSide;
    battle.moving = null;
  });
}

export function isMoverHeld(battle: Battle): boolean {
  const ship = movingShip(battle);
  return ship !== undefined && holderOf(battle, ship) !== undefined;
}

/** acta/tractor-details */
export function struggle(referee: ActaReferee): void {
  tryToBreakFree(referee, required(movingShip(referee.open), 'ship being moved'));
}
