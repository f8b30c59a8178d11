import type { Refusal } from '../../engine/contract';
import { sum } from '../../engine/lists';
import { isCrew } from './boarding';
import type { FlashpointRuleId } from './catalogue';
import { boardersOf } from './deflagging';
import { idsOf, tell } from './events';
import { orbitOf, SURFACE } from './map';
import { refuseHeld } from './movement';
import type { TargetOrder } from './order-schema';
import { cancelPatrols, intercept } from './patrols';
import type { Unit, War } from './state';
import { type OrderRule, refusal, refuseIf } from './types';
import {
  cargoOf,
  designOf,
  driveOf,
  hostOf,
  isCapital,
  isLanded,
  isTroops,
  refuseCost,
  systemOf,
  tellOfEach,
  towOf,
  unitOf,
} from './war';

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
  apply(referee, units) {
    cancelPatrols(referee, units);
    tellOfEach(referee, { type: 'landed', rule: landingRule(referee.open, ...units) }, units, (unit, war) => {
      Object.assign(unit, { place: SURFACE, ap: unit.ap - driveOf(war, unit).land, isInterdicting: false });
    });
  },
};

export const takeOff: OrderRule = {
  refuse: (war, unit) =>
    refuseIf(!isLanded(war, unit), landingRule(war, unit), `${unit.name} has not landed.`) ??
    refuseHeld(war, unit) ??
    refuseCost(unit, driveOf(war, unit).land, landingRule(war, unit)),
  apply(referee, units) {
    tellOfEach(referee, { type: 'tookOff', rule: landingRule(referee.open, ...units) }, units, (unit, war) => {
      Object.assign(unit, { place: orbitOf(war.map), ap: unit.ap - driveOf(war, unit).land });
    });
    for (const { id } of units) intercept(referee, id);
  },
};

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
  apply: (referee, units) =>
    tellOfEach(referee, { type: 'unloaded', rule }, units, (unit, war) => {
      openRamp(war, unitOf(war, unit.carrier ?? ''));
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
  apply(referee, units, { target }) {
    tell(referee, { type: 'loaded', rule, units: idsOf(units), target }, (war) => {
      if (units.some(({ place }) => place === SURFACE)) openRamp(war, unitOf(war, target));
      for (const { id } of units) Object.assign(unitOf(war, id), { carrier: target, place: null });
    });
  },
};
