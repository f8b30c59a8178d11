import type { SeatId } from '#engine/contract';
import type { Point } from '#geometry/point';
import { announceOn, designOf, isShip, shipOf } from '../battle';
import type { ActaRuleId } from '../catalogue';
import { hasTrait, shieldsUp } from '../condition';
import { isInArcs } from '../fire/arcs';
import { countFrom, rollDice } from '../rolls';
import type { Battle, Piece, PieceId, Ship } from '../state';
import type { Weapon } from '../tables';
import { type ActaTransaction, factor, totalOf } from '../types';
import { rollCriticals } from './criticals';
import { damageHull } from './hull';
import { stealthOf } from './stealth';

/** The damage of one salvo, before any save. */
export interface Blow {
  /** Points that meet the shields, and those from natural 6s, which do not. */
  points: number;
  piercing: number;
  weapon: Partial<Weapon>;
  /** Null where it has no direction, as with asteroids. */
  origin: Point | null;
  seat: SeatId;
}

/** acta/stealth-per-point */
function pastStealth(tx: ActaTransaction, ship: Ship, points: number, rule: ActaRuleId): number {
  const stealth = points > 0 && stealthOf(tx.open, ship);
  if (!stealth) return points;
  const dice = rollDice(tx, points, {
    seat: ship.seat,
    purpose: `${ship.name}’s Stealth saves on ${stealth.needed}+`,
    rule,
  });
  const saved = countFrom(dice, stealth.needed);
  const piercing = rule === 'acta/stealth-penetrating';
  tx.announce({ type: 'stealthRolled', rule, piece: ship.id, ...stealth, points, saved, piercing });
  return points - saved;
}

/** acta/front-shield: one point is enough to halve the whole salvo. */
export function meetsFrontShield(battle: Battle, ship: Ship, origin: Point | null): boolean {
  return designOf(battle, ship).frontShields && shieldsUp(ship) > 0 && origin !== null && isInArcs(ship, 'F', origin);
}

function pastShields(tx: ActaTransaction, ship: Ship, given: number, origin: Point | null): number {
  if (given === 0 || shieldsUp(ship) === 0) return given;
  const isHalved = meetsFrontShield(tx.open, ship, origin);
  const points = isHalved ? Math.ceil(given / 2) : given;
  const absorbed = Math.min(points, ship.shields);
  const rule = isHalved ? 'acta/front-shield' : 'acta/attack';
  announceOn(
    tx,
    { type: 'shieldsHit', rule, piece: ship.id, points, halvedFrom: isHalved ? given : null, absorbed },
    (hit) => {
      hit.shields -= absorbed;
    },
  );
  return points - absorbed;
}

function rollOnHull(tx: ActaTransaction, id: PieceId, { points, piercing, weapon, origin, seat }: Blow): void {
  const battle = tx.open;
  const [ship, table] = [shipOf(battle, id), battle.tables.hull];
  const sixRule = () => (meetsFrontShield(battle, ship, origin) ? 'acta/front-shield-six' : 'acta/multihit-six');
  const rule = piercing > 0 ? sixRule() : 'acta/attack';
  const factors = [
    ...factor('Precise', weapon.precise ? 1 : 0, 'acta/weapon-traits'),
    ...factor('Weak', weapon.weak ? -1 : 0, 'acta/weapon-traits'),
  ];
  const dice = rollDice(tx, points + piercing, { seat, purpose: `The hull table for ${ship.name}`, rule });
  const modifier = totalOf(factors);
  const scores = dice.map((die) => die + modifier);
  const damage = countFrom(scores, (hasTrait(battle, ship, 'armoured') ? table.armouredBulkhead : table.bulkhead) + 1);
  const criticals = countFrom(scores, table.critical);
  tx.announce({ type: 'hullRolled', rule, piece: id, dice, factors, piercing, damage, criticals });
  damageHull(tx, id, damage, 'acta/attack');
  // acta/critical-mid-attack: these are in force before the next salvo is rolled.
  const cited = battle.attack?.shots.some(({ target }) => target === id)
    ? 'acta/critical-mid-attack'
    : 'acta/criticals';
  rollCriticals(tx, id, { count: criticals, levels: 1 + (weapon.devastating ?? 0), seat, rule: cited });
}

/** acta/salvo-order: Stealth, then shields, then the hull table, then criticals. */
export function strike(tx: ActaTransaction, target: Piece, blow: Blow): void {
  if (blow.points + blow.piercing === 0) return;
  if (!isShip(target)) {
    tx.announce({ type: 'shuttleLost', rule: 'acta/shuttles', piece: target.id }, (battle) => {
      delete battle.shuttles[target.id];
    });
    return;
  }
  const unsaved = pastStealth(
    tx,
    target,
    blow.points,
    blow.weapon.seeking ? 'acta/stealth-seeking' : 'acta/stealth-per-point',
  );
  const piercing = pastStealth(tx, target, blow.piercing, 'acta/stealth-penetrating');
  const points = pastShields(tx, target, unsaved, blow.origin);
  if (points + piercing > 0) rollOnHull(tx, target.id, { ...blow, points, piercing });
}
