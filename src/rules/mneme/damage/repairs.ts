import type { Refusal } from '#engine/contract';
import { counted } from '#support/words';
import { shipOf } from '../battle';
import { systemName } from '../names';
import type { Battle, Ship, ShipId, System } from '../state';
import type { Part } from '../tables';
import { type MnemeTransaction, refusal } from '../types';
import { conditionOf, findSystem, harmOf, systemOf, works } from './systems';

export const FORCED_REPAIR_FACTOR = 10;

/** mneme/related-systems */
const RELATED: Record<Part, Part> = {
  hull: 'drive',
  structure: 'drive',
  armour: 'drive',
  fuel: 'drive',
  hold: 'drive',
  jump: 'drive',
  plant: 'drive',
  drive: 'plant',
  sensors: 'bridge',
  bridge: 'sensors',
  turret: 'sensors',
  bay: 'sensors',
};

export function relatedSystem(battle: Battle, ship: Ship, { part }: System): System | undefined {
  return ship.systems.find((other) => other.part === RELATED[part] && works(conditionOf(battle, other)));
}

/** mneme/damage-control: from 1 hit point up to a tenth of them. */
export const mostRestored = ({ hp, damage }: System) => Math.min(damage, Math.max(1, Math.floor(hp / 10)));

/** mneme/damage-control */
export const repairDifficulty = (system: System) => (harmOf(system) === 'disabled' ? 10 : 8);

/** mneme/repair-materials. mneme/repair-cost */
export function sparesFor(battle: Battle, system: System, points: number): number {
  return battle.houseRules.fullRepairCost ? system.hp : points;
}

export function refuseRepair(battle: Battle, ship: Ship, id: string | undefined): Refusal | undefined {
  const system = findSystem(ship, id);
  if (!system || system.damage === 0) return refusal('mneme/damage-control', 'That needs a system that has damage.');
  if (harmOf(system) === 'destroyed')
    return refusal('mneme/damage-control', `The ${systemName(system)} is destroyed, and past repair.`);
  const needed = sparesFor(battle, system, 1);
  if (needed <= ship.spares) return undefined;
  return refusal('mneme/repair-materials', `It takes ${counted(needed, 'spare')}, and ${ship.spares} are left.`);
}

/** mneme/repair-disabled: a system with no hit points left gets none back, but works until the next round ends. */
function mending({ round }: Battle, system: System, points: number): Partial<System> {
  return harmOf(system) === 'disabled' ? { patchedUntil: round + 1 } : { damage: system.damage - points };
}

/** Given a draft of the battle. */
export function mend(battle: Battle, ship: Ship, id: string, points: number, spares: number): void {
  const system = systemOf(ship, id);
  Object.assign(system, mending(battle, system, points));
  ship.spares -= spares;
}

export function restore(tx: MnemeTransaction, ship: ShipId, id: string, wanted: number, spares: number): void {
  const system = systemOf(shipOf(tx.open, ship), id);
  const isPatch = harmOf(system) === 'disabled';
  const points = isPatch ? 0 : wanted;
  const condition = conditionOf(tx.open, { ...system, ...mending(tx.open, system, points) });
  const isMended = harmOf(system) === 'damaged' && condition === 'sound';
  const rule = isPatch ? 'mneme/repair-disabled' : isMended ? 'mneme/repair-damaged' : 'mneme/damage-control';
  tx.announce({ type: 'repaired', rule, ship, system: id, points, spares, condition }, (battle) =>
    mend(battle, shipOf(battle, ship), id, points, spares),
  );
}

/** What a successful roll restores, and what that takes. */
export function repairBy(battle: Battle, ship: Ship, id: string, effect: number): { points: number; spares: number } {
  const system = systemOf(ship, id);
  const points = harmOf(system) === 'disabled' ? 1 : Math.min(effect, mostRestored(system), ship.spares);
  return { points, spares: sparesFor(battle, system, points) };
}

/** Follows the engineer's roll, whether that was an action or a reaction. */
export function settleRepair(tx: MnemeTransaction, id: ShipId, systemId: string, effect: number): void {
  const ship = shipOf(tx.open, id);
  if (refuseRepair(tx.open, ship, systemId)) return;
  if (effect < 0) {
    tx.note((battle) => {
      battle.botches.push({ ship: id, system: systemId });
    });
    return;
  }
  const { points, spares } = repairBy(tx.open, ship, systemId, effect);
  restore(tx, id, systemId, points, spares);
}
