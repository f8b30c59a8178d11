import { unique } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { chanceOfAtLeast, expectation, type Odds, oddsOfTotal } from '../../engine/odds';
import { isShip, isShuttle, mountOf } from '../../rules/fc-madness/battle';
import { shieldStrength } from '../../rules/fc-madness/damage/shields';
import { splashOn, splashVictims } from '../../rules/fc-madness/damage/splash';
import { isHeavy } from '../../rules/fc-madness/design';
import type { Energy } from '../../rules/fc-madness/energy';
import { oddsOfShot } from '../../rules/fc-madness/fire/aim';
import { reaches } from '../../rules/fc-madness/fire/direct-fire';
import {
  cheapestToPenalise,
  interferenceOn,
  onePerWeapon,
  spreadPenalties,
} from '../../rules/fc-madness/fire/interference';
import { fireBill, possibleModes, profileOf, type Shot } from '../../rules/fc-madness/fire/shots';
import { shieldsToward, sightingOf } from '../../rules/fc-madness/fire/sighting';
import { damageToKill } from '../../rules/fc-madness/seekers/payloads';
import type { Battle, FiringMode, Seeker, Ship } from '../../rules/fc-madness/state';
import type { FcView } from '../../rules/fc-madness/types';

export interface Forecast {
  /** Set when the view does not hold the heavy weapons' mode, and this is one possibility. */
  supposing: FiringMode | undefined;
  odds: Odds;
  average: number;
  /** Of killing a seeker, or of getting through a ship's better facing shield before any reinforcement. */
  breakthrough: number;
  /** From discretionary power. */
  cost: Energy;
}

function damageToBreakThrough(battle: Battle, ship: Ship, target: Ship | Seeker): number {
  if (!isShip(target)) return damageToKill(battle.tables, target);
  if (isShuttle(target)) return target.boxes.excess;
  return Math.max(...shieldsToward(target, ship).map((shield) => shieldStrength(target, shield))) + target.armor + 1;
}

/** Exact odds for one ship's shots at one target: one forecast for each mode that the view leaves possible. */
export function forecasts(view: FcView, ship: Ship, target: Ship | Seeker, shots: readonly Shot[]): Forecast[] {
  const battle = view.open;
  const { range } = sightingOf(ship, target);
  const armed = shots.map((shot) => {
    const mount = mountOf(battle, ship, shot.weapon);
    return { shot, mount, modes: possibleModes(view, ship.id, mount) };
  });
  const unknown = unique(armed.flatMap(({ mount, modes }) => (isHeavy(mount.type) && modes.length > 1 ? modes : [])));

  return (unknown.length > 0 ? unknown : [undefined]).flatMap((supposing) => {
    const profiles = armed.map(({ shot, mount, modes }) =>
      profileOf(mount, modes.find((mode) => mode === supposing) ?? modes[0] ?? 'standard', shot),
    );
    if (supposing && !profiles.every((profile) => reaches(battle.tables, profile, range))) return [];
    const inRange = profiles.flatMap((profile, index) =>
      reaches(battle.tables, profile, range) ? [{ profile, weapon: required(shots[index], 'shot').weapon }] : [],
    );
    const jamming = interferenceOn(battle, ship.id, target.id);
    const cheapest = cheapestToPenalise(
      battle,
      ship,
      target,
      onePerWeapon(inRange).map(({ profile }) => profile),
      jamming,
    );
    const penalties = spreadPenalties(jamming, inRange, cheapest);
    const odds = oddsOfTotal(
      inRange.map(({ profile }, index) => oddsOfShot(battle, ship, target, profile, penalties[index])),
    );
    const breakthrough = chanceOfAtLeast(odds, damageToBreakThrough(battle, ship, target));
    return [
      { supposing, odds, average: expectation(odds), breakthrough, cost: fireBill(battle, ship, profiles).fromPower },
    ];
  });
}

/** fc-madness/splash: the ships that a volley would splash, with what they would take of its mean and of its most. */
export function splashForecast(battle: Battle, ship: Ship, target: Ship, { average, odds }: Forecast) {
  return splashVictims(battle, target)
    .map((victim) => ({
      victim,
      likely: splashOn(victim, target, Math.round(average), ship),
      most: splashOn(victim, target, odds.length - 1, ship),
    }))
    .filter(({ most }) => most > 0);
}
