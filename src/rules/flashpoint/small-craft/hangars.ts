import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { required } from '#support/lookup';
import { orbitOf, type Place } from '../map';
import { refuseUnderWay } from '../movement/moves';
import type { Unit, War } from '../state';
import { type OrderRule, refusal, refuseIf } from '../types';
import { isCapital, isCraft, isLanded, refuseCost, tellOfEach, unitOf } from '../war';
import { cancelPatrols, intercept } from './patrols';

export const ESCORTS_PER_SHIP = 2;

/** flashpoint/fleet-escort */
export function hasTooManyEscorts(war: War, fleet: readonly Unit[]): boolean {
  const escorts = fleet.filter((unit) => isCraft(war, unit) && unit.mothership === null);
  return escorts.length > ESCORTS_PER_SHIP * fleet.filter((unit) => isCapital(war, unit)).length;
}

const mothershipOf = (war: War, unit: Unit) => unitOf(war, required(unit.mothership, `mothership of ${unit.name}`));

/** flashpoint/facilities: a base launches into the orbit grid, and has no AP to pay. */
export const doorOf = (war: War, home: Unit): Place | null => (isCapital(war, home) ? home.place : orbitOf(war.map));
export const feeOf = (war: War, home: Unit) => (isCapital(war, home) ? war.tables.costs.hangar : 0);

/** flashpoint/critical, flashpoint/disabled: neither closes a hangar. */
function refuseHangars(war: War, units: readonly Unit[]): Refusal | undefined {
  return firstOf(units, (unit) => {
    const home = mothershipOf(war, unit);
    const sisters = units.filter(({ mothership }) => mothership === home.id);
    return (
      refuseIf(isLanded(war, home), 'flashpoint/hangars', `${home.name} cannot work its hangar while landed.`) ??
      refuseCost(home, sisters.length * feeOf(war, home), 'flashpoint/hangars')
    );
  });
}

export const launch: OrderRule = {
  refuse: (war, unit) =>
    refuseIf(!isCraft(war, unit) || unit.carrier === null, 'flashpoint/hangars', `${unit.name} is not in a hangar.`) ??
    refuseIf(unit.deeds.includes('recovered'), 'flashpoint/recall', `${unit.name} stays aboard until the next turn.`),
  refuseTogether: refuseHangars,

  apply(tx, units) {
    tellOfEach(tx, { type: 'launched', rule: 'flashpoint/hangars' }, units, (unit, war) => {
      const home = mothershipOf(war, unit);
      home.ap -= feeOf(war, home);
      Object.assign(unit, { carrier: null, place: doorOf(war, home), heading: home.heading });
    });
    for (const { id } of units) intercept(tx, id);
  },
};

export const recover: OrderRule = {
  refuse(war, unit) {
    if (!isCraft(war, unit)) return refusal('flashpoint/hangars', 'Only fighters and auxiliaries are recovered.');
    if (unit.mothership === null)
      return refusal('flashpoint/fleet-escort', `${unit.name} is an escort, with no mothership to reload in.`);
    const home = mothershipOf(war, unit);
    const isAtHand = home.status === 'present' && home.system === unit.system && home.side === unit.side;
    return (
      refuseUnderWay(war, unit) ??
      refuseIf(!isAtHand, 'flashpoint/warheads', `${unit.name} has lost its mothership.`) ??
      refuseIf(
        doorOf(war, home) !== unit.place,
        'flashpoint/hangars',
        `${unit.name} must first fly to ${doorOf(war, home)}.`,
      )
    );
  },
  refuseTogether: refuseHangars,

  apply(tx, units) {
    cancelPatrols(tx, units);
    tellOfEach(tx, { type: 'recovered', rule: 'flashpoint/recall' }, units, (unit, war) => {
      const home = mothershipOf(war, unit);
      home.ap -= feeOf(war, home);
      // flashpoint/warheads
      Object.assign(unit, { carrier: home.id, place: null, hasWarheads: true });
      unit.deeds.push('recovered');
    });
  },
};
