import { DIE_FACES } from '#engine/dice';
import { certainly, chanceOfAtLeast, expectation, type Odds, oddsOfEither, oddsOfTotal } from '#engine/odds';
import { isShip, isShuttle, mountOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { splashOn, splashVictims } from '#rules/fc-madness/damage/splash';
import type { Mount } from '#rules/fc-madness/design';
import type { Energy } from '#rules/fc-madness/energy';
import { dealBurst, fieldPoints, isBurst } from '#rules/fc-madness/esg/bursts';
import { screenAgainst } from '#rules/fc-madness/esg/screens';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import { shotsCarriedOut } from '#rules/fc-madness/fire/carrying-out';
import {
  cheapestToPenalise,
  interferenceOn,
  isAimed,
  onePerWeapon,
  spreadPenalties,
} from '#rules/fc-madness/fire/interference';
import {
  declaredShot,
  fireBill,
  possibleModes,
  possibleProfiles,
  refuseMode,
  type Shot,
} from '#rules/fc-madness/fire/shots';
import { shieldsToward } from '#rules/fc-madness/fire/sighting';
import { shareOnShield } from '#rules/fc-madness/fire/spread';
import { gunOf } from '#rules/fc-madness/guns';
import { RAID } from '#rules/fc-madness/marines/transporters';
import { hetFailsOn } from '#rules/fc-madness/movement/het';
import { damageToKill } from '#rules/fc-madness/seekers/payloads';
import type { Battle, DeclaredShot, FiringMode, Profile, Seeker, Ship } from '#rules/fc-madness/state';
import type { FcView } from '#rules/fc-madness/types';
import { isPlasma } from '#rules/fc-madness/weapons';
import { bestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import type { Aim } from './choosing-weapons';

export interface VolleyOdds {
  /** Set when the view does not hold the heavy weapons' mode, and this is one possibility. */
  supposing: FiringMode | undefined;
  odds: Odds;
  average: number;
  /** Of killing a seeker, or of getting through a ship's better facing shield before any reinforcement. */
  breakthrough: number;
  /** From discretionary power. */
  cost: Energy;
}

/** Of a hellbore or a pulse, only what falls on the facing shield counts. */
function breakthroughChance(
  { view: { open: battle }, ship, target }: Aim,
  shots: readonly (DeclaredShot & { odds: Odds })[],
): number {
  const chanceOf = (parts: Odds[], damage: number) => chanceOfAtLeast(oddsOfTotal(parts), damage);
  const whole = shots.map(({ odds }) => odds);
  if (!isShip(target)) return chanceOf(whole, damageToKill(battle.tables, target));
  if (isShuttle(target)) return chanceOf(whole, target.boxes.excess);
  const shield = required(
    bestBy(shieldsToward(target, ship), (each) => shieldStrength(target, each)),
    'shield',
  );
  const onShield = shots.map(({ profile, penalty, odds }) => {
    const gun = gunOf(battle.tables, profile.type);
    const share = (damage: number) => shareOnShield(gun, target, ship, shield, damage);
    return gun.spread ? oddsOfShot(battle, ship, target, profile, penalty, share) : odds;
  });
  return chanceOf(onShield, shieldStrength(target, shield) + target.armor + 1);
}

/** fc-madness/interference: what each shot at one target adds to its die, shared out to lose least. */
export function penaltiesOn(
  battle: Battle,
  ship: Ship,
  target: Ship | Seeker,
  shots: readonly DeclaredShot[],
): number[] {
  const jamming = interferenceOn(battle, ship.id, target.id);
  if (jamming === 0) return shots.map(() => 0);
  const aimed = shots.filter(isAimed);
  const profiles = onePerWeapon(aimed).map(({ profile }) => profile);
  const penalties = spreadPenalties(jamming, aimed, cheapestToPenalise(battle, ship, target, profiles, jamming));
  return shots.map((shot) => penalties[aimed.indexOf(shot)] ?? 0);
}

/** The odds of the fire that one ship has declared at a target. */
export function declaredOdds(battle: Battle, ship: Ship, target: Ship | Seeker): Odds {
  const shots = battle.declared.filter((shot) => shot.ship === ship.id && shot.target === target.id);
  const penalties = penaltiesOn(battle, ship, target, shots);
  const parts = shots.map(({ profile, penalty }, index) => ({
    screen: screenAgainst(battle, ship, target, profile),
    odds: oddsOfShot(battle, ship, target, profile, penalty ?? penalties[index]),
  }));
  const screened = parts.filter(({ screen }) => screen > 0);
  const pastTheField = oddsOfTotal(screened.map(({ odds }) => odds)).map((chance, damage): [number, Odds] => [
    chance,
    certainly(Math.max(0, damage - (screened[0]?.screen ?? 0))),
  ]);
  return oddsOfTotal([oddsOfEither(pastTheField), ...parts.flatMap(({ screen, odds }) => (screen > 0 ? [] : [odds]))]);
}

function costOf(battle: Battle, ship: Ship, fired: readonly DeclaredShot[]): Energy {
  const profiles = fired.map(({ profile }) => profile);
  return fireBill(battle, ship, profiles).fromPower;
}

/** The ship's shots, if each weapon that might have the `supposed` mode had it. */
function declaredIf(view: FcView, shots: readonly Shot[], supposed: FiringMode | undefined) {
  return shots.map((shot) => {
    const profile = supposed && possibleProfiles(view, shot).find(({ mode }) => mode === supposed);
    return { ...declaredShot(view, shot), ...(profile && { profile }) };
  });
}

/** What the rules would make of them. */
function outcome({ view, ship, target }: Aim, shots: readonly Shot[], supposed: FiringMode | undefined) {
  const battle = view.open;
  const declared = declaredIf(view, shots, supposed);
  const fired = shotsCarriedOut(battle, ship, declared);
  const aimed = fired.filter((shot) => shot.target === target.id);
  const penalties = penaltiesOn(battle, ship, target, aimed);
  return {
    shots: aimed.map((shot, index) => ({
      ...shot,
      penalty: penalties[index],
      odds: oddsOfShot(battle, ship, target, shot.profile, penalties[index]),
    })),
    cost: costOf(battle, ship, fired),
    allReach: declared.every((shot) => shot.target !== target.id || !refuseMode(battle, ship, shot)),
  };
}

/** The modes that the view cannot choose between. A plasma torpedo that is fired can only be a bolt. */
function unknownModes({ view, ship }: Omit<Aim, 'target'>, mount: Mount): readonly FiringMode[] {
  const modes = possibleModes(view, ship.id, mount);
  if (modes.length === 1) return [];
  return isPlasma(mount.type) ? ['bolt'] : modes;
}

/** Exact odds at one target for a ship's shots at all: a set for each possible mode in which they would reach. */
export function volleyOdds(view: FcView, ship: Ship, target: Ship | Seeker, shots: readonly Shot[]): VolleyOdds[] {
  const aim = { view, ship, target };
  const aimed = shots.filter((shot) => shot.target === target.id);
  const unknown = unique(aimed.flatMap(({ weapon }) => unknownModes(aim, mountOf(view.open, ship, weapon))));
  return (unknown.length > 0 ? unknown : [undefined]).flatMap((supposing) => {
    const { shots: fired, cost, allReach } = outcome(aim, shots, supposing);
    if (supposing && !allReach) return [];
    const odds = oddsOfTotal(fired.map((shot) => shot.odds));
    const breakthrough = breakthroughChance(aim, fired);
    return [{ supposing, odds, average: expectation(odds), breakthrough, cost }];
  });
}

/** What a ship's shots would take from its discretionary power, in each mode that the view cannot rule out. */
export function costsByMode(view: FcView, ship: Ship, shots: readonly Shot[]) {
  const battle = view.open;
  const unknown = unique(shots.flatMap(({ weapon }) => unknownModes({ view, ship }, mountOf(battle, ship, weapon))));
  return unknown.map((mode) => ({
    mode,
    cost: costOf(battle, ship, shotsCarriedOut(battle, ship, declaredIf(view, shots, mode))),
  }));
}

export interface Prospect {
  supposing: FiringMode | undefined;
  /** Missing where the weapon would be held back. */
  shot?: { profile: Profile; chance: number; most: number; average: number; varies: boolean };
}

/** What one shot of a weapon would do among the ship's `shots`, in each mode that it might have. */
export function prospects(aim: Aim, shots: readonly Shot[], mount: Mount): Prospect[] {
  const unknown = unknownModes(aim, mount);
  return (unknown.length > 0 ? unknown : [undefined]).map((supposing) => {
    const fired = outcome(aim, shots, supposing).shots.find(({ weapon }) => weapon === mount.id);
    if (!fired) return { supposing };
    const { profile, odds } = fired;
    const varies = odds.slice(1, -1).some((chance) => chance > 0);
    const shot = {
      profile,
      chance: chanceOfAtLeast(odds, 1),
      most: odds.length - 1,
      average: expectation(odds),
      varies,
    };
    return { supposing, shot };
  });
}

/** fc-madness/splash: the ships that a volley might splash, with the mean and the most that each would take. */
export function splashOdds({ view, ship, target }: Aim, { odds }: VolleyOdds) {
  if (!isShip(target)) return [];
  return splashVictims(view.open, target)
    .map((victim) => ({ victim, most: splashOn(victim, target, odds.length - 1, ship) }))
    .filter(({ most }) => most > 0)
    .map(({ victim, most }) => ({
      victim,
      most,
      average: sum(odds.map((chance, damage) => chance * splashOn(victim, target, damage, ship))),
    }));
}

const chanceOf = (faces: readonly number[]) => faces.length / DIE_FACES.length;

/** fc-madness/het */
export function breakdownChance(battle: Battle, ship: Ship): number {
  const failsOn = hetFailsOn(battle, ship);
  return chanceOf(DIE_FACES.filter((face) => failsOn !== null && face >= failsOn));
}

export const RAID_CHANCES = { destroys: chanceOf(RAID.destroys), returns: chanceOf(RAID.returns) };

/** fc-madness/esg: what a ship's bursts would do to each piece round it. */
export function burstOdds({ view, ship }: Aim, shots: readonly Shot[]) {
  const bursts = shots.map((shot) => declaredShot(view, shot)).filter(isBurst);
  const lots = bursts.map(({ profile }) => fieldPoints(view.open.tables, profile.charge));
  return lots.length > 0 ? [...dealBurst(view.open, ship, lots)] : [];
}
