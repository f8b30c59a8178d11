import type { FlashpointRuleId } from '../catalogue';
import { orbitOf, SURFACE } from '../map';
import { cancelPatrols, intercept } from '../small-craft/patrols';
import type { Unit, War } from '../state';
import { type OrderRule, refuseIf } from '../types';
import { designOf, driveOf, isCapital, isLanded, refuseCost, tellOfEach, towOf } from '../war';
import { refuseHeld } from './moves';

function landingRule(war: War, ...units: Unit[]): FlashpointRuleId {
  return units.some((unit) => isCapital(war, unit)) ? 'flashpoint/capital-landing' : 'flashpoint/auxiliary-landing';
}

export function canLand(war: War, unit: Unit): boolean {
  const { kind, lands } = designOf(war, unit);
  return kind === 'light' || kind === 'auxiliary' || (kind === 'heavy' && lands);
}

export const land: OrderRule = {
  refuse(war, unit) {
    const [rule, orbit] = [landingRule(war, unit), orbitOf(war.map)];
    return (
      refuseIf(!canLand(war, unit), rule, `${unit.name} is not built to land.`) ??
      refuseHeld(war, unit) ??
      refuseIf(unit.place !== orbit, rule, `A landing starts from ${orbit}.`) ??
      refuseIf(towOf(war, unit) !== undefined, 'flashpoint/tractor', `${unit.name} must release its tow first.`) ??
      refuseCost(unit, driveOf(war, unit).land, rule)
    );
  },
  apply(tx, units) {
    cancelPatrols(tx, units);
    tellOfEach(tx, { type: 'landed', rule: landingRule(tx.open, ...units) }, units, (unit, war) => {
      Object.assign(unit, { place: SURFACE, ap: unit.ap - driveOf(war, unit).land, isInterdicting: false });
    });
  },
};

export const takeOff: OrderRule = {
  refuse: (war, unit) =>
    refuseIf(!isLanded(war, unit), landingRule(war, unit), `${unit.name} has not landed.`) ??
    refuseHeld(war, unit) ??
    refuseCost(unit, driveOf(war, unit).land, landingRule(war, unit)),
  apply(tx, units) {
    tellOfEach(tx, { type: 'tookOff', rule: landingRule(tx.open, ...units) }, units, (unit, war) => {
      Object.assign(unit, { place: orbitOf(war.map), ap: unit.ap - driveOf(war, unit).land });
    });
    for (const { id } of units) intercept(tx, id);
  },
};
