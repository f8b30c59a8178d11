import { sum } from '../../../engine/lists';
import { required } from '../../../engine/lookup';
import { activeShips, isInPlay, isSmallCraft, shipOf } from '../battle';
import type { LocationTable } from '../events';
import type { Battle, Hit, Ship, ShipId, System } from '../state';
import type { Part } from '../tables';
import type { MnemeReferee } from '../types';
import { hitCrew } from './casualties';
import { findSystem, harmOf, partCondition, systemOf } from './systems';

const rule = 'mneme/component-damage';
const SPILL_TO_HULL: readonly Part[] = ['armour', 'turret', 'drive', 'sensors'];
const PERCENT_PER_PIP = 10;

function rollDie(referee: MnemeReferee, { seat, name }: Ship, purpose: string): number {
  return sum(referee.roll({ seat, count: 1, purpose: `${name}: ${purpose}`, rule }));
}

function loseFuel(referee: MnemeReferee, id: ShipId, wanted: number): void {
  const percent = Math.min(wanted, shipOf(referee.open, id).fuel);
  if (percent === 0) return;
  referee.announce({ type: 'fuelLost', rule, ship: id, percent }, (battle) => {
    shipOf(battle, id).fuel -= percent;
  });
}

/** What follows at once from a system's getting worse. */
function sufferFor(referee: MnemeReferee, ship: Ship, before: System, after: System): void {
  const harm = harmOf(after);
  if (harm === harmOf(before)) return;
  if (after.part === 'bridge' && harmOf(before) === 'sound') hitCrew(referee, ship.id);
  if (after.part !== 'fuel') return;
  if (harm === 'destroyed') loseFuel(referee, ship.id, ship.fuel);
  if (harm === 'disabled') loseFuel(referee, ship.id, rollDie(referee, ship, 'fuel lost') * PERCENT_PER_PIP);
}

/** mneme/component-damage: what a system has no hit points for destroys it, and spills. */
function harm(referee: MnemeReferee, id: ShipId, systemId: string, points: number): void {
  const ship = shipOf(referee.open, id);
  const before = systemOf(ship, systemId);
  const room = Math.max(0, before.hp - before.damage);
  if (harmOf(before) !== 'destroyed') {
    const after = { ...before, damage: Math.min(before.hp + 1, before.damage + points) };
    const event = { ship: id, system: systemId, points, condition: harmOf(after) };
    referee.announce({ type: 'damaged', rule, ...event }, (battle) => {
      const struck = shipOf(battle, id);
      systemOf(struck, systemId).damage = after.damage;
      if (!struck.thisRound.systemsHit.includes(systemId)) struck.thisRound.systemsHit.push(systemId);
    });
    sufferFor(referee, ship, before, after);
  }
  if (points > room && before.part !== 'structure')
    harm(referee, id, SPILL_TO_HULL.includes(before.part) ? 'hull' : 'structure', points - room);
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

function landHit(referee: MnemeReferee, hit: Hit): void {
  const ship = shipOf(referee.open, hit.target);
  if (!isInPlay(ship) || harmOf(systemOf(ship, 'structure')) === 'destroyed') return;
  const table = tableFor(referee.open, ship, hit);
  const { seat } = shipOf(referee.open, hit.attacker);
  const purpose = `where ${ship.name} is hit`;
  const total = sum(referee.roll({ seat, count: 2, purpose, rule: 'mneme/hit-location' }));
  referee.announce({ type: 'hitLocated', rule: 'mneme/hit-location', ship: ship.id, table, total, points: hit.points });
  const part = required(referee.open.tables[table][total - 2], 'hit location');
  if (part === 'crew') hitCrew(referee, ship.id);
  else harm(referee, ship.id, systemAt(ship, part), hit.points);
}

/** mneme/round-end */
export function landHits(referee: MnemeReferee): void {
  const { hits } = referee.open;
  referee.announce({ type: 'damageLands', rule: 'mneme/round-end' });
  for (const hit of hits) {
    referee.note((battle) => {
      battle.hits.shift();
    });
    landHit(referee, hit);
  }
}

/** A disabled structure breaks up, and a disabled tank goes on leaking. */
export function worsenDamage(referee: MnemeReferee): void {
  for (const ship of activeShips(referee.open)) {
    const tank = findSystem(ship, 'fuel');
    const wasHoledBefore = !ship.thisRound.systemsHit.includes('fuel');
    if (tank && ship.fuel > 0 && wasHoledBefore && partCondition(referee.open, ship, 'fuel') === 'disabled')
      loseFuel(referee, ship.id, Math.ceil((rollDie(referee, ship, 'tons of fuel lost') * 100) / tank.hp));
    if (partCondition(referee.open, ship, 'structure') !== 'disabled') continue;
    const points = rollDie(referee, ship, 'breaking up');
    harm(referee, ship.id, 'hull', points);
    harm(referee, ship.id, 'structure', points);
  }
}
