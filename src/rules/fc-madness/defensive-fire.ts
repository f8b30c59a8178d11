import type { Refusal } from '../../engine/contract';
import { groupBy } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { allSeekers, shipOf, weaponOf, workingMounts } from './battle';
import { isPhaser, type Mount } from './design';
import { now } from './impulse-chart';
import { removeSeeker } from './removal';
import type { Battle, Seeker, SeekerId, Ship, ShipId, WeaponId } from './state';
import { mountsBearing } from './targeting';
import { type FcReferee, refusal } from './types';

const isAboutToStrike = ({ contact }: Seeker) => contact !== null && contact.state !== 'held';

/** fc-madness/defensive-fire: the seekers that will strike a ship unless it stops them. */
export function threatsTo(battle: Battle, ship: ShipId): Seeker[] {
  return allSeekers(battle).filter((seeker) => seeker.target === ship && isAboutToStrike(seeker));
}

/** Those that have just arrived. One let go by a tractor is safe from ADDs (fc-madness/released-seekers). */
export function freshThreatsTo(battle: Battle, ship: ShipId): Seeker[] {
  return threatsTo(battle, ship).filter(({ contact }) => contact?.state === 'impacted');
}

export function isAnyShipThreatened(battle: Battle): boolean {
  return allSeekers(battle).some(isAboutToStrike);
}

export function loadedAdds(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, (type) => type === 'add').filter(({ id }) => weaponOf(ship, id).ammunition > 0);
}

/** fc-madness/add */
export function fireAdd(referee: FcReferee, ship: Ship, weapon: WeaponId, seeker: Seeker): void {
  const rule = 'fc-madness/add';
  const needed = referee.open.tables.add.hit;
  const purpose = `${ship.name}'s ADD at ${seeker.name}`;
  const die = required(referee.roll({ seat: ship.seat, count: 1, purpose, rule })[0], 'die');
  const hit = die <= needed;
  referee.announce({ type: 'addFired', rule, ship: ship.id, weapon, seeker: seeker.id, die, needed, hit }, (battle) => {
    weaponOf(shipOf(battle, ship.id), weapon).ammunition -= 1;
  });
  if (hit) removeSeeker(referee, seeker.id, 'shot-down', rule);
}

/** fc-madness/range-one-phasers */
export function refuseSecondChance(battle: Battle, ship: Ship, seeker: Seeker): Refusal | undefined {
  if (seeker.phaseredAt[ship.id] !== now(battle) - 1) return undefined;
  return refusal(
    'fc-madness/range-one-phasers',
    `${ship.name} fired phasers at ${seeker.name} from range 1 last impulse.`,
  );
}

export function defendingPhasers(battle: Battle, ship: Ship, seeker: Seeker): Mount[] {
  if (refuseSecondChance(battle, ship, seeker)) return [];
  return mountsBearing(battle, ship, seeker).filter(({ type }) => isPhaser(type));
}

export function refuseNonThreat(threats: readonly Seeker[], id: SeekerId): Refusal | undefined {
  if (threats.some((seeker) => seeker.id === id)) return undefined;
  return refusal('fc-madness/defensive-fire', `"${id}" is not a seeker that this defence can stop now.`);
}

/** The survivors explode. Those on one shield make one volley. */
export function strike(referee: FcReferee): void {
  const striking = allSeekers(referee.open).filter(isAboutToStrike);
  for (const group of groupBy(striking, ({ target, contact }) => `${target} ${contact?.shield}`)) {
    const { target, contact } = required(group[0], 'seeker');
    const { shield } = required(contact, 'contact');
    const seekers = group.map(({ id }) => id);
    const damage = group.length * referee.open.tables.drone.warhead;
    referee.announce(
      { type: 'seekersStruck', rule: 'fc-madness/defensive-fire', ship: target, seekers, shield, damage },
      (battle) => {
        for (const id of seekers) delete battle.seekers[id];
        battle.volleys.push({ target, attacker: null, shields: [shield], damage, braced: null });
      },
    );
  }
  for (const { id, target } of allSeekers(referee.open)) {
    if (striking.some((seeker) => seeker.id === target)) removeSeeker(referee, id, 'no-target');
  }
}
