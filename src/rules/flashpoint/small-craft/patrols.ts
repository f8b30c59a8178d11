import type { Refusal } from '#engine/contract';
import { endPatrol } from '../combat/casualties';
import { tell } from '../events';
import { gridNamed, type Place } from '../map';
import type { Unit, UnitId, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refusal, refuseIf } from '../types';
import { inPlay, isCraft, refuseAboard, refuseCost, tellOfEach, unitOf } from '../war';

/** The patrols that are hostile to a unit and that nobody has engaged. */
export function freePatrols(war: War, { side }: Unit, place?: Place | null): Unit[] {
  const units = inPlay(war);
  return units.filter(
    (patrol) =>
      patrol.isPatrolling &&
      patrol.side !== side &&
      (place === undefined || patrol.place === place) &&
      units.every(({ engaging }) => engaging !== patrol.id),
  );
}

/** flashpoint/patrol: pairs small craft with a free patrol in its grid, the `preferred` one if it can. */
export function intercept(tx: FlashpointTransaction, id: UnitId, preferred?: UnitId): void {
  const war = tx.open;
  const unit = unitOf(war, id);
  if (!isCraft(war, unit) || unit.engaging !== null) return;
  const patrols = freePatrols(war, unit, unit.place);
  const patrol = patrols.find((each) => each.id === preferred) ?? patrols[0];
  if (!patrol) return;
  tell(tx, { type: 'engaged', rule: 'flashpoint/dogfight', units: [id], target: patrol.id }, (draft) => {
    unitOf(draft, id).engaging = patrol.id;
  });
}

export function refuseDogfight(war: War, unit: Unit): Refusal | undefined {
  if (unit.engaging === null) return undefined;
  return refusal('flashpoint/dogfight', `${unit.name} is in a dogfight with ${unitOf(war, unit.engaging).name}.`);
}

/** flashpoint/patrol: small craft cannot get at a capital ship past its free patrol. */
export function refuseScreened(war: War, unit: Unit, ship: Unit): Refusal | undefined {
  const guard = freePatrols(war, unit, ship.place).find(({ side }) => side === ship.side);
  return guard && refusal('flashpoint/patrol', `${guard.name} guards ${ship.name}, and must be engaged first.`);
}

export const patrol: OrderRule = {
  refuse: (war, unit) =>
    refuseIf(!isCraft(war, unit), 'flashpoint/patrol', 'Only fighters and auxiliaries patrol.') ??
    refuseAboard(war, unit) ??
    refuseIf(
      !gridNamed(war.map, unit.place),
      'flashpoint/patrol',
      'There is no patrolling in deep space or on the ground.',
    ) ??
    refuseIf(unit.isPatrolling, 'flashpoint/patrol', `${unit.name} is on patrol already.`) ??
    refuseIf(
      unit.deeds.includes('attacked'),
      'flashpoint/patrol-or-attack',
      `${unit.name} has attacked in this turn.`,
    ) ??
    refuseDogfight(war, unit) ??
    refuseCost(unit, war.tables.costs.patrol),

  apply: (tx, units) =>
    tellOfEach(tx, { type: 'patrolled', rule: 'flashpoint/patrol' }, units, (unit, war) => {
      unit.ap -= war.tables.costs.patrol;
      unit.isPatrolling = true;
      unit.deeds.push('patrolled');
    }),
};

/** Takes any of the units that are on patrol off it. */
export function cancelPatrols(tx: FlashpointTransaction, units: readonly Unit[]): void {
  const patrols = units.filter(({ isPatrolling }) => isPatrolling);
  tellOfEach(tx, { type: 'stoodDown', rule: 'flashpoint/dogfight' }, patrols, (unit, war) => endPatrol(war, unit));
}

export const standDown: OrderRule = {
  refuse: (_, unit) => refuseIf(!unit.isPatrolling, 'flashpoint/patrol', `${unit.name} is not on patrol.`),
  apply: cancelPatrols,
};
