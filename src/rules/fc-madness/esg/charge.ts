import type { Refusal } from '#engine/contract';
import { lowestBy } from '#support/choosing';
import { sequence, sum } from '#support/lists';
import { required } from '#support/lookup';
import { refuseWeapons } from '../activity/restraints';
import { shipOf, weaponOf, workingMounts } from '../battle';
import type { Mount } from '../design';
import { energy } from '../energy';
import { refuseUnready } from '../fire/readiness';
import { spend } from '../power/power';
import type { Battle, Plot, Ship, ShipId, WeaponId } from '../state';
import type { FcTransaction } from '../types';
import { refusal } from '../types';
import { isEsg } from '../weapons';

const rule = 'fc-madness/esg';

/** An ESG's ammunition is its charge. */
export const chargeOf = (ship: Ship, { id }: Mount) => weaponOf(ship, id).ammunition;

export function roomInFields(battle: Battle, ship: Ship): number {
  return sum(workingMounts(battle, ship, isEsg).map((mount) => battle.tables.esg.charge - chargeOf(ship, mount)));
}

export function refuseCharging(battle: Battle, ship: Ship, { charge = 0 }: Plot): Refusal | undefined {
  const room = roomInFields(battle, ship);
  return charge > room ? refusal(rule, `Its ESGs have room for ${room}.`) : undefined;
}

/** fc-madness/esg: each point goes to the emptiest generator. */
export function chargeFields(tx: FcTransaction, id: ShipId, points = 0): void {
  if (points === 0) return;
  tx.announce({ type: 'fieldCharged', rule, ship: id, energy: points }, (battle) => {
    const ship = shipOf(battle, id);
    spend(ship, energy(points));
    for (const _point of sequence(points)) {
      const [emptiest] = lowestBy(workingMounts(battle, ship, isEsg), (mount) => chargeOf(ship, mount));
      weaponOf(ship, required(emptiest, 'ESG').id).ammunition += 1;
    }
  });
}

/** The generators that could be used now. */
export function readyFields(battle: Battle, ship: Ship): Mount[] {
  const ready = workingMounts(battle, ship, isEsg).filter((mount) => !refuseUnready(battle, ship, mount));
  return ready.length > 0 && refuseWeapons(battle, ship) ? [] : ready;
}

/** What each generator gives toward so much energy, the first until it is empty. */
export function drawnFrom(
  ship: Ship,
  generators: readonly Mount[],
  wanted: number,
): { weapon: WeaponId; charge: number }[] {
  let left = wanted;
  return generators.flatMap((mount) => {
    const charge = Math.min(left, chargeOf(ship, mount));
    left -= charge;
    return charge > 0 ? [{ weapon: mount.id, charge }] : [];
  });
}
