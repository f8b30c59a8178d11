import { DIE_FACES } from '#engine/dice';
import { type Odds, oddsOfDie } from '#engine/odds';
import { clamp, sequence, sum } from '#support/lists';
import { damageThroughCloak, isHidden, rangeThroughCloak } from '../activity/cloak';
import { isShip } from '../battle';
import type { Modifier, ShotResult } from '../events';
import { asteroidCover } from '../movement/terrain';
import { isDrone } from '../seekers/payloads';
import type { Battle, Profile, Seeker, Ship } from '../state';
import { bandOf, type Tables } from '../tables';
import { bandsOf, isPhaserProfile, reachOf, shotResult } from './direct-fire';
import { sightingOf } from './sighting';

const PROXIMITY: Modifier = { rule: 'fc-madness/proximity', reason: 'proximity fuse', amount: -2 };
const SMALL_TARGET: Modifier = { rule: 'fc-madness/drones', reason: 'heavy weapon at a drone', amount: 2 };
const ERRATIC: Modifier = { rule: 'fc-madness/erratic', reason: 'erratic maneuvers', amount: 2 };

/** fc-madness/card-adjust-range: by one bracket of the weapon's table at most, and never out of its reach. */
function countedRange(tables: Tables, profile: Profile, hexes: number, shift: number): number {
  if (shift === 0) return hexes;
  const bands = bandsOf(tables, profile);
  const band = bandOf(bands, hexes);
  const { shortest, longest } = reachOf(tables, profile);
  return clamp(
    hexes + shift,
    Math.max(shortest, (bands[band - 2] ?? -1) + 1),
    Math.min(longest, bands[band + 1] ?? longest),
  );
}

function modifiersFor(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  profile: Profile,
  penalty: number,
): Modifier[] {
  const hasArrived = !isShip(target) && target.contact !== null;
  const cover = hasArrived ? 0 : asteroidCover(battle, ship.hex, target.hex);
  const modifiers: (Modifier | false)[] = [
    !isPhaserProfile(profile) && profile.mode === 'proximity' && PROXIMITY,
    !isPhaserProfile(profile) && isDrone(target) && SMALL_TARGET,
    isShip(target) && target.erraticSince !== null && ERRATIC,
    cover > 0 && { rule: 'fc-madness/terrain', reason: 'asteroids', amount: cover },
    penalty > 0 && { rule: 'fc-madness/interference', reason: 'interference', amount: penalty },
  ];
  return modifiers.filter((modifier) => modifier !== false);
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
  return (die) => shotResult(battle.tables, profile, hexes, modifiers, die, apparent);
}

export function oddsOfShot(battle: Battle, ship: Ship, target: Ship | Seeker, profile: Profile, penalty = 0): Odds {
  const resultOf = aimShot(battle, ship, target, profile, penalty);
  if (!isShip(target) || !isHidden(battle, target)) return oddsOfDie((die) => resultOf(die).damage);
  const byCloakDie = DIE_FACES.map((second) =>
    oddsOfDie((die) => damageThroughCloak(battle, resultOf(die).damage, second)),
  );
  return sequence(Math.max(...byCloakDie.map(({ length }) => length))).map(
    (damage) => sum(byCloakDie.map((odds) => odds[damage] ?? 0)) / DIE_FACES.length,
  );
}
