import { gap } from '#geometry/inches';
import { headingTo, turnBetween } from '#geometry/point';
import { activeShips, designOf, systemsOf } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { mostRaiders } from '#rules/acta/close-quarters/marines';
import { mostShields } from '#rules/acta/condition';
import { missionRules } from '#rules/acta/missions';
import type { ActionId } from '#rules/acta/movement/action-list';
import { drainsOpen, refuseAction, type ShipOrders, withOrders } from '#rules/acta/movement/orders';
import type { Battle, Ship } from '#rules/acta/state';
import { errandOf, isPrey } from '#rules/shared/missions/errands';
import { sum } from '#support/lists';
import { closeApproach } from '../close-approach';
import { type Foe, threatTo } from './appraisal';

const FAR_OFF = 30;
const AMBUSH_RANGE = 16;
const ESCORT_RANGE = 8;
/** Blast doors stop a third of what lands, and not all that could be fired at a ship is. */
const DOORS_SAVE = 0.2;
/** The degrees that a High Energy Turn tries for, and what failing it costs, in points of damage. */
const HARD_TURN = { degrees: 90, failure: 14 };

const hasSeekers = (foes: readonly Foe[], type?: string) =>
  foes.some(({ systems }) => systems.some(({ weapon }) => weapon.seeking && (!type || weapon.type === type)));

function canRaid(battle: Battle, ship: Ship): boolean {
  return closeApproach(battle, withOrders(ship, { action: 'marines' })) !== undefined;
}

const isOutflanked = (ship: Ship, foes: readonly Foe[]) =>
  foes.every((foe) => Math.abs(turnBetween(ship.heading, headingTo(ship.at, foe.ship.at))) > HARD_TURN.degrees);

/**
 * acta/victory: a ship that withdraws gives up a quarter of its points, and one that is lost, all. The last ship stays,
 * since its going would end the game.
 */
export function shouldWarpOut(battle: Battle, ship: Ship, foes: readonly Foe[]): boolean {
  const isBeaten = ship.shields === 0 && ship.hull * 2 <= designOf(battle, ship).damage;
  return (
    isBeaten &&
    !isPrey(battle, ship) &&
    battle.turn < battle.turnLimit &&
    activeShips(battle, ship.side).length > 1 &&
    threatTo(battle, ship, foes) > 0 &&
    !refuseAction(battle, ship, 'warp')
  );
}

/** It costs nothing, so a ship with no better action stands ready to guard its friends. */
export function idleOrders(battle: Battle, ship: Ship, foes: readonly Foe[]): ShipOrders {
  const hasFriendNear = activeShips(battle, ship.side).some(
    ({ id, at }) => id !== ship.id && gap(ship.at, at) <= ESCORT_RANGE,
  );
  return hasFriendNear && hasSeekers(foes) && !refuseAction(battle, ship, 'intensify') ? { action: 'intensify' } : {};
}

/** What an action is worth beyond this turn's exchange of fire, for those that are worth weighing now. */
function promisesOf(battle: Battle, ship: Ship, foes: readonly Foe[]): Partial<Record<ActionId, number | false>> {
  const range = gap(ship.at, foes[0]?.ship.at ?? ship.at);
  const emptyDice = sum(systemsOf(battle, ship).map(({ loaded, dice }) => (loaded ? 0 : dice)));
  const levels = sum(Object.values(ship.criticals));
  const boost = Math.floor(designOf(battle, ship).shields / 10) * 3.5;
  return {
    reload: emptyDice > 0 && emptyDice * 1.6,
    decloak: (range <= AMBUSH_RANGE || battle.turn >= battle.turnLimit - 1) && 4,
    cloak: emptyDice > 0 && -2,
    overload: range <= 14 && -1,
    'all-power': (range > FAR_OFF || errandOf(missionRules, battle, ship) !== undefined) && 0,
    'all-hands': levels >= 3 && levels * 1.5,
    boost: range <= FAR_OFF && ship.shields < mostShields(battle, ship) && boost * 0.6,
    'blast-doors': ship.shields === 0 && threatTo(battle, ship, foes) * DOORS_SAVE,
    evade: range <= AMBUSH_RANGE && hasSeekers(foes, 'plasma') && 1,
    'high-energy-turn':
      range <= AMBUSH_RANGE && isOutflanked(ship, foes) && (chanceToPass(battle, ship) - 1) * HARD_TURN.failure,
    marines: ship.shields === 0 && canRaid(battle, ship) && mostRaiders(battle, ship) * 1.5,
  };
}

/** The special actions worth weighing, each with up to two ways of paying for it. */
export function promisingOrders(
  battle: Battle,
  ship: Ship,
  foes: readonly Foe[],
): { orders: ShipOrders; promise: number }[] {
  const promises = Object.entries(promisesOf(battle, ship, foes)) as [ActionId, number | false][];
  return promises.flatMap(([action, promise]) => {
    if (promise === false || refuseAction(battle, ship, action)) return [];
    const orders = { action, ...(action === 'high-energy-turn' && { extraTurn: HARD_TURN.degrees }) };
    const drains = drainsOpen(battle, ship, action).slice(0, 2);
    return drains.length > 0
      ? drains.map((drain) => ({ orders: { ...orders, drain }, promise }))
      : [{ orders, promise }];
  });
}
