import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { withId } from '#support/lists';
import { designOf, mountOf, shipOf, weaponOf } from '../battle';
import type { Mount } from '../design';
import type { Loadout } from '../schemas';
import type { Battle, Box, Ship, ShipId, WeaponId } from '../state';
import type { Tables } from '../tables';
import { type FcTransaction, refusal } from '../types';
import { isAdd, isEsg, isLauncher, isMixedRack } from '../weapons';
import { sameBox } from './boxes';
import type { Repairs } from './repairs';

export const ADD_ROUNDS_PER_SPACE = 2;

export function magazineSize(tables: Tables, { type, charges }: Mount): number {
  if (charges !== undefined) return charges;
  if (isEsg(type)) return tables.esg.charge;
  if (!isLauncher(type)) return 0;
  return isAdd(type) ? tables.add.rounds : tables.drone.rack;
}

/** fc-madness/mixed-rack: two ADD rounds fit in the space of one drone. */
export function spacesTaken({ drones, rounds }: Loadout): number {
  return drones + Math.ceil(rounds / ADD_ROUNDS_PER_SPACE);
}

export function loadoutOf(ship: Ship, id: WeaponId): Loadout {
  const { ammunition, rounds } = weaponOf(ship, id);
  return { drones: ammunition, rounds };
}

/** Only what is added takes points. */
export function loadoutCost(ship: Ship, id: WeaponId, wanted: Loadout): number {
  const { drones, rounds } = loadoutOf(ship, id);
  return spacesTaken({ drones: Math.max(0, wanted.drones - drones), rounds: Math.max(0, wanted.rounds - rounds) });
}

/** A launcher that fired this turn can be reloaded only with a card, after the repair phase (fc-madness/card-repairs). */
function mayReload(ship: Ship, { id }: Mount): boolean {
  const { repairs } = ship.boons;
  return repairs === 'late' || (repairs !== 'at-once' && weaponOf(ship, id).firedAt === null);
}

const roundsPerPoint = ({ type }: Mount) => (isAdd(type) ? ADD_ROUNDS_PER_SPACE : 1);

/** fc-madness/drones: the points that it would take to fill a launcher. */
export function reloadPointsWanted(battle: Battle, ship: Ship, mount: Mount): number {
  const room = magazineSize(battle.tables, mount) - spacesTaken(loadoutOf(ship, mount.id));
  return mayReload(ship, mount) ? Math.ceil(room / roundsPerPoint(mount)) : 0;
}

/** After the repair phase, the card can also reload those that it `mended` itself. */
export function reloadableMounts(battle: Battle, ship: Ship, mended: readonly Box[] = []): Mount[] {
  const isWhole = ({ id }: Mount) =>
    !weaponOf(ship, id).destroyed ||
    (ship.boons.repairs === 'late' && mended.some((box) => sameBox(box, { weapon: id })));
  return designOf(battle, ship).weapons.filter(
    (mount) => isLauncher(mount.type) && isWhole(mount) && reloadPointsWanted(battle, ship, mount) > 0,
  );
}

export function refuseReloads(
  battle: Battle,
  ship: Ship,
  { reloads, loadouts = {} }: Repairs,
  mended: readonly Box[],
): Refusal | undefined {
  const reloadable = (id: WeaponId) => withId(reloadableMounts(battle, ship, mended), id);
  const overfull = firstOf(reloads, (id) => {
    const mount = reloadable(id);
    if (mount && reloads.filter((other) => other === id).length <= reloadPointsWanted(battle, ship, mount))
      return undefined;
    return refusal('fc-madness/drones', `Launcher ${id} is full, is destroyed, or fired this turn.`);
  });
  return (
    overfull ??
    firstOf(Object.entries(loadouts), ([id, loadout]) => {
      const mount = reloadable(id);
      if (!mount || !isMixedRack(mount.type) || reloads.includes(id))
        return refusal('fc-madness/mixed-rack', `Launcher ${id} is not a mixed rack that can be reloaded now.`);
      const spaces = magazineSize(battle.tables, mount);
      return spacesTaken(loadout) > spaces
        ? refusal('fc-madness/mixed-rack', `It has ${spaces} spaces, each for a drone or two rounds.`)
        : undefined;
    })
  );
}

export function reload(tx: FcTransaction, id: ShipId, { reloads, loadouts = {} }: Repairs): void {
  for (const weapon of new Set(reloads)) {
    const ship = shipOf(tx.open, id);
    const mount = mountOf(tx.open, ship, weapon);
    const room = magazineSize(tx.open.tables, mount) - spacesTaken(loadoutOf(ship, weapon));
    const rounds = Math.min(room, reloads.filter((other) => other === weapon).length * roundsPerPoint(mount));
    tx.announce({ type: 'reloaded', rule: 'fc-madness/drones', ship: id, weapon, rounds }, (battle) => {
      weaponOf(shipOf(battle, id), weapon).ammunition += rounds;
    });
  }
  setLoadouts(tx, id, loadouts);
}

export function setLoadouts(tx: FcTransaction, id: ShipId, loadouts: Record<WeaponId, Loadout>): void {
  for (const [weapon, { drones, rounds }] of Object.entries(loadouts)) {
    tx.announce(
      { type: 'loadoutChanged', rule: 'fc-madness/mixed-rack', ship: id, weapon, drones, rounds },
      (battle) => {
        Object.assign(weaponOf(shipOf(battle, id), weapon), { ammunition: drones, rounds });
      },
    );
  }
}
