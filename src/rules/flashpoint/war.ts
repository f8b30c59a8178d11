import type { Refusal, SideId } from '#engine/contract';
import { sum, withId } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import type { FlashpointRuleId } from './catalogue';
import { type Design, isCapitalKind, type Kind } from './design';
import type { UnitEventType } from './event-schema';
import { idsOf, tell } from './events';
import { SURFACE } from './map';
import type { Battle, StarSystem, SystemId, Unit, UnitId, War } from './state';
import type { Tables } from './tables';
import { type FlashpointTransaction, refusal, refuseIf } from './types';

export function unitOf(war: War, id: UnitId): Unit {
  return required(entryOf(war.units, id), `unit "${id}"`);
}

export function refuseUnknown(war: War, ids: readonly UnitId[]): Refusal | undefined {
  const unknown = ids.find((id) => !entryOf(war.units, id));
  return unknown === undefined ? undefined : refusal('flashpoint/units', `There is no unit "${unknown}".`);
}

export function designOf(war: War, unit: Unit): Design {
  return required(war.designs[unit.design], `design "${unit.design}"`);
}

export function systemOf(war: War, id: SystemId): StarSystem {
  return required(withId(war.systems, id), `system "${id}"`);
}

export const isCampaign = (war: War) => war.dayLimit !== null;

export const battleOf = (war: War): Battle => required(war.battle, 'battle');

export const isKind = (war: War, unit: Unit, ...kinds: Kind[]) => kinds.includes(designOf(war, unit).kind);
export const isCapital = (war: War, unit: Unit) => isCapitalKind(designOf(war, unit).kind);
export const isCraft = (war: War, unit: Unit) => isKind(war, unit, 'fighter', 'auxiliary');
export const isTroops = (war: War, unit: Unit) => isKind(war, unit, 'infantry', 'vehicle');
export const isVessel = (war: War, unit: Unit) => isCapital(war, unit) || isCraft(war, unit);
export const isLanded = (war: War, unit: Unit) => unit.place === SURFACE && isVessel(war, unit);

export function driveOf(war: War, unit: Unit): Tables['light'] {
  const { kind } = designOf(war, unit);
  return kind === 'light' || kind === 'heavy' ? war.tables[kind] : war.tables.craft;
}

export function presentIn(war: War, system: SystemId): Unit[] {
  return Object.values(war.units).filter((unit) => unit.status === 'present' && unit.system === system);
}

/** Everything in the battle, aboard or not. Between battles, everything in or bound for any system. */
export function inPlay(war: War): Unit[] {
  if (war.battle) return presentIn(war, war.battle.system);
  return Object.values(war.units).filter(({ status }) => status === 'present' || status === 'inbound');
}

export function enemiesOf(war: War, side: SideId): Unit[] {
  return inPlay(war).filter((unit) => unit.side !== side);
}

/** The ships and squadrons that steer for themselves. */
export function freeVessels(war: War, units: readonly Unit[]): Unit[] {
  return units.filter((unit) => isVessel(war, unit) && unit.carrier === null && unit.towedBy === null);
}

export function cargoOf(war: War, carrier: Unit): Unit[] {
  return Object.values(war.units).filter((unit) => unit.carrier === carrier.id);
}

/** The unit and all that is aboard it, such as the troops in a docked barge. */
export function withCargo(war: War, unit: Unit): Unit[] {
  return [unit, ...cargoOf(war, unit).flatMap((cargo) => withCargo(war, cargo))];
}

/** The outermost unit that it is aboard, or else itself. */
export function hostOf(war: War, unit: Unit): Unit {
  return unit.carrier === null ? unit : hostOf(war, unitOf(war, unit.carrier));
}

export function towOf(war: War, tug: Unit): Unit | undefined {
  return Object.values(war.units).find(({ towedBy }) => towedBy === tug.id);
}

/** In the units' points of cost. */
export function strengthOf(war: War, side: SideId): number {
  const alive = Object.values(war.units).filter((unit) => unit.side === side && unit.status !== 'lost');
  return sum(alive.map((unit) => designOf(war, unit).cost));
}

export function refuseCost(unit: Unit, cost: number, rule: FlashpointRuleId = 'flashpoint/action-costs') {
  return refuseIf(unit.ap < cost, rule, `That takes ${cost} AP, and ${unit.name} has ${unit.ap}.`);
}

export function refuseDisabled({ name, isDisabled }: Unit): Refusal | undefined {
  return isDisabled ? refusal('flashpoint/disabled', `${name} is disabled until its systems are whole.`) : undefined;
}

export function refuseAboard(war: War, unit: Unit): Refusal | undefined {
  if (unit.carrier === null) return undefined;
  return refusal('flashpoint/hangars', `${unit.name} is aboard ${unitOf(war, unit.carrier).name}.`);
}

/** Announces what some units do, and changes each of them. */
export function tellOfEach(
  tx: FlashpointTransaction,
  news: { type: UnitEventType; rule: FlashpointRuleId },
  units: readonly Unit[],
  change: (unit: Unit, war: War) => void,
): void {
  if (units.length === 0) return;
  tell(tx, { units: idsOf(units), ...news }, (war) => {
    for (const { id } of units) change(unitOf(war, id), war);
  });
}
