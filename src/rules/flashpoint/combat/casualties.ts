import type { FlashpointRuleId } from '../catalogue';
import type { Unit, War } from '../state';
import type { FlashpointTransaction } from '../types';
import { tellOfEach, towOf, unitOf, withCargo } from '../war';

/** flashpoint/dogfight: the end of a patrol frees whoever engaged it. */
export function endPatrol(war: War, patrol: Unit): void {
  patrol.isPatrolling = false;
  for (const unit of Object.values(war.units)) if (unit.engaging === patrol.id) unit.engaging = null;
}

export function dropTow(war: War, tug: Unit): void {
  const tow = towOf(war, tug);
  if (tow) tow.towedBy = null;
}

/** Ends what it was doing in its grid. Tractor locks are left as they are. */
export function disengage(war: War, unit: Unit): void {
  endPatrol(war, unit);
  Object.assign(unit, { engaging: null, isInterdicting: false });
}

/** Takes a unit out of the game with all that is aboard it. */
export function strike(war: War, struck: Unit): void {
  for (const { id } of withCargo(war, struck)) {
    const unit = unitOf(war, id);
    disengage(war, unit);
    dropTow(war, unit);
    Object.assign(unit, { status: 'lost', place: null, carrier: null, towedBy: null });
  }
}

export function abandon(tx: FlashpointTransaction, rule: FlashpointRuleId, units: readonly Unit[]): void {
  tellOfEach(tx, { type: 'abandoned', rule }, units, (unit, war) => strike(war, unit));
}
