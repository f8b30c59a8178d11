import { idsOf } from '#rules/flashpoint/events';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import type { Unit, War } from '#rules/flashpoint/state';
import { isVessel } from '#rules/flashpoint/war';

const siteOf = (war: War, unit: Unit) => (unit.carrier !== null ? undefined : war.battle ? unit.place : unit.system);

export const isFlying = (war: War, unit: Unit) => isVessel(war, unit) && unit.carrier === null;

export const areAllAt = (war: War, units: readonly Unit[], site: string) =>
  units.every((unit) => siteOf(war, unit) === site);

/** Those that a click on a site chooses: all in a grid, or the fleet in a system. */
export function unitsAt(war: War, units: readonly Unit[], site: string): Unit[] {
  return units.filter((unit) => siteOf(war, unit) === site && (war.battle || isFlying(war, unit)));
}

/** All or none: if one cannot jump the table says why, and a click never splits the fleet. */
export function fleetJump(war: War, chosen: readonly Unit[], to: string): UnitOrder {
  const fleet = chosen.filter((unit) => isFlying(war, unit) && unit.towedBy === null);
  return { type: 'jump', units: idsOf(fleet.length > 0 ? fleet : chosen), to };
}
