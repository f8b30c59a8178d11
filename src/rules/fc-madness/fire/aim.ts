import { certainly, type Odds, oddsOfDie } from '#engine/odds';
import { clamp, sum } from '#support/lists';
import { damageThroughCloak, isHidden, rangeThroughCloak } from '../activity/cloak';
import { isShip } from '../battle';
import { burstOn } from '../esg/bursts';
import { screenAgainst } from '../esg/screens';
import type { Modifier, ShotResult } from '../events';
import { gunOf } from '../guns';
import { asteroidCover } from '../movement/terrain';
import { hasStealth } from '../power/doubling';
import { isDrone } from '../seekers/payloads';
import type { Battle, Profile, Seeker, Ship } from '../state';
import { bandOf, type Tables } from '../tables';
import { isEsg } from '../weapons';
import { isPhaserProfile, oddsOfFire, reachOf, shotResult, UNROLLED } from './direct-fire';
import { sightingOf } from './sighting';
import { damageLanding } from './spread';

const PROXIMITY: Modifier = { rule: 'fc-madness/proximity', reason: 'proximity fuse', amount: -2 };
const SMALL_TARGET: Modifier = { rule: 'fc-madness/drones', reason: 'heavy weapon at a drone', amount: 2 };
const ERRATIC: Modifier = { rule: 'fc-madness/erratic', reason: 'erratic maneuvers', amount: 2 };
const STEALTH: Modifier = { rule: 'fc-madness/stealth', reason: 'stealth', amount: 1 };
const MOST_SHIFT = 3;

/** fc-madness/card-adjust-range: by one bracket of the weapon's table at most, and never out of its reach. */
function countedRange(tables: Tables, profile: Profile, hexes: number, shift: number): number {
  if (shift === 0) return hexes;
  const { bands } = gunOf(tables, profile.type);
  const band = bandOf(bands, hexes);
  const { shortest, longest } = reachOf(tables, profile);
  return clamp(
    hexes + shift,
    Math.max(shortest, (bands[band - 2] ?? -1) + 1),
    Math.min(longest, bands[band + 1] ?? longest),
  );
}

export function modifiersFor(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  profile: Profile,
  penalty: number,
): Modifier[] {
  const hasArrived = !isShip(target) && target.contact !== null;
  const cover = hasArrived ? 0 : asteroidCover(battle, ship.hex, target.hex);
  const possible: (Modifier | false)[] = [
    !isPhaserProfile(profile) && isDrone(target) && SMALL_TARGET,
    isShip(target) && target.erraticSince !== null && ERRATIC,
    isShip(target) && hasStealth(battle, target) && STEALTH,
    cover > 0 && { rule: 'fc-madness/terrain', reason: 'asteroids', amount: cover },
    penalty > 0 && { rule: 'fc-madness/interference', reason: 'interference', amount: penalty },
  ];
  const shifts = possible.filter((shift) => shift !== false);
  const over = sum(shifts.map(({ amount }) => amount)) - MOST_SHIFT;
  // The fuse is part of the weapon's own aim, and no shift.
  return [
    ...(profile.mode === 'proximity' ? [PROXIMITY] : []),
    ...shifts,
    ...(over > 0 ? [{ rule: 'fc-madness/shift-cap', reason: 'the cap on shifts', amount: -over } as const] : []),
  ];
}

/** What each face of the die would do. Both the roll and the odds shown before it come from here. */
export function aimShot(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  profile: Profile,
  penalty = 0,
): (die: number) => ShotResult {
  const hexes = countedRange(battle.tables, profile, sightingOf(ship, target).range, ship.boons.rangeShift ?? 0);
  const apparent = isShip(target) ? rangeThroughCloak(battle, target, hexes) : hexes;
  const modifiers = modifiersFor(battle, ship, target, profile, penalty);
  const gun = gunOf(battle.tables, profile.type);
  return (die) => {
    const result = shotResult(battle.tables, profile, hexes, die === UNROLLED ? [] : modifiers, die, apparent);
    return gun.spread ? { ...result, damage: damageLanding(gun, target, result.damage) } : result;
  };
}

/** `counted` picks out a part of each hit, such as what one shield takes. */
export function oddsOfShot(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  profile: Profile,
  penalty = 0,
  counted?: (damage: number) => number,
): Odds {
  if (isEsg(profile.type)) return certainly(burstOn(battle, ship, target, profile));
  const resultOf = aimShot(battle, ship, target, profile, penalty);
  const isSure = screenAgainst(battle, ship, target, profile) > 0;
  const isCloaked = isShip(target) && isHidden(battle, target);
  const landing = (damage: number) =>
    oddsOfDie((die) => (counted ?? Number)(isCloaked ? damageThroughCloak(battle, damage, die) : damage));
  return oddsOfFire(
    battle.tables,
    profile,
    (die) => resultOf(isSure ? UNROLLED : die).damage,
    isCloaked || counted ? landing : undefined,
  );
}
