import { FACINGS, turnFacing } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { isShip, isShuttle } from '../battle';
import { shieldStrength } from '../damage/shields';
import { splashVolleys } from '../damage/splash';
import type { Gun } from '../guns';
import { gunOf } from '../guns';
import type { Battle, Profile, Seeker, Shield, Ship, Volley } from '../state';
import { shieldsToward } from './sighting';

/** fc-madness/ppd: what each neighbour of the facing shield takes of a pulse. */
const TO_EACH_NEIGHBOUR = 1;
/** fc-madness/hellbore: what each shield but the weakest takes. */
const lesserShare = (damage: number) => Math.round(damage / 10);

const neighbourShare = (damage: number) => (damage > 2 * TO_EACH_NEIGHBOUR ? TO_EACH_NEIGHBOUR : 0);

/** A target with no shields takes only the middle of a pulse. */
export function damageLanding({ spread }: Gun, target: Ship | Seeker, damage: number): number {
  const isUnshielded = !isShip(target) || isShuttle(target);
  return spread === 'three-shields' && isUnshielded ? damage - 2 * neighbourShare(damage) : damage;
}

const weakestShields = (ship: Ship) => lowestBy(FACINGS, (shield) => shieldStrength(ship, shield));

type Share = Pick<Volley, 'shields' | 'damage'>;

/** fc-madness/ppd. On a split shield the two share it, with the odd point on the stronger. */
function overThreeShields(target: Ship, firer: Ship, damage: number): Share[] {
  const [facing, other] = shieldsToward(target, firer).toSorted(
    (one, two) => shieldStrength(target, two) - shieldStrength(target, one),
  ) as [Shield, Shield?];
  if (other !== undefined) {
    return [
      { shields: [facing], damage: Math.ceil(damage / 2) },
      { shields: [other], damage: Math.floor(damage / 2) },
    ];
  }
  return [
    { shields: [facing], damage: damage - 2 * neighbourShare(damage) },
    ...[-1, 1].map((side) => ({ shields: [turnFacing(facing, side)], damage: neighbourShare(damage) })),
  ];
}

/** fc-madness/hellbore. Until the owner has broken a tie, the lesser shares leave out the first of the weakest. */
function overSixShields(target: Ship, hits: readonly number[]): Share[] {
  const [weakest, lesser] = [weakestShields(target), sum(hits.map(lesserShare))];
  const others = FACINGS.filter((shield) => shield !== weakest[0]);
  return [
    { shields: weakest, damage: sum(hits) - lesser * others.length },
    ...others.map((shield) => ({ shields: [shield], damage: lesser })),
  ];
}

/** The owner has put most of the first waiting volley, a hellbore's, on `chosen`. */
export function settleWeakest({ volleys: [first, ...later] }: Battle, chosen: Shield): void {
  if (first?.cause !== 'hellbore' || first.shields.length < 2 || chosen === first.shields[0]) return;
  const lesser = later.find(
    ({ cause, target, attacker, shields }) =>
      cause === first.cause && target === first.target && attacker === first.attacker && shields[0] === chosen,
  );
  if (lesser) lesser.shields = first.shields.slice(0, 1);
}

/** What one shield would take of a hit, if its owner chose it wherever there is a choice. */
export function shareOnShield({ spread }: Gun, target: Ship, firer: Ship, shield: Shield, damage: number): number {
  if (!spread) return damage;
  const shares = spread === 'six-shields' ? overSixShields(target, [damage]) : overThreeShields(target, firer, damage);
  return shares.find(({ shields }) => shields.includes(shield))?.damage ?? 0;
}

export interface Hit {
  profile: Profile;
  damage: number;
}

/** The volleys that one ship's hits make on another, each followed by its splash. */
export function volleysOf(battle: Battle, firer: Ship, target: Ship, hits: readonly Hit[]): Volley[] {
  const spreadOf = ({ profile }: Hit) => (isShuttle(target) ? undefined : gunOf(battle.tables, profile.type).spread);
  const damagesOf = (spread: Gun['spread']) => hits.filter((hit) => spreadOf(hit) === spread).map((hit) => hit.damage);
  const blow = (cause: Volley['cause'], shares: Share[]): Volley[] => [
    ...shares
      .filter(({ damage }) => damage > 0)
      .map((share) => ({ target: target.id, attacker: firer.id, cause, ...share, braced: null })),
    ...splashVolleys(battle, target, sum(shares.map(({ damage }) => damage)), { firer }),
  ];
  return [
    ...blow('fire', [{ shields: shieldsToward(target, firer), damage: sum(damagesOf(undefined)) }]),
    ...damagesOf('three-shields').flatMap((damage) => blow('pulse', overThreeShields(target, firer, damage))),
    ...blow('hellbore', overSixShields(target, damagesOf('six-shields'))),
  ];
}
