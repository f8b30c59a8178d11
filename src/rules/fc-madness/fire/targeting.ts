import { expectation, oddsOfTotal } from '#engine/odds';
import { bestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { refuseWeapons } from '../activity/restraints';
import { activeCraft, allSeekers, designOf, foesOf, mountOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import type { Mount } from '../design';
import { energy, inHalves, least, minus, plus, times } from '../energy';
import { fieldPoints } from '../esg/bursts';
import { chargeOf, drawnFrom, readyFields } from '../esg/charge';
import { hellboresAt, screenAgainst } from '../esg/screens';
import { OVERLOAD_PER_TUBE } from '../power/photons';
import { spendable } from '../power/power';
import type { Battle, Profile, Seeker, Ship } from '../state';
import type { FcView } from '../types';
import { isHeavy, isLauncher, isPhoton } from '../weapons';
import { oddsOfShot } from './aim';
import { OVERLOAD_RANGE, reaches } from './direct-fire';
import { refuseUnready, shotsLeft } from './readiness';
import { fireBill, mayFireOnFriend, plainProfile, possibleModes, profileOf, refuseAim, type Shot } from './shots';
import { sightingOf } from './sighting';

/** Below this much expected damage, a shot is not offered by default. */
const WORTHWHILE_DAMAGE = 1;

export function targetsOf(battle: Battle, ship: Ship): (Ship | Seeker)[] {
  const seekers = allSeekers(battle).filter(
    ({ side, contact, target }) => side !== ship.side && (!contact || target === ship.id),
  );
  const craft = activeCraft(battle);
  return [
    ...craft.filter(({ side }) => side !== ship.side),
    ...seekers,
    ...craft.filter((other) => other.side === ship.side && mayFireOnFriend(ship, other)),
  ];
}

function canPay(battle: Battle, ship: Ship, profiles: readonly Profile[]): boolean {
  return fireBill(battle, ship, profiles).fromPower <= spendable(ship);
}

/** The weapons that could fire at a target now, judged by nothing secret. */
export function mountsBearing(battle: Battle, ship: Ship, target: Ship | Seeker): Mount[] {
  return designOf(battle, ship).weapons.filter(
    (mount) =>
      !refuseAim(battle, ship, mount, target) && canPay(battle, ship, [plainProfile(battle.tables, mount, true)]),
  );
}

/** fc-madness/no-power: a ship that only keeps its shields up makes no offensive fire. */
export function canFire(battle: Battle, ship: Ship): boolean {
  if (ship.power === 'shields-only' || refuseWeapons(battle, ship)) return false;
  const ready = designOf(battle, ship).weapons.filter(
    (mount) => !isLauncher(mount.type) && !refuseUnready(battle, ship, mount),
  );
  // A card might yet find the energy.
  const usable = ready.filter(
    (mount) => canPay(battle, ship, [plainProfile(battle.tables, mount, true)]) || couldBeHelped(battle, ship),
  );
  return (
    usable.length > 0 &&
    targetsOf(battle, ship).some((target) => usable.some((mount) => !refuseAim(battle, ship, mount, target)))
  );
}

/** Shares the energy that the other shots leave among the photons, in case they are set to overload. */
export function withOverloads(
  battle: Battle,
  ship: Ship,
  shots: readonly Shot[],
  profiles: readonly Profile[],
): Shot[] {
  const tubes = shots.filter(({ weapon }) => isPhoton(mountOf(battle, ship, weapon).type));
  const others = profiles.filter(({ type }) => !isPhoton(type));
  const spare = plus(minus(spendable(ship), fireBill(battle, ship, others).fromPower), ship.overloadPool);
  const each = inHalves(least(OVERLOAD_PER_TUBE, energy(Math.max(0, spare) / Math.max(1, tubes.length))));
  const overload = times(each, tubes.length) > spare && each > 0 ? minus(each, energy(0.5)) : each;
  return shots.map((shot) => (tubes.includes(shot) ? { ...shot, overload } : shot));
}

/**
 * The shots worth taking at a target, best first while the energy lasts. It uses only what the view
 * holds, so a default made from the spectator's view gives no mode away.
 */
export function sensibleShots(view: FcView, ship: Ship, target: Ship | Seeker): Shot[] {
  const battle = view.open;
  const { range } = sightingOf(ship, target);
  const shots: Shot[] = [];
  const profiles: Profile[] = [];

  const candidates = mountsBearing(battle, ship, target).flatMap((mount) => {
    const modes = possibleModes(view, ship.id, mount);
    const profile = profileOf(mount, modes[0] ?? 'standard');
    const mayBeOverloaded = isHeavy(mount.type) && modes.length > 1 && range > OVERLOAD_RANGE;
    if (mayBeOverloaded || !reaches(battle.tables, profile, range)) return [];
    const worth = expectation(oddsOfShot(battle, ship, target, profile));
    return worth >= WORTHWHILE_DAMAGE ? [{ mount, profile, worth }] : [];
  });
  for (const { mount, profile } of candidates.sort((one, other) => other.worth - one.worth)) {
    for (let left = shotsLeft(battle, ship, mount); left > 0 && canPay(battle, ship, [...profiles, profile]); left--) {
      shots.push({ ship: ship.id, weapon: mount.id, target: target.id });
      profiles.push(profile);
    }
  }
  return withOverloads(battle, ship, shots, profiles);
}

/** fc-madness/esg: just enough charge to meet one ship's hellbores, where that lets less through than trusting to their dice. */
export function screeningShots(battle: Battle, ship: Ship): Shot[] {
  const generators = readyFields(battle, ship);
  const stored = sum(generators.map((mount) => chargeOf(ship, mount)));
  const screens = (stored > 0 ? foesOf(battle, ship.side) : []).flatMap((firer) => {
    const shots = hellboresAt(battle, firer.id, ship.id);
    if (shots.every(({ profile }) => screenAgainst(battle, firer, ship, profile) > 0)) return [];
    const odds = oddsOfTotal(shots.map(({ profile }) => oddsOfShot(battle, firer, ship, profile)));
    const most = odds.length - 1;
    const charge = Math.min(stored, Math.ceil(most / fieldPoints(battle.tables, 1)));
    const saved = expectation(odds) - Math.max(0, most - fieldPoints(battle.tables, charge));
    return saved > 0 ? [{ target: firer.id, charge, saved }] : [];
  });
  const best = bestBy(screens, ({ saved }) => saved);
  return best
    ? drawnFrom(ship, generators, best.charge).map((drawn) => ({ ship: ship.id, target: best.target, ...drawn }))
    : [];
}
