import { DIE_FACES } from '#engine/dice';
import { gap } from '#geometry/inches';
import type { Point } from '#geometry/point';
import { sum } from '#support/lists';
import { isShip, pieceOf, type System, systemOf } from '../battle';
import { chanceToWin } from '../checks';
import { stealthOf } from '../damage/stealth';
import { meetsFrontShield } from '../damage/strike';
import { countFrom } from '../rolls';
import type { Battle, Piece, Ship, Shot } from '../state';
import type { Weapon } from '../tables';
import { diceBled, rollsToHit, termsOf } from './aim';
import { mayEvade } from './waves';

const chanceOf = (needed: number) => countFrom(DIE_FACES, needed) / DIE_FACES.length;

const meanPerHit = (perHit: Weapon['multihit'], worth: (points: number) => number): number =>
  perHit === 'd6' ? sum(DIE_FACES.map(worth)) / DIE_FACES.length : worth(perHit);

/** The chance that so many dice, each of which hits by that chance, leave an odd number of points unsaved. */
function chanceOfOdd(dice: number, hits: number, perHit: Weapon['multihit'], saved: number): number {
  // Count an even total as 1 and an odd one as −1: the means of independent parts then multiply.
  const ofHit = meanPerHit(perHit, (points) => (2 * saved - 1) ** points);
  return (1 - (1 - hits + hits * ofHit) ** dice) / 2;
}

interface Salvo {
  dice: number;
  /** For each die, the chance of a hit, and of one that is a natural 6. */
  hits: number;
  sixes: number;
  pointsPerHit: Weapon['multihit'];
}

function meanLanded(battle: Battle, { dice, hits, sixes, pointsPerHit }: Salvo, origin: Point, target: Ship): number {
  const stealth = stealthOf(battle, target);
  const saved = stealth ? chanceOf(stealth.needed) : 0;
  const unsaved = dice * meanPerHit(pointsPerHit, (points) => points) * (1 - saved);
  if (!meetsFrontShield(battle, target, origin)) return unsaved * hits;

  // acta/front-shield rounds up, and acta/front-shield-six is not halved.
  const halved = (unsaved * (hits - sixes) + chanceOfOdd(dice, hits - sixes, pointsPerHit, saved)) / 2;
  return unsaved * sixes + halved;
}

/**
 * The points that a shot lands on average, or the chance that it destroys a shuttle. For display and advice.
 * It counts evasion, Stealth and a front shield as they stand, but no defensive fire.
 */
export function meanPoints(
  battle: Battle,
  ship: Ship,
  { weapon }: System,
  target: Piece,
  shot: Pick<Shot, 'dice' | 'scouted'>,
): number {
  const range = gap(ship.at, target.at);
  const { needed, pointsPerHit } = termsOf(battle, ship, weapon, target);
  const dice = Math.max(0, shot.dice - diceBled(battle, weapon, range));
  const firstTime = rollsToHit(battle, weapon, range) ? chanceOf(needed) : 1;
  const rollsPerDie = shot.scouted ? 2 - firstTime : 1;
  const hits = firstTime * rollsPerDie;
  if (!isShip(target)) return 1 - (1 - hits) ** dice;

  const arrives = weapon.seeking && mayEvade(target, ship.at) ? 1 - chanceToWin(battle, target, ship) : 1;
  const sixes = weapon.seeking ? 0 : chanceOf(6) * rollsPerDie;
  return arrives * meanLanded(battle, { dice, hits, sixes, pointsPerHit }, ship.at, target);
}

/** The points that seekers land on average, if they all arrive. */
export function meanOfSeekers(battle: Battle, weapon: Weapon, dice: number, origin: Point, target: Ship): number {
  return meanLanded(battle, { dice, hits: 1, sixes: 0, pointsPerHit: weapon.multihit }, origin, target);
}

export function meanOfShot(battle: Battle, ship: Ship, shot: Shot): number {
  return meanPoints(battle, ship, systemOf(battle, ship, shot.line), pieceOf(battle, shot.target), shot);
}

export function meanOnTarget(battle: Battle, ship: Ship, shots: readonly Shot[], { id }: Piece): number {
  return sum(shots.filter(({ target }) => target === id).map((shot) => meanOfShot(battle, ship, shot)));
}
