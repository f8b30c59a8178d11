import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { activeShips, isInPlay, isSmallCraft, shipOf } from '../battle';
import type { LocationTable } from '../events';
import type { Battle, Hit, Ship, ShipId, System } from '../state';
import type { Part } from '../tables';
import type { MnemeTransaction } from '../types';
import { hitCrew, irradiateCrew } from './casualties';
import { findSystem, harmOf, partCondition, systemOf } from './systems';

const rule = 'mneme/component-damage';
const SPILLING: readonly Part[] = ['armour', 'hull'];
const OUTSIDE_THE_HULL: readonly Part[] = ['armour', 'turret', 'bay', 'drive', 'sensors'];
const PERCENT_PER_PIP = 10;

function rollDice(tx: MnemeTransaction, { seat, name }: Ship, purpose: string, count = 1): number {
  return sum(tx.roll({ seat, count, purpose: `${name}: ${purpose}`, rule }));
}

export function loseFuel(tx: MnemeTransaction, id: ShipId, wanted: number): void {
  const percent = Math.min(wanted, shipOf(tx.open, id).fuel);
  if (percent === 0) return;
  tx.announce({ type: 'fuelLost', rule, ship: id, percent }, (battle) => {
    shipOf(battle, id).fuel -= percent;
  });
}

function loseCargo(tx: MnemeTransaction, ship: Ship): void {
  if (ship.cargo === 0) return;
  const percent = Math.min(ship.cargo, rollDice(tx, ship, 'cargo lost') * PERCENT_PER_PIP);
  tx.announce({ type: 'cargoLost', rule, ship: ship.id, percent }, (battle) => {
    shipOf(battle, ship.id).cargo -= percent;
  });
}

/** What follows at once from a system's getting worse. */
function applyAftermath(tx: MnemeTransaction, ship: Ship, before: System, after: System): void {
  const harm = harmOf(after);
  if (after.part === 'hold') loseCargo(tx, ship);
  if (harm === harmOf(before)) return;
  if (after.part === 'plant' && harm !== 'destroyed' && harmOf(before) === 'sound') irradiateCrew(tx, ship.id, 0);
  if (after.part === 'bridge' && harmOf(before) === 'sound') hitCrew(tx, ship.id);
  if (after.part !== 'fuel') return;
  if (harm === 'destroyed') loseFuel(tx, ship.id, ship.fuel);
  if (harm === 'disabled') loseFuel(tx, ship.id, rollDice(tx, ship, 'fuel lost') * PERCENT_PER_PIP);
}

/** mneme/component-damage: only armour and hull spill their excess. Any other part, once destroyed, passes on later hits. */
function harm(tx: MnemeTransaction, id: ShipId, systemId: string, points: number): void {
  const ship = shipOf(tx.open, id);
  const before = systemOf(ship, systemId);
  const room = Math.max(0, before.hp - before.damage);
  if (harmOf(before) !== 'destroyed') {
    const after = { ...before, damage: Math.min(before.hp + 1, before.damage + points) };
    const event = { ship: id, system: systemId, points, condition: harmOf(after) };
    tx.announce({ type: 'damaged', rule, ...event }, (battle) => {
      const struck = shipOf(battle, id);
      systemOf(struck, systemId).damage = after.damage;
      if (!struck.thisRound.systemsHit.includes(systemId)) struck.thisRound.systemsHit.push(systemId);
    });
    applyAftermath(tx, ship, before, after);
  }
  const passesOn = SPILLING.includes(before.part) || (harmOf(before) === 'destroyed' && before.part !== 'structure');
  if (passesOn && points > room)
    harm(tx, id, OUTSIDE_THE_HULL.includes(before.part) ? 'hull' : 'structure', points - room);
}

function tableFor(battle: Battle, ship: Ship, { isInternal }: Hit): LocationTable {
  if (isInternal) return 'internal';
  if (isSmallCraft(battle, ship)) return 'smallCraft';
  return harmOf(systemOf(ship, 'hull')) === 'destroyed' ? 'internal' : 'external';
}

/** mneme/hit-location: of several mounts, the first that is left. A part that the ship lacks counts as hull. */
function systemAt(ship: Ship, part: Part): string {
  const systems = ship.systems.filter((system) => system.part === part);
  return (systems.find((system) => harmOf(system) !== 'destroyed') ?? systems[0])?.id ?? 'hull';
}

function landHit(tx: MnemeTransaction, hit: Hit): void {
  const ship = shipOf(tx.open, hit.target);
  if (!isInPlay(ship) || harmOf(systemOf(ship, 'structure')) === 'destroyed') return;
  if (hit.points > 0) locateHit(tx, ship, hit);
  if (hit.radiation !== null) irradiateCrew(tx, ship.id, hit.radiation);
}

function locateHit(tx: MnemeTransaction, ship: Ship, hit: Hit): void {
  const table = tableFor(tx.open, ship, hit);
  const { seat } = shipOf(tx.open, hit.attacker);
  const purpose = `where ${ship.name} is hit`;
  const total = sum(tx.roll({ seat, count: 2, purpose, rule: 'mneme/hit-location' }));
  tx.announce({ type: 'hitLocated', rule: 'mneme/hit-location', ship: ship.id, table, total, points: hit.points });
  const part = required(tx.open.tables[table][total - 2], 'hit location');
  if (part === 'crew') hitCrew(tx, ship.id);
  else harm(tx, ship.id, systemAt(ship, part), hit.points);
}

/** mneme/round-end */
export function landHits(tx: MnemeTransaction): void {
  const { hits } = tx.open;
  if (hits.length > 0) tx.announce({ type: 'damageLands', rule: 'mneme/round-end' });
  for (const hit of hits) {
    tx.note((battle) => {
      battle.hits.shift();
    });
    landHit(tx, hit);
  }
}

/** A disabled structure breaks up by 1D6 for each hex flown, and by 2D6 with no hull to share the strain. */
function breakUp(tx: MnemeTransaction, ship: Ship): void {
  const hasHull = harmOf(systemOf(ship, 'hull')) !== 'destroyed';
  const points = rollDice(tx, ship, 'breaking up', ship.thisRound.strain * (hasHull ? 1 : 2));
  if (hasHull) harm(tx, ship.id, 'hull', points);
  harm(tx, ship.id, 'structure', points);
}

/** A disabled tank goes on leaking, and a strained structure gives. */
export function worsenDamage(tx: MnemeTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const tank = findSystem(ship, 'fuel');
    const wasHoledBefore = !ship.thisRound.systemsHit.includes('fuel');
    if (tank && ship.fuel > 0 && wasHoledBefore && partCondition(tx.open, ship, 'fuel') === 'disabled')
      loseFuel(tx, ship.id, Math.ceil((rollDice(tx, ship, 'tons of fuel lost') * 100) / tank.hp));
    if (ship.thisRound.strain > 0) breakUp(tx, ship);
  }
}
