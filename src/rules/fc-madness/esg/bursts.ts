import { range } from '#geometry/hex';
import { groupBy, sum } from '#support/lists';
import { required } from '#support/lookup';
import { activeCraft, allSeekers, isShip, isShuttle, seekerOf, shipOf } from '../battle';
import { shieldsToward } from '../fire/sighting';
import { damageToKill, isPlasmaTorpedo } from '../seekers/payloads';
import type { Battle, DeclaredShot, Profile, Seeker, Ship, ShipId, Volley } from '../state';
import type { Tables } from '../tables';
import type { FcTransaction } from '../types';
import { isEsg } from '../weapons';

const rule = 'fc-madness/esg';

type Victim = Ship | Seeker;

export const fieldPoints = (tables: Tables, charge = 0) => charge * tables.esg.damage;

/** The damage that destroys it. A ship takes all that it is dealt. */
function limitOf(battle: Battle, victim: Victim): number {
  if (!isShip(victim)) return Math.max(0, damageToKill(battle.tables, victim));
  return isShuttle(victim) ? victim.boxes.excess : Number.POSITIVE_INFINITY;
}

/** fc-madness/esg: each lot of points is dealt one at a time round a group, and what that cannot take goes to the next. */
export function dealField(
  battle: Battle,
  lots: readonly number[],
  ...groups: (readonly Victim[])[]
): Map<Victim, number> {
  const taken = new Map<Victim, number>();
  const canTake = (victim: Victim) => (taken.get(victim) ?? 0) < limitOf(battle, victim);
  for (let left of lots) {
    for (const group of groups) {
      while (left > 0 && group.some(canTake)) {
        const round = group.filter(canTake).slice(0, left);
        for (const victim of round) taken.set(victim, (taken.get(victim) ?? 0) + 1);
        left -= round.length;
      }
    }
  }
  return taken;
}

/** Friend and foe in the ship's own hex, and then in the six round it. Plasma is untouched. */
export function dealBurst(battle: Battle, ship: Ship, lots: readonly number[]): Map<Victim, number> {
  const others = [...activeCraft(battle), ...allSeekers(battle)].filter(
    (each) => each.id !== ship.id && !isPlasmaTorpedo(each),
  );
  return dealField(battle, lots, ...[0, 1].map((hexes) => others.filter(({ hex }) => range(ship.hex, hex) === hexes)));
}

/** What one generator would do to one piece. */
export function burstOn(battle: Battle, ship: Ship, target: Victim, { charge, screens }: Profile): number {
  const dealt = dealBurst(battle, ship, screens ? [] : [fieldPoints(battle.tables, charge)]);
  return [...dealt].find(([{ id }]) => id === target.id)?.[1] ?? 0;
}

export const isBurst = ({ profile }: DeclaredShot) => isEsg(profile.type) && !profile.screens;

/** The points of the bursts that ships within a hex of this one have declared. They cancel as many of its own. */
export function opposingFields(battle: Battle, ship: Ship): number {
  const isNear = (other: ShipId) => other !== ship.id && range(ship.hex, shipOf(battle, other).hex) <= 1;
  const opposing = battle.declared.filter((shot) => isBurst(shot) && isNear(shot.ship));
  return fieldPoints(battle.tables, sum(opposing.map(({ profile }) => profile.charge ?? 0)));
}

/** Seekers take their damage at once. Returns the volleys on everything else. */
export function strikeWithField(tx: FcTransaction, ship: Ship, dealt: Map<Victim, number>): Volley[] {
  return [...dealt].flatMap(([victim, damage]): Volley[] => {
    tx.announce({ type: 'fieldHit', rule, ship: ship.id, target: victim.id, damage }, (battle) => {
      if (!isShip(victim)) seekerOf(battle, victim.id).damage += damage;
    });
    if (!isShip(victim)) return [];
    return [
      {
        target: victim.id,
        attacker: ship.id,
        cause: 'field',
        shields: shieldsToward(victim, ship),
        damage,
        braced: null,
      },
    ];
  });
}

/** Every burst that has been declared. A field strikes all alike, so it causes no splash. */
export function resolveBursts(tx: FcTransaction): Volley[] {
  return groupBy(tx.open.declared.filter(isBurst), ({ ship }) => ship).flatMap((shots) => {
    const ship = shipOf(tx.open, required(shots[0], 'burst').ship);
    const charges = shots.map(({ profile }) => profile.charge ?? 0);
    const points = fieldPoints(tx.open.tables, sum(charges));
    const cancelled = Math.min(points, opposingFields(tx.open, ship));
    tx.announce({ type: 'fieldBurst', rule, ship: ship.id, energy: sum(charges), points, cancelled });
    let toCancel = cancelled;
    const lots = charges.map((charge) => {
      const lot = fieldPoints(tx.open.tables, charge) - toCancel;
      toCancel = Math.max(0, -lot);
      return lot;
    });
    return strikeWithField(tx, ship, dealBurst(tx.open, ship, lots));
  });
}
