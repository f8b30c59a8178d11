import type { Refusal } from '#engine/contract';
import { isFlyer, unitOf } from '../battle';
import type { Activity, Battle, Unit, UnitId } from '../state';
import { refusal } from '../types';

export const ACTIONS_PER_TURN = 2;

const ENDINGS = { attack: 'has attacked', overwatch: 'has gone on overwatch', cover: 'has taken cover' };

export function refuseAbsent({ name, status }: Unit): Refusal | undefined {
  if (status === 'fielded') return undefined;
  if (status === 'aboard') return refusal('company/transport', `${name} is aboard a transport.`);
  return refusal('company/units', `${name} ${status === 'lost' ? 'has been eliminated' : 'is not on the board'}.`);
}

export function refuseEnemy(battle: Battle, { name, side }: Unit): Refusal | undefined {
  return side === battle.activeSide ? undefined : refusal('company/units', `${name} is an enemy.`);
}

export function refuseShaken({ name, shaken }: Unit): Refusal | undefined {
  return shaken ? refusal('company/shaken', `${name} is shaken and must first be reorganised.`) : undefined;
}

export function refuseThirdAction({ name, activity }: Unit): Refusal | undefined {
  if (activity.actions < ACTIONS_PER_TURN) return undefined;
  return refusal('company/two-actions', `${name} has taken its two actions this turn.`);
}

/** Whether its turn is over, for either reason. */
export function refuseSpent(unit: Unit): Refusal | undefined {
  const { endedBy } = unit.activity;
  if (!endedBy) return refuseThirdAction(unit);
  return refusal('company/ending-actions', `${unit.name} ${ENDINGS[endedBy]}, which ends its turn.`);
}

/** What stands in the way of any action on the ground but reorganising. */
export function refuseActivation(battle: Battle, unit: Unit): Refusal | undefined {
  const flying = isFlyer(battle, unit)
    ? refusal('company/flyer', `${unit.name} is a flyer: its one action is to be placed and attack, for 2 AP.`)
    : undefined;
  return refuseEnemy(battle, unit) ?? flying ?? refuseAbsent(unit) ?? refuseShaken(unit) ?? refuseSpent(unit);
}

/** For use in a recipe. */
export function countAction(battle: Battle, id: UnitId, endedBy: Activity['endedBy'] = null): void {
  const { activity } = unitOf(battle, id);
  activity.actions++;
  activity.endedBy = endedBy;
  battle.lastToAct = id;
}
