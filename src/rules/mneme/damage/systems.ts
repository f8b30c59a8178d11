import { required } from '#support/lookup';
import { designOf } from '../battle';
import type { Weapon } from '../design';
import type { Battle, Ship, System } from '../state';
import type { Part } from '../tables';

export type Condition = 'sound' | 'damaged' | 'disabled' | 'destroyed';

export function findSystem(ship: Ship, id: string | null | undefined): System | undefined {
  return ship.systems.find((system) => system.id === id);
}

export function systemOf(ship: Ship, id: string | null | undefined): System {
  return required(findSystem(ship, id), `${id} aboard ${ship.name}`);
}

/** mneme/component-damage. mneme/repair-damaged: back above half its hit points, it is sound. */
export function harmOf({ damage, hp }: System): Condition {
  if (damage >= hp) return damage > hp ? 'destroyed' : 'disabled';
  return damage * 2 >= hp ? 'damaged' : 'sound';
}

const ONE_STEP_BETTER: Partial<Record<Condition, Condition>> = { disabled: 'damaged', damaged: 'sound' };

/** How it works now. mneme/repair-disabled, mneme/work-around: a stopgap makes it one severity better. */
export function conditionOf({ round }: Battle, system: System): Condition {
  const harm = harmOf(system);
  if (harm !== 'destroyed' && system.offUntil >= round) return 'disabled';
  return system.patchedUntil >= round ? (ONE_STEP_BETTER[harm] ?? harm) : harm;
}

/** A part that the design leaves out is never hit, and so never fails. */
export function partCondition(battle: Battle, ship: Ship, part: Part): Condition {
  const system = findSystem(ship, part);
  return system ? conditionOf(battle, system) : 'sound';
}

export const works = (condition: Condition) => condition === 'sound' || condition === 'damaged';
export const isWorking = (battle: Battle, ship: Ship, part: Part) => works(partCondition(battle, ship, part));
/** Damaged, or worse. */
export const isDamaged = (battle: Battle, ship: Ship, part: Part) => partCondition(battle, ship, part) !== 'sound';

/** It will be lost when the round ends, whatever its crew does. */
export function isWrecked(battle: Battle, ship: Ship): boolean {
  return (['structure', 'plant'] as const).some((part) => partCondition(battle, ship, part) === 'destroyed');
}

export type RedLinePart = Ship['redLines'][number]['part'];

/** mneme/red-line: in Thrust, or in dice. */
export function redLineGain({ round }: Battle, ship: Ship, wanted: RedLinePart): number {
  return ship.redLines.find(({ part, until }) => part === wanted && until >= round)?.gain ?? 0;
}

/** mneme/thrust */
export function thrustOf(battle: Battle, ship: Ship): number {
  const { thrust } = designOf(battle, ship);
  const condition = partCondition(battle, ship, 'drive');
  if (condition === 'destroyed' || !isWorking(battle, ship, 'plant')) return 0;
  const left = { sound: thrust, damaged: Math.max(0, thrust - 1), disabled: Math.floor(thrust / 2) }[condition];
  return left + redLineGain(battle, ship, 'drive');
}

/** mneme/component-damage: the rating falls by the share of its hit points that is lost, the fall rounded down. */
export function armourOf(battle: Battle, ship: Ship): number {
  const { armour } = designOf(battle, ship);
  const plates = findSystem(ship, 'armour');
  if (!plates) return armour;
  const isPatched = harmOf(plates) === 'disabled' && conditionOf(battle, plates) === 'damaged';
  const lost = isPatched ? plates.hp / 2 : Math.min(plates.damage, plates.hp);
  return armour - Math.floor((armour * lost) / plates.hp);
}

export interface Battery {
  count: number;
  isDamaged: boolean;
}

/** mneme/damaged-mounts: they join in only when no sound one has the weapon. */
export function batteryOf(battle: Battle, ship: Ship, wanted: readonly Weapon[]): Battery {
  const countIn = (condition: Condition) =>
    ship.systems
      .filter((system) => conditionOf(battle, system) === condition)
      .flatMap(({ weapons }) => weapons)
      .filter((weapon) => wanted.includes(weapon)).length;
  const sound = countIn('sound');
  const count = sound || countIn('damaged');
  return { count, isDamaged: sound < count };
}
