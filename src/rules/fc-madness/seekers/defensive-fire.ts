import type { Refusal } from '#engine/contract';
import { FACINGS, range } from '#geometry/hex';
import { groupBy, sum, withId } from '#support/lists';
import { required } from '#support/lookup';
import { refuseBlocked, refuseWeapons } from '../activity/restraints';
import { allSeekers, mountOf, shipOf, weaponOf, workingMounts } from '../battle';
import { couldBeHelped } from '../cards/command';
import { splashVolleys } from '../damage/splash';
import type { Mount } from '../design';
import { refuseAim } from '../fire/shots';
import { mountsBearing } from '../fire/targeting';
import { now } from '../impulse-chart';
import { removeSeeker } from '../removal';
import type { Battle, Seeker, SeekerId, Ship, ShipId, WeaponId } from '../state';
import { type FcTransaction, refusal, rollDie } from '../types';
import { isAdd, isMixedRack, isPhaser } from '../weapons';
import { isDrone, isPlasmaTorpedo, warheadOf } from './payloads';

const ASSIST_RANGE = 3;

/** Before the first impulse only the released strike. One that has just arrived waits for full defensive fire. */
function aboutToStrike(battle: Battle): Seeker[] {
  return allSeekers(battle).filter(
    ({ contact }) => contact?.state === 'released' || (contact?.state === 'impacted' && battle.impulse > 0),
  );
}

/** fc-madness/defensive-fire: the seekers that will strike a ship unless it stops them. */
export function threatsTo(battle: Battle, ship: ShipId): Seeker[] {
  return aboutToStrike(battle).filter(({ target }) => target === ship);
}

/** Those that have just arrived. One let go by a tractor is safe from ADDs (fc-madness/released-seekers). */
export function freshThreatsTo(battle: Battle, ship: ShipId): Seeker[] {
  return threatsTo(battle, ship).filter(({ contact }) => contact?.state === 'impacted');
}

export function isAnyShipThreatened(battle: Battle): boolean {
  return aboutToStrike(battle).length > 0;
}

/** fc-madness/add, fc-madness/add-assist: the drones that have just reached it, or a friend close by. */
export function addTargets(battle: Battle, ship: Ship): Seeker[] {
  return aboutToStrike(battle).filter(
    (seeker) =>
      isDrone(seeker) &&
      seeker.contact?.state === 'impacted' &&
      shipOf(battle, seeker.target).side === ship.side &&
      range(ship.hex, seeker.hex) <= ASSIST_RANGE &&
      !refuseBlocked(battle, ship, seeker),
  );
}

/** A tractor cannot hold plasma. */
export function tractorTargets(battle: Battle, ship: ShipId): Seeker[] {
  return freshThreatsTo(battle, ship).filter((seeker) => !isPlasmaTorpedo(seeker));
}

/** fc-madness/mixed-rack */
const magazineOf = ({ type }: Mount) => (isMixedRack(type) ? 'rounds' : 'ammunition');

export function loadedAdds(battle: Battle, ship: Ship): Mount[] {
  if (refuseWeapons(battle, ship)) return [];
  return workingMounts(battle, ship, (type) => isAdd(type) || isMixedRack(type)).filter(
    (mount) => weaponOf(ship, mount.id)[magazineOf(mount)] > 0,
  );
}

/** fc-madness/add */
export function fireAdd(tx: FcTransaction, ship: Ship, weapon: WeaponId, seeker: Seeker): void {
  const rule = seeker.target === ship.id ? 'fc-madness/add' : 'fc-madness/add-assist';
  const needed = tx.open.tables.add.hit;
  const purpose = `${ship.name}'s ADD at ${seeker.name}`;
  const die = rollDie(tx, ship.seat, purpose, rule);
  const hit = die <= needed;
  tx.announce({ type: 'addFired', rule, ship: ship.id, weapon, seeker: seeker.id, die, needed, hit }, (battle) => {
    weaponOf(shipOf(battle, ship.id), weapon)[magazineOf(mountOf(battle, ship, weapon))] -= 1;
  });
  if (hit) removeSeeker(tx, seeker.id, 'shot-down', rule);
}

/** fc-madness/range-one-phasers */
export function refuseSecondChance(battle: Battle, ship: Ship, seeker: Seeker): Refusal | undefined {
  if (seeker.phaseredAt[ship.id] !== now(battle) - 1) return undefined;
  return refusal(
    'fc-madness/range-one-phasers',
    `${ship.name} fired phasers at ${seeker.name} from range 1 last impulse.`,
  );
}

/** Those that it can pay for, or that a card might. */
export function defendingPhasers(battle: Battle, ship: Ship, seeker: Seeker): Mount[] {
  if (refuseSecondChance(battle, ship, seeker)) return [];
  if (couldBeHelped(battle, ship))
    return workingMounts(battle, ship, isPhaser).filter((mount) => !refuseAim(battle, ship, mount, seeker));
  return mountsBearing(battle, ship, seeker).filter(({ type }) => isPhaser(type));
}

export function refuseNonThreat(threats: readonly Seeker[], id: SeekerId): Refusal | undefined {
  if (withId(threats, id)) return undefined;
  return refusal('fc-madness/defensive-fire', `"${id}" is not a seeker that this defence can stop now.`);
}

/** The survivors explode. Those on one shield make one volley, and an enveloping torpedo makes its own. */
export function strike(tx: FcTransaction): void {
  const striking = aboutToStrike(tx.open);
  const envelops = ({ payload }: Seeker) => payload.kind === 'plasma' && payload.enveloping;
  for (const group of groupBy(striking, (each) =>
    envelops(each) ? each.id : `${each.target} ${each.contact?.shield}`,
  )) {
    const { target, contact } = required(group[0], 'seeker');
    const { shield } = required(contact, 'contact');
    const seekers = group.map(({ id }) => id);
    const damage = sum(group.map((seeker) => warheadOf(tx.open.tables, seeker)));
    const spread = group.some(envelops)
      ? { cause: 'envelope' as const, shields: [...FACINGS] }
      : { cause: 'seekers' as const, shields: [shield] };
    const splash = splashVolleys(tx.open, shipOf(tx.open, target), damage, {
      shield,
      launchers: group.map(({ launcher }) => launcher),
    });
    tx.announce(
      { type: 'seekersStruck', rule: 'fc-madness/defensive-fire', ship: target, seekers, shield, damage },
      (battle) => {
        for (const id of seekers) delete battle.seekers[id];
        battle.volleys.push({ target, attacker: null, ...spread, damage, braced: null }, ...splash);
      },
    );
  }
  for (const { id, target } of allSeekers(tx.open)) {
    if (withId(striking, target)) removeSeeker(tx, id, 'no-target');
  }
}
