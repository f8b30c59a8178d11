import type { Refusal } from '#engine/contract';
import { required } from '#support/lookup';
import { tell } from '../events';
import { DEEP_SPACE, gridNamed, type Place } from '../map';
import type { OrderOf } from '../order-schema';
import { cancelPatrols, freePatrols, intercept, refuseDogfight } from '../small-craft/patrols';
import type { Unit, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refusal, refuseIf } from '../types';
import {
  isCraft,
  isLanded,
  isVessel,
  refuseAboard,
  refuseCost,
  refuseDisabled,
  towOf,
  unitOf,
  withCargo,
} from '../war';
import { routeTo } from './routes';

/** Whatever keeps a unit from moving in any way: between grids, to or from the surface, or into hyperspace. */
export function refuseHeld(war: War, unit: Unit): Refusal | undefined {
  return (
    refuseIf(!isVessel(war, unit), 'flashpoint/ground-combat', `${unit.name} cannot fly.`) ??
    refuseAboard(war, unit) ??
    refuseIf(
      unit.isCritical,
      'flashpoint/critical',
      `${unit.name} is critical: it needs full hull and 1 armor to move.`,
    ) ??
    refuseDisabled(unit) ??
    refuseIf(unit.towedBy !== null, 'flashpoint/break-lock', `${unit.name} is held by a tractor beam.`) ??
    refuseDogfight(war, unit)
  );
}

export function refuseUnderWay(war: War, unit: Unit): Refusal | undefined {
  return (
    refuseHeld(war, unit) ??
    refuseIf(isLanded(war, unit), 'flashpoint/capital-landing', `${unit.name} must take off first.`)
  );
}

/** flashpoint/tractor: a ship in tow goes along. */
function relocate(war: War, unit: Unit, place: Place): void {
  const tow = towOf(war, unit);
  for (const mover of tow ? [unit, tow] : [unit]) {
    if (place === DEEP_SPACE && mover.place !== DEEP_SPACE) {
      for (const { id } of withCargo(war, mover)) unitOf(war, id).deeds.push('entered-deep-space');
    }
    mover.place = place;
  }
}

function refuseMove(war: War, unit: Unit, { to, heading, engage }: OrderOf<'move'>): Refusal | undefined {
  if (to !== DEEP_SPACE && !gridNamed(war.map, to))
    return refusal('flashpoint/map', `There is no grid "${to}" to fly to.`);
  const route = routeTo(war, unit, to, heading);
  if (!route) {
    if (unit.deeds.includes('entered-deep-space'))
      return refusal('flashpoint/no-slingshot', `${unit.name} entered deep space in this turn.`);
    return freePatrols(war, unit).length > 0 && isCraft(war, unit)
      ? refusal('flashpoint/patrol', `A patrol would stop ${unit.name} on the way to ${to}.`)
      : refusal('flashpoint/map', `There is no way to ${to}.`);
  }
  const engages = isCraft(war, unit) && freePatrols(war, unit, to).some(({ id }) => id === engage);
  return (
    refuseIf(route.ap === 0 && !engages, 'flashpoint/map', `${unit.name} is in ${to} already.`) ??
    refuseCost(unit, route.ap)
  );
}

function fly(tx: FlashpointTransaction, unit: Unit, order: OrderOf<'move'>): void {
  const { to, path, heading, ap } = required(routeTo(tx.open, unit, order.to, order.heading), 'route');
  if (path.length > 0) cancelPatrols(tx, [unit]);
  if (ap > 0) {
    const from = required(unit.place, 'place to move from');
    tell(tx, { type: 'moved', rule: 'flashpoint/map', unit: unit.id, from, path, heading, ap }, (war) => {
      const mover = Object.assign(unitOf(war, unit.id), { heading, ap: unit.ap - ap });
      mover.deeds.push('moved');
      relocate(war, mover, to);
    });
  }
  intercept(tx, unit.id, order.engage);
}

export const move: OrderRule<OrderOf<'move'>> = {
  refuse: (war, unit, order) => refuseUnderWay(war, unit) ?? refuseMove(war, unit, order),
  apply(tx, units, order) {
    for (const { id } of units) fly(tx, unitOf(tx.open, id), order);
  },
};
