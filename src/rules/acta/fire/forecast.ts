import { DIE_FACES } from '../../../engine/dice';
import { sum } from '../../../engine/lists';
import { gap } from '../../../geometry/table';
import { isShip, pieceOf, type System, systemOf } from '../battle';
import { stealthOf } from '../damage/stealth';
import { meetsFrontShield } from '../damage/strike';
import { countFrom } from '../rolls';
import type { Battle, Piece, Ship, Shot } from '../state';
import { diceBled, rollsToHit, termsOf } from './aim';

const MEAN_DIE = sum(DIE_FACES) / DIE_FACES.length;

const chanceOf = (needed: number) => countFrom(DIE_FACES, needed) / DIE_FACES.length;

/** For display and advice. It counts Stealth and a front shield as they stand, but no defensive fire. */
export function meanPoints(
  battle: Battle,
  ship: Ship,
  { weapon }: System,
  target: Piece,
  { dice, scouted }: Pick<Shot, 'dice' | 'scouted'>,
): number {
  const range = gap(ship.at, target.at);
  const { needed, pointsPerHit } = termsOf(battle, ship, weapon, target);
  const chance = rollsToHit(battle, weapon, range) ? chanceOf(needed) : 1;
  const rolls = Math.max(0, dice - diceBled(battle, weapon, range)) * (scouted ? 2 - chance : 1);
  if (!isShip(target)) return Math.min(1, rolls * chance);
  const sixes = weapon.seeking ? 0 : chanceOf(6);
  const hits = rolls * (sixes + (chance - sixes) / (meetsFrontShield(battle, target, ship.at) ? 2 : 1));
  const stealth = stealthOf(battle, target);
  return hits * (pointsPerHit === 'd6' ? MEAN_DIE : pointsPerHit) * (stealth ? 1 - chanceOf(stealth.needed) : 1);
}

export function meanOfShot(battle: Battle, ship: Ship, shot: Shot): number {
  return meanPoints(battle, ship, systemOf(battle, ship, shot.line), pieceOf(battle, shot.target), shot);
}
