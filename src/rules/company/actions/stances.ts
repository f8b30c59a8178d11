import type { Refusal } from '#engine/contract';
import { isTroop, unitOf } from '../battle';
import { terrainAt } from '../board/terrain';
import type { Battle, Unit } from '../state';
import { type CompanyTransaction, refusal } from '../types';
import { pay } from './action-points';
import { countAction, refuseAbsent, refuseActivation, refuseEnemy, refuseSpent } from './activation';

/** company/cover, company/rough, company/take-cover */
export function isInCover(battle: Battle, unit: Unit): boolean {
  const isInTerrain = unit.square !== null && terrainAt(battle, unit.square) !== undefined;
  return isTroop(battle, unit) && (unit.tookCover || isInTerrain);
}

export function refuseCover(battle: Battle, unit: Unit): Refusal | undefined {
  const refused = refuseActivation(battle, unit);
  if (refused) return refused;
  if (!isTroop(battle, unit)) return refusal('company/take-cover', 'Only troops gain anything from cover.');
  return isInCover(battle, unit) ? refusal('company/take-cover', `${unit.name} is already in cover.`) : undefined;
}

export function takeCover(tx: CompanyTransaction, unit: Unit): void {
  pay(tx, unit);
  tx.announce({ type: 'tookCover', rule: 'company/take-cover', unit: unit.id }, (battle) => {
    countAction(battle, unit.id, 'cover');
    unitOf(battle, unit.id).tookCover = true;
  });
}

export function refuseOverwatch(battle: Battle, unit: Unit): Refusal | undefined {
  const refused = refuseActivation(battle, unit);
  if (refused) return refused;
  if (!isTroop(battle, unit)) return refusal('company/overwatch', `${unit.name} can support without overwatch.`);
  return unit.overwatch ? refusal('company/overwatch', `${unit.name} is already on overwatch.`) : undefined;
}

export function goOnOverwatch(tx: CompanyTransaction, unit: Unit): void {
  pay(tx, unit);
  tx.announce({ type: 'wentOnOverwatch', rule: 'company/overwatch', unit: unit.id }, (battle) => {
    countAction(battle, unit.id, 'overwatch');
    unitOf(battle, unit.id).overwatch = true;
  });
}

export function refuseReorganising(battle: Battle, unit: Unit): Refusal | undefined {
  const steady = unit.shaken ? undefined : refusal('company/shaken', `${unit.name} is not shaken.`);
  return refuseEnemy(battle, unit) ?? refuseAbsent(unit) ?? steady ?? refuseSpent(unit);
}

export function reorganise(tx: CompanyTransaction, unit: Unit): void {
  pay(tx, unit);
  tx.announce({ type: 'reorganised', rule: 'company/shaken', unit: unit.id }, (battle) => {
    countAction(battle, unit.id);
    unitOf(battle, unit.id).shaken = false;
  });
}
