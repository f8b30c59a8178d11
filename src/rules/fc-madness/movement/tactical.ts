import type { Refusal } from '#engine/contract';
import { type Facing, turnFacing } from '#geometry/hex';
import { isBase, shipOf } from '../battle';
import { energy } from '../energy';
import { blockOf, now } from '../impulse-chart';
import { refuseExpense, spend } from '../power/power';
import type { Battle, Ship, ShipId } from '../state';
import { type FcTransaction, refusal } from '../types';
import { isStalled } from './het';
import { isDue } from './pace';

const rule = 'fc-madness/tactical-maneuver';
export const TAC_COST = energy(1);

/** fc-madness/tactical-maneuver, fc-madness/card-extra-tac */
export function refuseTac(battle: Battle, ship: Ship, facing?: Facing): Refusal | undefined {
  const { lastAt } = ship.het;
  if (isBase(battle, ship)) return refusal('fc-madness/base-rotation', 'A base turns only at its fixed rate.');
  if (ship.speed > 0) return refusal(rule, 'Only a ship at speed 0 makes tactical maneuvers.');
  if (isDue(battle, ship)) return refusal(rule, `${ship.name} moves on this impulse.`);
  if (isStalled(battle, ship)) return refusal('fc-madness/het', `${ship.name} has broken down.`);
  if (ship.thisTurn.tacs.length > 0 && !ship.boons.extraTac) return refusal(rule, 'It has made one this turn.');
  if (lastAt !== null && blockOf(lastAt) === blockOf(now(battle)))
    return refusal('fc-madness/het', 'It has made a high energy turn in these four impulses.');
  if (facing !== undefined && ![turnFacing(ship.facing, 1), turnFacing(ship.facing, -1)].includes(facing))
    return refusal(rule, 'A tactical maneuver turns one hexside.');
  return refuseExpense(rule, ship, TAC_COST);
}

export function makeTac(tx: FcTransaction, id: ShipId, facing: Facing): void {
  tx.announce({ type: 'pivoted', rule, ship: id, facing }, (battle) => {
    const ship = shipOf(battle, id);
    spend(ship, TAC_COST);
    ship.facing = facing;
    ship.thisTurn.tacs.push(battle.impulse);
  });
}
