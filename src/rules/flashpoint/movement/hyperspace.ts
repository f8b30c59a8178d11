import type { Refusal } from '#engine/contract';
import { withId } from '#support/lists';
import { disengage } from '../combat/casualties';
import { idsOf, tell } from '../events';
import { gridNamed, rangeBetween } from '../map';
import type { OrderOf } from '../order-schema';
import { ESCORTS_PER_SHIP, hasTooManyEscorts } from '../small-craft/hangars';
import type { SystemId, Unit, War } from '../state';
import { type OrderRule, refusal, refuseIf } from '../types';
import {
  designOf,
  driveOf,
  enemiesOf,
  isCampaign,
  isCraft,
  presentIn,
  refuseCost,
  refuseDisabled,
  systemOf,
  tellOfEach,
  towOf,
  unitOf,
  withCargo,
} from '../war';
import { refuseUnderWay } from './moves';

/** flashpoint/reinforcements */
export const FIRST_ARRIVAL_ROUND = 3;

/** All that goes with a ship: its tow, and what both carry. */
export function trainOf(war: War, unit: Unit): Unit[] {
  const tow = towOf(war, unit);
  return (tow ? [unit, tow] : [unit]).flatMap((each) => withCargo(war, each));
}

/** flashpoint/hyperspace, flashpoint/jump-cost: small craft lose 1 AP even if they were carried. */
export function payForJump(war: War, unit: Unit): void {
  for (const each of withCargo(war, unit)) {
    if (each.id === unit.id || isCraft(war, each)) each.ap = Math.max(0, each.ap - driveOf(war, each).jump);
  }
}

/** Sends a unit, with its tow and cargo, to a system or, with none, out of the game. Its AP stay as they are: flashpoint/hyperspace-cooldown. */
export function depart(war: War, unit: Unit, to: SystemId | null): void {
  const system = to === null ? undefined : systemOf(war, to);
  if (system && system.holder !== unit.side && !system.intruders.includes(unit.side)) system.intruders.push(unit.side);
  // A holder who comes after the enemy is a reinforcement.
  const isRelief = system?.holder === unit.side && system.intruders.length > 0;
  for (const each of trainOf(war, unit)) {
    disengage(war, each);
    const status = !system ? 'withdrawn' : isRelief ? 'inbound' : 'present';
    Object.assign(each, { status, isRelief, place: null, system: to ?? each.system, dueRound: FIRST_ARRIVAL_ROUND });
  }
}

/** flashpoint/interdictor: deep space is out of range of every grid. */
export function interdictorOf(war: War, unit: Unit): Unit | undefined {
  return enemiesOf(war, unit.side).find(
    (enemy) =>
      enemy.isInterdicting &&
      gridNamed(war.map, enemy.place) &&
      rangeBetween(war.map, enemy.place, unit.place) <= war.tables.effects.gravityRange,
  );
}

function refuseDestination(war: War, unit: Unit, to: SystemId | undefined): Refusal | undefined {
  const rule = 'flashpoint/hyperspace';
  if (to === undefined) return refuseIf(isCampaign(war), 'flashpoint/fog-of-war', 'A jump must name its destination.');
  if (!withId(war.systems, to)) return refusal(rule, `There is no system "${to}".`);
  return refuseIf(to === unit.system, rule, `${unit.name} is in that system already.`);
}

export function refuseJumping(war: War, unit: Unit): Refusal | undefined {
  const rule = war.battle?.system === unit.system ? 'flashpoint/jump-cost' : 'flashpoint/hyperspace-cooldown';
  return refuseUnderWay(war, unit) ?? refuseCost(unit, driveOf(war, unit).jump, rule);
}

export function refuseEscorts(war: War, units: readonly Unit[], to: SystemId): Refusal | undefined {
  const there = presentIn(war, to).filter(({ side }) => side === units[0]?.side);
  const bringsEscorts = units.some((unit) => isCraft(war, unit) && unit.mothership === null);
  const reason = `A capital ship may have only ${ESCORTS_PER_SHIP} escorts with it.`;
  return refuseIf(bringsEscorts && hasTooManyEscorts(war, [...there, ...units]), 'flashpoint/fleet-escort', reason);
}

export const jump: OrderRule<OrderOf<'jump'>> = {
  betweenBattles: true,
  refuse(war, unit, { to }) {
    const interdictor = interdictorOf(war, unit);
    return (
      refuseDestination(war, unit, to) ??
      refuseJumping(war, unit) ??
      (interdictor && refusal('flashpoint/interdictor', `The gravity field of ${interdictor.name} holds ${unit.name}.`))
    );
  },
  refuseTogether: (war, units, { to }) => (to === undefined || war.battle ? undefined : refuseEscorts(war, units, to)),
  apply(tx, units, { to = null }) {
    tell(tx, { type: 'jumped', rule: 'flashpoint/hyperspace', units: idsOf(units), to }, (war) => {
      for (const { id } of units) {
        payForJump(war, unitOf(war, id));
        depart(war, unitOf(war, id), to);
      }
    });
  },
};

export const interdict: OrderRule = {
  refuse(war, unit) {
    const rule = 'flashpoint/interdictor';
    return (
      refuseIf(!designOf(war, unit).gravity, rule, `${unit.name} has no gravity field.`) ??
      refuseIf(unit.isInterdicting, rule, `The field of ${unit.name} is on already.`) ??
      refuseIf(!gridNamed(war.map, unit.place), rule, 'A gravity field does nothing in deep space or on the ground.') ??
      refuseDisabled(unit) ??
      refuseCost(unit, war.tables.costs.gravity)
    );
  },
  apply: (tx, units) =>
    tellOfEach(tx, { type: 'interdicted', rule: 'flashpoint/interdictor' }, units, (unit, war) => {
      unit.ap -= war.tables.costs.gravity;
      unit.isInterdicting = true;
    }),
};
