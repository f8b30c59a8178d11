import type { Refusal } from '#engine/contract';
import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { isCrew } from '../capture/boarding';
import { boardersOf } from '../capture/deflagging';
import { idsOf, tell } from '../events';
import { SURFACE } from '../map';
import type { TargetOrder } from '../order-schema';
import type { Unit, War } from '../state';
import { type OrderRule, refusal, refuseIf } from '../types';
import { cargoOf, designOf, hostOf, isLanded, isTroops, refuseCost, systemOf, tellOfEach, unitOf } from '../war';

const rule = 'flashpoint/transport';

/** Its own side's troops. A crew takes no room, and never leaves. */
export function passengersOf(war: War, transport: Unit): Unit[] {
  return cargoOf(war, transport).filter((unit) => isTroops(war, unit) && unit.side === transport.side && !isCrew(unit));
}

const slotsOf = (war: War, troops: readonly Unit[]) => sum(troops.map((unit) => designOf(war, unit).slots));

function refuseLeaving(war: War, unit: Unit): Refusal | undefined {
  const host = hostOf(war, unit);
  return (
    refuseIf(!isTroops(war, unit), rule, `${unit.name} is not a ground unit.`) ??
    refuseIf(isCrew(unit), 'flashpoint/capital-landing', 'A crew never leaves its ship.') ??
    refuseIf(boardersOf(war, host).length > 0, 'flashpoint/boarding', `The fight for ${host.name} must end first.`)
  );
}

/** A transport opens its ramp once a turn, for any number of troops. */
const rampFee = (war: War, transport: Unit) =>
  war.battle && !transport.deeds.includes('unloaded') ? war.tables.costs.troops : 0;

function openRamp(war: War, transport: Unit): void {
  transport.ap -= rampFee(war, transport);
  transport.deeds.push('unloaded');
}

/** Given to the troops. Between battles they go down to any planet that their side holds. */
export const unload: OrderRule = {
  betweenBattles: true,
  refuse(war, unit) {
    if (unit.carrier === null) return refusal(rule, `${unit.name} is not aboard anything.`);
    const transport = unitOf(war, unit.carrier);
    const isDown = war.battle ? isLanded(war, transport) : systemOf(war, unit.system).holder === unit.side;
    return (
      refuseLeaving(war, unit) ??
      refuseIf(!isDown, rule, `${transport.name} must land first.`) ??
      refuseCost(transport, rampFee(war, transport))
    );
  },
  apply: (tx, units) =>
    tellOfEach(tx, { type: 'unloaded', rule }, units, (unit, war) => {
      openRamp(war, unitOf(war, required(unit.carrier, 'transport')));
      Object.assign(unit, { carrier: null, place: SURFACE });
      unit.deeds.push('unloaded');
    }),
};

/** From the surface into a landed transport, or between a ship and the auxiliaries in its hangar. */
export const load: OrderRule<TargetOrder> = {
  betweenBattles: true,
  refuse(war, unit, { target }) {
    const transport = unitOf(war, target);
    const isBeside =
      unit.place === SURFACE ? isLanded(war, transport) : hostOf(war, unit).id === hostOf(war, transport).id;
    return (
      refuseLeaving(war, unit) ??
      refuseIf(
        transport.side !== unit.side || unit.carrier === target,
        rule,
        `${unit.name} cannot move into ${transport.name}.`,
      ) ??
      refuseIf(
        war.battle ? !isBeside : unit.system !== transport.system,
        rule,
        `${transport.name} is out of reach of ${unit.name}.`,
      ) ??
      (unit.place === SURFACE ? refuseCost(transport, rampFee(war, transport)) : undefined)
    );
  },
  refuseTogether(war, units, { target }) {
    const transport = unitOf(war, target);
    const room = Math.max(0, designOf(war, transport).troops - slotsOf(war, passengersOf(war, transport)));
    return refuseIf(slotsOf(war, units) > room, rule, `${transport.name} has room for ${room} more.`);
  },
  apply(tx, units, { target }) {
    tell(tx, { type: 'loaded', rule, units: idsOf(units), target }, (war) => {
      if (units.some(({ place }) => place === SURFACE)) openRamp(war, unitOf(war, target));
      for (const { id } of units) Object.assign(unitOf(war, id), { carrier: target, place: null });
    });
  },
};
