import type { Refusal } from '#engine/contract';
import { hasRepeats } from '#support/lists';
import { capitalised, counted } from '#support/words';
import { activeShips, designOf, shipOf, weaponOf } from '../battle';
import { type Mount, mountName } from '../design';
import { type Energy, NO_ENERGY, plus } from '../energy';
import { markUsed } from '../fire/readiness';
import { possibleModes } from '../fire/shots';
import { armingCosts } from '../guns';
import { now } from '../impulse-chart';
import { refuseExpense, spend } from '../power/power';
import type { Battle, FiringMode, Ship, Weapon } from '../state';
import type { Tables } from '../tables';
import { type FcTransaction, type FcView, refusal } from '../types';
import { isPlasma, SHOTGUN_TORPEDO } from '../weapons';
import { type Launch, launchSeeker } from './launching';

const rule = 'fc-madness/plasma-modes';
const IMPULSES_IN_A_WRECK = 8;

/** fc-madness/plasma: a finished torpedo outlasts its launcher for a while. */
export function isStranded({ destroyed, arming }: Weapon): boolean {
  return destroyed && arming > 0;
}

/** The next impulse will take a torpedo from one of its wrecked launchers. */
export function isAboutToLoseTorpedo(battle: Battle, { weapons }: Ship): boolean {
  return Object.values(weapons).some(
    (weapon) => isStranded(weapon) && weapon.lostAt === now(battle) - IMPULSES_IN_A_WRECK,
  );
}

export function loseStrandedTorpedoes(tx: FcTransaction): void {
  for (const ship of activeShips(tx.open)) {
    for (const [weapon, { lostAt, arming }] of Object.entries(ship.weapons)) {
      if (lostAt === null || arming === 0 || now(tx.open) <= lostAt + IMPULSES_IN_A_WRECK) continue;
      tx.announce({ type: 'torpedoLost', rule: 'fc-madness/plasma', ship: ship.id, weapon }, (battle) => {
        weaponOf(shipOf(battle, ship.id), weapon).arming = 0;
      });
    }
  }
}

/** The doubled last turn of arming is paid at launch, since paying it sooner would give the mode away. */
export function surcharge(tables: Tables, mount: Mount, mode: FiringMode): Energy {
  return (mode === 'enveloping' || mode === 'shotgun') && isPlasma(mount.type)
    ? (armingCosts(tables, mount).at(-1) ?? NO_ENERGY)
    : NO_ENERGY;
}

/** Why one ship's launches cannot be made in any modes that the view leaves possible. */
export function refusePlasmaModes(view: FcView, ship: Ship, launches: readonly Launch[]): Refusal | undefined {
  let cost = NO_ENERGY;
  for (const mount of designOf(view.open, ship).weapons) {
    const targets = launches.filter(({ weapon }) => weapon === mount.id).map(({ target }) => target);
    if (!isPlasma(mount.type) || targets.length === 0) continue;
    const modes = possibleModes(view, ship.id, mount);
    const [cheapest] = modes.filter((mode) => mode !== 'bolt');
    const most = modes.includes('shotgun') ? view.open.tables.plasma.types[mount.type].shotgun : 1;
    const name = capitalised(mountName(mount));
    if (!cheapest) return refusal(rule, `${name} is set to bolt, so it is fired and not launched.`);
    if (hasRepeats(targets)) return refusal(rule, 'Each torpedo of a shotgun needs a different target.');
    if (targets.length > most) return refusal(rule, `${name} makes ${counted(most, 'torpedo', 'torpedoes')}.`);
    cost = plus(cost, surcharge(view.open.tables, mount, cheapest));
  }
  return refuseExpense(rule, ship, cost);
}

/** fc-madness/sealed-orders: each launch in turn, if its mode allows it and the ship can pay. */
export function launchesCarriedOut(view: FcView, launches: readonly Launch[]): Launch[] {
  const made: Launch[] = [];
  for (const launch of launches) {
    const earlier = made.filter(({ ship }) => ship === launch.ship);
    if (!refusePlasmaModes(view, shipOf(view.open, launch.ship), [...earlier, launch])) made.push(launch);
  }
  return made;
}

/** All that one launcher sends: one torpedo, or the several of a shotgun. */
export function launchPlasma(tx: FcTransaction, ship: Ship, mount: Mount, launches: readonly Launch[]): void {
  const [mode = 'standard'] = possibleModes(tx, ship.id, mount);
  const type = mode === 'shotgun' || !isPlasma(mount.type) ? SHOTGUN_TORPEDO : mount.type;
  for (const [index, launch] of launches.entries()) {
    launchSeeker(
      tx,
      launch,
      { kind: 'plasma', type, flown: 0, enveloping: mode === 'enveloping' },
      (battle, firing) => {
        if (index > 0) return;
        spend(firing, surcharge(battle.tables, mount, mode));
        markUsed(battle, weaponOf(firing, mount.id));
      },
    );
  }
}
