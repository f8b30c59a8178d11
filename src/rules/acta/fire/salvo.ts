import type { SeatId } from '#engine/contract';
import { gap } from '#geometry/inches';
import { sum } from '#support/lists';
import type { System } from '../battle';
import { strike } from '../damage/strike';
import { countFrom, rollDice } from '../rolls';
import type { Piece, Ship, Shot } from '../state';
import type { Weapon } from '../tables';
import type { ActaTransaction } from '../types';
import { accuracyOf, neededWith, type Terms, termsOf } from './aim';
import { locksOn } from './scouts';

const PIERCES = 6;

interface Salvo extends Terms {
  from: Piece | null;
  target: Piece;
  seat: SeatId;
  weapon: Partial<Weapon> & { name: string };
  dice: number;
  scouted: boolean;
}

/** The points that so many hits are worth. */
export function rollPoints(
  tx: ActaTransaction,
  hits: number,
  perHit: Weapon['multihit'],
  { seat, weapon }: Pick<Salvo, 'seat' | 'weapon'>,
): number {
  if (perHit !== 'd6') return hits * perHit;
  const rule = weapon.seeking ? 'acta/seeking-damage' : 'acta/weapon-traits';
  return sum(rollDice(tx, hits, { seat, purpose: `${weapon.name} damage`, rule }));
}

/** acta/scout: each miss is rolled once more, and the lock is used up. */
function rollToHit(
  tx: ActaTransaction,
  { seat, weapon, target, needed, dice, scouted }: Salvo,
): { dice: number[]; rerolled: number } {
  const purpose = `${weapon.name} at ${target.name}, hitting on ${needed}+`;
  const first = rollDice(tx, dice, { seat, purpose, rule: 'acta/attack' });
  const [lock] = scouted ? locksOn(tx.open, target.id, 're-roll') : [];
  if (!lock) return { dice: first, rerolled: 0 };
  const hits = first.filter((die) => die >= needed);
  const again = rollDice(tx, first.length - hits.length, {
    seat,
    purpose: `Re-roll ${purpose}`,
    rule: 'acta/scout',
  });
  tx.note((battle) => {
    battle.locks = battle.locks.filter(({ scout }) => scout !== lock.scout);
  });
  return { dice: [...hits, ...again], rerolled: again.length };
}

/** Rolls the attack dice and announces them. Seekers that must roll never pass a shield. */
function rollSalvo(tx: ActaTransaction, salvo: Salvo): { hits: number; sixes: number } {
  const { from, target, weapon, needed, factors } = salvo;
  const { dice, rerolled } = rollToHit(tx, salvo);
  const [hits, sixes] = [countFrom(dice, needed), weapon.seeking ? 0 : countFrom(dice, PIERCES)];
  const plainRule = weapon.seeking ? 'acta/errata-long-seekers' : 'acta/attack';
  tx.announce({
    type: 'salvoRolled',
    rule: rerolled > 0 ? 'acta/scout' : plainRule,
    piece: target.id,
    from: from?.id ?? null,
    weapon: weapon.name,
    weaponType: weapon.type ?? null,
    range: from && gap(from.at, target.at),
    dice,
    needed,
    factors,
    hits,
    sixes,
    rerolled,
  });
  return { hits, sixes };
}

/** acta/multihit-six: every point of a natural 6 passes the shields. */
function resolveSalvo(tx: ActaTransaction, salvo: Salvo): void {
  const { hits, sixes } = rollSalvo(tx, salvo);
  const points = rollPoints(tx, hits - sixes, salvo.pointsPerHit, salvo);
  const piercing = rollPoints(tx, sixes, salvo.pointsPerHit, salvo);
  strike(tx, salvo.target, {
    points,
    piercing,
    weapon: salvo.weapon,
    origin: salvo.from?.at ?? null,
    seat: salvo.seat,
  });
}

function aimSalvo(tx: ActaTransaction, ship: Ship, { weapon }: System, target: Piece, { dice, scouted }: Shot): Salvo {
  return { from: ship, target, seat: ship.seat, weapon, dice, scouted, ...termsOf(tx.open, ship, weapon, target) };
}

export function fireDirect(tx: ActaTransaction, ship: Ship, system: System, target: Piece, shot: Shot): void {
  resolveSalvo(tx, aimSalvo(tx, ship, system, target, shot));
}

/** acta/errata-long-seekers: how many of them find the target. */
export function rollToFind(tx: ActaTransaction, ship: Ship, system: System, target: Piece, shot: Shot): number {
  return rollSalvo(tx, aimSalvo(tx, ship, system, target, shot)).hits;
}

/** Attack dice that nobody aims: a blast, or asteroids. */
export function bombard(
  tx: ActaTransaction,
  target: Piece,
  dice: number,
  weapon: Salvo['weapon'],
  from: Ship | null,
): void {
  const factors = accuracyOf(weapon);
  const terms = { needed: neededWith(factors), factors, pointsPerHit: weapon.multihit ?? 1 };
  resolveSalvo(tx, { ...terms, from, target, seat: target.seat, weapon, dice, scouted: false });
}
