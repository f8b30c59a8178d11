import { sum } from '#support/lists';
import { required } from '#support/lookup';
import { activeShips, isInPlay, isSmallCraft, shipOf } from '../battle';
import type { LocationTable } from '../events';
import type { Battle, Hit, Ship, ShipId, System } from '../state';
import type { Part } from '../tables';
import type { MnemeTransaction } from '../types';
import { hitCrew } from './casualties';
import { findSystem, harmOf, partCondition, systemOf } from './systems';

const rule = 'mneme/component-damage';
const SPILL_TO_HULL: readonly Part[] = ['armour', 'turret', 'drive', 'sensors'];
const PERCENT_PER_PIP = 10;

function rollDie(tx: MnemeTransaction, { seat, name }: Ship, purpose: string): number {
  return sum(tx.roll({ seat, count: 1, purpose: `${name}: ${purpose}`, rule }));
}

function loseFuel(tx: MnemeTransaction, id: ShipId, wanted: number): void {
  const percent = Math.min(wanted, shipOf(tx.open, id).fuel);
  if (percent === 0) return;
  tx.announce({ type: 'fuelLost', rule, ship: id, percent }, (battle) => {
    shipOf(battle, id).fuel -= percent;
  });
}

/** What follows at once from a system's getting worse. */
function applyAftermath(tx: MnemeTransaction, ship: Ship, before: System, after: System): void {
  const harm = harmOf(after);
  if (harm === harmOf(before)) return;
  if (after.part === 'bridge' && harmOf(before) === 'sound') hitCrew(tx, ship.id);
  if (after.part !== 'fuel') return;
  if (harm === 'destroyed') loseFuel(tx, ship.id, ship.fuel);
  if (harm === 'disabled') loseFuel(tx, ship.id, rollDie(tx, ship, 'fuel lost') * PERCENT_PER_PIP);
}

/** mneme/component-damage: what a system has no hit points for destroys it, and spills. */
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
  if (points > room && before.part !== 'structure')
    harm(tx, id, SPILL_TO_HULL.includes(before.part) ? 'hull' : 'structure', points - room);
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

/** A disabled structure breaks up, and a disabled tank goes on leaking. */
export function worsenDamage(tx: MnemeTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const tank = findSystem(ship, 'fuel');
    const wasHoledBefore = !ship.thisRound.systemsHit.includes('fuel');
    if (tank && ship.fuel > 0 && wasHoledBefore && partCondition(tx.open, ship, 'fuel') === 'disabled')
      loseFuel(tx, ship.id, Math.ceil((rollDie(tx, ship, 'tons of fuel lost') * 100) / tank.hp));
    if (partCondition(tx.open, ship, 'structure') !== 'disabled') continue;
    const points = rollDie(tx, ship, 'breaking up');
    harm(tx, ship.id, 'hull', points);
    harm(tx, ship.id, 'structure', points);
  }
}
