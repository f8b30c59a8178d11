import type { Refusal } from '#engine/contract';
import { isBase, moveCosts, shipOf } from '../battle';
import { now } from '../impulse-chart';
import { isStalled } from '../movement/het';
import { refuseExpense, spend } from '../power/power';
import type { Battle, Ship, ShipId } from '../state';
import { isTethered } from '../tractors/beams';
import { type FcTransaction, refusal, switchedOff } from '../types';

const rule = 'fc-madness/erratic';
const MOVE_COSTS = 6;
const LEAST_IMPULSES = 8;

export const erraticCost = (battle: Battle, ship: Ship) => moveCosts(battle, ship, MOVE_COSTS);

export function refuseErratic(battle: Battle, ship: Ship, on: boolean): Refusal | undefined {
  const { erraticSince } = ship;
  if (!on) {
    if (erraticSince === null) return refusal(rule, `${ship.name} is not maneuvering erratically.`);
    return now(battle) - erraticSince < LEAST_IMPULSES ? refusal(rule, 'They last at least 8 impulses.') : undefined;
  }
  if (!battle.houseRules.erratic) return switchedOff(rule);
  if (erraticSince !== null || ship.thisTurn.wentErratic) return refusal(rule, 'They can be begun once a turn.');
  if (isBase(battle, ship) || isStalled(battle, ship)) return refusal(rule, `${ship.name} cannot maneuver.`);
  if (isTethered(battle, ship)) return refusal(rule, 'A tractor beam holds it steady.');
  return refuseExpense(rule, ship, erraticCost(battle, ship));
}

export function setErratic(tx: FcTransaction, id: ShipId, on: boolean): void {
  tx.announce({ type: 'erraticChanged', rule, ship: id, on }, (battle) => {
    const ship = shipOf(battle, id);
    ship.erraticSince = on ? now(battle) : null;
    if (!on) return;
    spend(ship, erraticCost(battle, ship));
    ship.thisTurn.wentErratic = true;
  });
}
