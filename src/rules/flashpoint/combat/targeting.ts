import type { Refusal } from '#engine/contract';
import type { Weapon } from '../design';
import { DEEP_SPACE, homeGrids, orbitOf, rangeBetween, SURFACE } from '../map';
import { refuseDogfight, refuseScreened } from '../small-craft/patrols';
import type { Unit, War } from '../state';
import { refusal, refuseIf } from '../types';
import {
  designOf,
  hostOf,
  isCapital,
  isCraft,
  isKind,
  isLanded,
  isTroops,
  presentIn,
  refuseAboard,
  refuseCost,
  refuseDisabled,
} from '../war';

function hasFacility(war: War, { side, system }: Unit, effect: 'shield' | 'network'): boolean {
  return presentIn(war, system).some((unit) => unit.side === side && designOf(war, unit).effect === effect);
}

/** flashpoint/facilities: an underground network raises the UCR of its side's infantry on the surface. */
export function ucrOf(war: War, unit: Unit): number {
  const isDugIn = isKind(war, unit, 'infantry') && unit.place === SURFACE && hasFacility(war, unit, 'network');
  return designOf(war, unit).ucr + (isDugIn ? war.tables.effects.networkUcr : 0);
}

/** flashpoint/ground-combat: the surface is one battlefield, and each boarded ship another. */
function refuseGroundAttack(war: War, unit: Unit, target: Unit): Refusal | undefined {
  const sharesShip = unit.carrier !== null && isTroops(war, target) && hostOf(war, unit).id === hostOf(war, target).id;
  const sharesSurface = unit.place === SURFACE && target.place === SURFACE;
  return (
    refuseIf(
      !sharesShip && !sharesSurface,
      'flashpoint/ground-combat',
      `${target.name} is not where ${unit.name} can fight it.`,
    ) ?? refuseIf(unit.deeds.includes('unloaded'), 'flashpoint/ground-combat', `${unit.name} has only just deployed.`)
  );
}

function refuseSurfaceTarget(war: War, unit: Unit, target: Unit): Refusal | undefined {
  const orbit = orbitOf(war.map);
  if (isKind(war, target, 'infantry'))
    return refusal('flashpoint/air-to-ground', 'Only ground units can attack infantry.');
  if (designOf(war, target).effect)
    return refusal('flashpoint/protected-facilities', `${target.name} falls only to ground units.`);
  const isBombarded = isKind(war, target, 'facility') || isCapital(war, target);
  return (
    (isBombarded
      ? refuseIf(
          !isKind(war, unit, 'heavy', 'fighter'),
          'flashpoint/bombardment',
          `Only heavy ships and fighters can strike ${target.name} from orbit.`,
        )
      : refuseIf(
          !isCraft(war, unit),
          'flashpoint/air-to-ground',
          `From above, only an attack run can hit ${target.name}.`,
        )) ??
    refuseIf(unit.place !== orbit, 'flashpoint/bombardment', `The surface can be attacked only from ${orbit}.`) ??
    refuseIf(hasFacility(war, target, 'shield'), 'flashpoint/facilities', `The planetary shield covers ${target.name}.`)
  );
}

function refuseBatteryFire(war: War, unit: Unit, target: Unit): Refusal | undefined {
  const isInReach = isCapital(war, target) && homeGrids(war.map).some((grid) => grid === target.place);
  return refuseIf(!isInReach, 'flashpoint/facilities', `${unit.name} fires only at capital ships in the home grids.`);
}

function refuseAttackRun(war: War, unit: Unit, target: Unit): Refusal | undefined {
  return (
    refuseIf(unit.deeds.includes('attacked'), 'flashpoint/attack-run', `${unit.name} has made its attack run.`) ??
    refuseIf(
      unit.deeds.includes('patrolled'),
      'flashpoint/patrol-or-attack',
      `${unit.name} went on patrol in this turn.`,
    ) ??
    (unit.engaging === target.id ? undefined : refuseDogfight(war, unit)) ??
    (isCapital(war, target) ? refuseScreened(war, unit, target) : undefined) ??
    refuseCost(unit, war.tables.costs.attackRun, 'flashpoint/attack-run')
  );
}

/** Why a unit cannot attack a target with any weapon. */
export function refuseTarget(war: War, unit: Unit, target: Unit): Refusal | undefined {
  if (target.side === unit.side) return refusal('flashpoint/units', `${target.name} is on your side.`);
  if (isTroops(war, unit)) return refuseGroundAttack(war, unit, target);
  if (isKind(war, unit, 'facility')) return refuseBatteryFire(war, unit, target);
  return (
    refuseAboard(war, unit) ??
    refuseAboard(war, target) ??
    refuseIf(
      [unit.place, target.place].includes(DEEP_SPACE),
      'flashpoint/deep-space',
      'There is no attacking from or into deep space.',
    ) ??
    refuseDisabled(unit) ??
    refuseIf(isLanded(war, unit), 'flashpoint/capital-landing', `${unit.name} cannot fire while landed.`) ??
    (target.place === SURFACE ? refuseSurfaceTarget(war, unit, target) : undefined) ??
    (isCraft(war, unit) ? refuseAttackRun(war, unit, target) : refuseCost(unit, war.tables.costs.fire))
  );
}

/** Why one weapon line cannot fire at a target that its unit may attack. */
export function refuseWeapon(war: War, unit: Unit, { type, range }: Weapon, target: Unit): Refusal | undefined {
  if (unit.deeds.includes(type)) return refusal('flashpoint/action-costs', `${unit.name} has fired that in this turn.`);
  if (type === 'warhead' && !unit.hasWarheads)
    return refusal('flashpoint/warheads', `${unit.name} has spent its warheads.`);
  if (isKind(war, unit, 'infantry', 'vehicle', 'facility')) return undefined;
  if (target.place === SURFACE) {
    const isTooLight = isCapital(war, unit) && type !== 'turbolaser' && type !== 'warhead';
    return refuseIf(isTooLight, 'flashpoint/bombardment', 'Only turbolasers and warheads bombard.');
  }
  const distance = rangeBetween(war.map, unit.place, target.place);
  return refuseIf(
    distance > range,
    'flashpoint/map',
    `${target.name} is at range ${distance}, and the ${type} of ${unit.name} reaches ${range}.`,
  );
}
