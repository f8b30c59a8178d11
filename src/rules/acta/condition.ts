import { sum } from '#support/lists';
import { designOf } from './battle';
import { printedRating, TRAITS, type Trait } from './design';
import type { ActionId } from './movement/action-list';
import type { Battle, Ship } from './state';
import type { CriticalLevel, Location } from './tables';
import { LOCATIONS } from './tables';

export const isLost = (ship: Ship, what: Trait | number): boolean => ship.losses.some(({ of }) => of === what);

/** acta/ship-traits. acta/trait-loss: a lost trait goes whole, whatever its rating. */
export function ratingOf(battle: Battle, ship: Ship, trait: Trait): number {
  return isLost(ship, trait) ? 0 : printedRating(designOf(battle, ship), trait);
}

export const hasTrait = (battle: Battle, ship: Ship, trait: Trait): boolean => ratingOf(battle, ship, trait) > 0;

export function losableTraits(battle: Battle, ship: Ship): Trait[] {
  return TRAITS.filter((trait) => trait !== 'slow' && trait !== 'immobile' && hasTrait(battle, ship, trait));
}

export function levelsAt(battle: Battle, ship: Ship, location: Location): CriticalLevel[] {
  return battle.tables.criticals[location].slice(0, ship.criticals[location]);
}

/** acta/critical-immediate: every rule reads the tracks as they stand, so a critical bites at once. */
export function levelsInForce(battle: Battle, ship: Ship): CriticalLevel[] {
  return LOCATIONS.flatMap((location) => levelsAt(battle, ship, location));
}

export function suffers(battle: Battle, ship: Ship, effect: keyof CriticalLevel): boolean {
  return levelsInForce(battle, ship).some((level) => level[effect]);
}

export function penalty(battle: Battle, ship: Ship, to: 'toHit' | 'toRepair' | 'shields'): number {
  return sum(levelsInForce(battle, ship).map((level) => level[to] ?? 0));
}

export function mostShields(battle: Battle, ship: Ship): number {
  if (suffers(battle, ship, 'noShields')) return 0;
  return Math.max(0, designOf(battle, ship).shields - penalty(battle, ship, 'shields'));
}

export const shieldsUp = (ship: Ship): number => (ship.doings.shieldsDown ? 0 : ship.shields);

export const isCloaked = (ship: Ship): boolean => ship.cloak !== 'off';

/** Whether the ship has the benefit of a special action now. */
export const isUnder = ({ doings }: Ship, action: ActionId): boolean => doings.action === action && doings.passed;
