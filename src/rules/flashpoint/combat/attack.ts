import type { Refusal } from '#engine/contract';
import { lowestBy } from '#support/choosing';
import { unique } from '#support/lists';
import { deflagIfTaken } from '../capture/deflagging';
import type { FlashpointRuleId } from '../catalogue';
import { tell } from '../events';
import { SURFACE } from '../map';
import type { OrderOf } from '../order-schema';
import { cancelPatrols, freePatrols, intercept } from '../small-craft/patrols';
import type { Condition, Unit, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refusal } from '../types';
import { designOf, hostOf, isCapital, isCraft, isKind, isLanded, isTroops, tellOfEach, unitOf } from '../war';
import { dropTow, strike } from './casualties';
import { type Hit, ionsOnShieldAfter, type Line, resolveLines } from './damage';
import { refuseTarget, refuseWeapon, ucrOf } from './targeting';

export type Held = OrderOf<'attack'>['hold'];

export interface Volley {
  hits: Hit[];
  left: Condition;
}

/** Every line that a unit could fire at a target, strongest first. */
export function linesOf(war: War, unit: Unit, target: Unit): Line[] {
  if (refuseTarget(war, unit, target)) return [];
  const { weapons, firingUcr = ucrOf(war, unit) } = designOf(war, unit);
  return weapons
    .filter((weapon) => !refuseWeapon(war, unit, weapon, target))
    .map(({ type, damage }) => ({ unit: unit.id, weapon: type, raw: damage, ucr: firingUcr }))
    .sort((one, other) => other.raw - one.raw);
}

/** A capital ship pays for each line, so short of AP it fires its strongest. */
function declaredLines(war: War, unit: Unit, target: Unit, hold: Held = []): Line[] {
  const lines = linesOf(war, unit, target).filter(
    ({ weapon }) => !hold.some((held) => held.unit === unit.id && held.weapon === weapon),
  );
  return isCapital(war, unit) ? lines.slice(0, Math.floor(unit.ap / war.tables.costs.fire)) : lines;
}

function hitsInThisPost({ turn, posts }: War, target: Unit): Hit[] {
  const events = turn ? (posts.at(-1)?.events ?? []) : [];
  return events.flatMap((event) => (event.type === 'attacked' && event.target === target.id ? event.hits : []));
}

/** The exact result of an attack. The preview and the attack itself both come from here. */
export function volleyOf(war: War, units: readonly Unit[], target: Unit, hold?: Held): Volley {
  const victim = {
    design: designOf(war, target),
    condition: target,
    ucr: ucrOf(war, target),
    // flashpoint/capital-landing
    isShielded: !isLanded(war, target),
    ionsOnShield: ionsOnShieldAfter(hitsInThisPost(war, target)),
  };
  const lines = units.flatMap((unit) => declaredLines(war, unit, target, hold));
  return resolveLines(lines, victim, war.houseRules.roundOnce);
}

function refuseAttack(war: War, unit: Unit, target: Unit, hold: Held): Refusal | undefined {
  if (declaredLines(war, unit, target, hold).length > 0) return undefined;
  const [longest] = lowestBy(designOf(war, unit).weapons, ({ type, range }) =>
    unit.deeds.includes(type) ? 1 : -range,
  );
  return (
    refuseTarget(war, unit, target) ??
    (longest && refuseWeapon(war, unit, longest, target)) ??
    refusal('flashpoint/units', `${unit.name} has nothing to fire.`)
  );
}

function ruleOfAttack(war: War, attacker: Unit, target: Unit): FlashpointRuleId {
  if (isTroops(war, attacker)) return 'flashpoint/ground-combat';
  if (target.place === SURFACE)
    return isKind(war, target, 'vehicle', 'auxiliary') ? 'flashpoint/air-to-ground' : 'flashpoint/bombardment';
  if (!isCraft(war, attacker)) return 'flashpoint/ucr';
  return target.isPatrolling && attacker.place !== target.place
    ? 'flashpoint/ranged-warheads'
    : 'flashpoint/attack-run';
}

function payFor(war: War, hits: readonly Hit[]): void {
  for (const id of unique(hits.map(({ unit }) => unit))) {
    const unit = unitOf(war, id);
    const weapons = hits.filter((hit) => hit.unit === id).map(({ weapon }) => weapon);
    unit.deeds.push('attacked', ...weapons);
    if (isCapital(war, unit)) unit.ap -= weapons.length * war.tables.costs.fire;
    if (!isCraft(war, unit)) continue;
    unit.ap -= war.tables.costs.attackRun;
    // flashpoint/warheads
    if (weapons.includes('warhead')) unit.hasWarheads = false;
  }
}

function tellOfHarm(tx: FlashpointTransaction, target: Unit, left: Condition): void {
  if (left.hull === 0) {
    const host = hostOf(tx.open, target);
    const rule = isCraft(tx.open, target) ? 'flashpoint/squadron' : 'flashpoint/explodes';
    tellOfEach(tx, { type: 'destroyed', rule }, [target], (unit, war) => strike(war, unit));
    deflagIfTaken(tx, host.id);
    return;
  }
  if (left.isCritical && !target.isCritical)
    tell(tx, { type: 'wentCritical', rule: 'flashpoint/critical', units: [target.id] });
  if (left.isDisabled && !target.isDisabled) {
    tellOfEach(tx, { type: 'disabled', rule: 'flashpoint/disabled' }, [target], (unit, war) => {
      dropTow(war, unit);
      unit.isInterdicting = false;
    });
  }
}

/** flashpoint/patrol-duty */
export function patrolsEndedByFire(war: War, firers: readonly Unit[], target: Unit): Unit[] {
  return firers.filter(({ isPatrolling, place }) => isPatrolling && (place !== target.place || !isCraft(war, target)));
}

export function fire(tx: FlashpointTransaction, units: readonly Unit[], target: Unit, hold?: Held): void {
  const before = tx.open;
  const { hits, left } = volleyOf(before, units, target, hold);
  const firers = units.filter(({ id }) => hits.some(({ unit }) => unit === id));
  const [leader] = firers;
  if (!leader) return;
  cancelPatrols(tx, patrolsEndedByFire(before, firers, target));
  // flashpoint/ranged-warheads: only an attack from within its grid engages a patrol.
  const engager = firers.find(
    (unit) => isCraft(before, unit) && freePatrols(before, unit, unit.place).includes(target),
  );
  if (engager) intercept(tx, engager.id, target.id);

  tell(tx, { type: 'attacked', rule: ruleOfAttack(before, leader, target), target: target.id, hits, left }, (war) => {
    payFor(war, hits);
    Object.assign(unitOf(war, target.id), left);
  });
  tellOfHarm(tx, target, left);
}

export const attack: OrderRule<OrderOf<'attack'>> = {
  refuse: (war, unit, { target, hold }) => refuseAttack(war, unit, unitOf(war, target), hold),
  apply: (tx, units, { target, hold }) => fire(tx, units, unitOf(tx.open, target), hold),
};
