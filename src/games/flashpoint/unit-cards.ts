import type { UnitCard } from '#kit/unit-cards';
import type { Unit, War } from '#rules/flashpoint/state';
import { designOf, isVessel, unitOf } from '#rules/flashpoint/war';
import { sum } from '#support/lists';
import { WEAPON_NAMES } from './words';

function conditionOf({ isDisabled, isCritical }: Unit): string | undefined {
  if (isDisabled) return 'Disabled';
  return isCritical ? 'Critical' : undefined;
}

export function unitCard(war: War, id: string): UnitCard {
  const unit = unitOf(war, id);
  const design = designOf(war, unit);
  const ready = design.weapons.filter(
    ({ type }) => !unit.isDisabled && !unit.deeds.includes(type) && (type !== 'warhead' || unit.hasWarheads),
  );
  return {
    readings: { AP: isVessel(war, unit) ? unit.ap : '–', Armor: unit.armor },
    health: { label: 'Hull', value: unit.hull, full: design.hull },
    shields: design.banks > 0 ? [{ value: sum(unit.banks), full: design.banks * design.bank }] : [],
    ready: ready.map(({ type }) => WEAPON_NAMES[type]),
    condition: conditionOf(unit),
  };
}
