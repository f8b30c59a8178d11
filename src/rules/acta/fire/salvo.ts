import type { SeatId } from '../../../engine/contract';
import { sum } from '../../../engine/lists';
import { gap } from '../../../geometry/table';
import type { System } from '../battle';
import { strike } from '../damage/strike';
import { countFrom, rollDice } from '../rolls';
import type { Piece, Ship, Shot } from '../state';
import type { Weapon } from '../tables';
import type { ActaReferee } from '../types';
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
  referee: ActaReferee,
  hits: number,
  perHit: Weapon['multihit'],
  { seat, weapon }: Pick<Salvo, 'seat' | 'weapon'>,
): number {
  if (perHit !== 'd6') return hits * perHit;
  const rule = weapon.seeking ? 'acta/seeking-damage' : 'acta/weapon-traits';
  return sum(rollDice(referee, hits, { seat, purpose: `${weapon.name} damage`, rule }));
}

/** acta/scout: each miss is rolled once more, and the lock is used up. */
function rollToHit(
  referee: ActaReferee,
  { seat, weapon, target, needed, dice, scouted }: Salvo,
): { dice: number[]; rerolled: number } {
  const purpose = `${weapon.name} at ${target.name}, hitting on ${needed}+`;
  const first = rollDice(referee, dice, { seat, purpose, rule: 'acta/attack' });
  const [lock] = scouted ? locksOn(referee.open, target.id, 're-roll') : [];
  if (!lock) return { dice: first, rerolled: 0 };
  const hits = first.filter((die) => die >= needed);
  const again = rollDice(referee, first.length - hits.length, {
    seat,
    purpose: `Re-roll ${purpose}`,
    rule: 'acta/scout',
  });
  referee.note((battle) => {
    battle.locks = battle.locks.filter(({ scout }) => scout !== lock.scout);
  });
  return { dice: [...hits, ...again], rerolled: again.length };
}

/** Rolls the attack dice and tells of them. Seekers that must roll never pass a shield. */
function rollSalvo(referee: ActaReferee, salvo: Salvo): { hits: number; sixes: number } {
  const { from, target, weapon, needed, factors } = salvo;
  const { dice, rerolled } = rollToHit(referee, salvo);
  const [hits, sixes] = [countFrom(dice, needed), weapon.seeking ? 0 : countFrom(dice, PIERCES)];
  const plainRule = weapon.seeking ? 'acta/errata-long-seekers' : 'acta/attack';
  referee.announce({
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
function resolve(referee: ActaReferee, salvo: Salvo): void {
  const { hits, sixes } = rollSalvo(referee, salvo);
  const points = rollPoints(referee, hits - sixes, salvo.pointsPerHit, salvo);
  const piercing = rollPoints(referee, sixes, salvo.pointsPerHit, salvo);
  strike(referee, salvo.target, {
    points,
    piercing,
    weapon: salvo.weapon,
    origin: salvo.from?.at ?? null,
    seat: salvo.seat,
  });
}

function aimed(referee: ActaReferee, ship: Ship, { weapon }: System, target: Piece, { dice, scouted }: Shot): Salvo {
  return { from: ship, target, seat: ship.seat, weapon, dice, scouted, ...termsOf(referee.open, ship, weapon, target) };
}

export function fireDirect(referee: ActaReferee, ship: Ship, system: System, target: Piece, shot: Shot): void {
  resolve(referee, aimed(referee, ship, system, target, shot));
}

/** acta/errata-long-seekers: how many of them find the target. */
export function rollToFind(referee: ActaReferee, ship: Ship, system: System, target: Piece, shot: Shot): number {
  return rollSalvo(referee, aimed(referee, ship, system, target, shot)).hits;
}

/** Attack dice that nobody aims: a blast, or asteroids. */
export function bombard(
  referee: ActaReferee,
  target: Piece,
  dice: number,
  weapon: Salvo['weapon'],
  from: Ship | null,
): void {
  const factors = accuracyOf(weapon);
  const terms = { needed: neededWith(factors), factors, pointsPerHit: weapon.multihit ?? 1 };
  resolve(referee, { ...terms, from, target, seat: target.seat, weapon, dice, scouted: false });
}
