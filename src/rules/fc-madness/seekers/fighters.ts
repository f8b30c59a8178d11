import type { Refusal } from '#engine/contract';
import type { Facing } from '#geometry/hex';
import { unique } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { capitalised } from '#support/words';
import { refuseWeapons } from '../activity/restraints';
import { designOf, shipOf, weaponOf } from '../battle';
import type { Design, Mount } from '../design';
import { now } from '../impulse-chart';
import type { Battle, Ship, ShipId } from '../state';
import type { Tables } from '../tables';
import type { FcTransaction } from '../types';
import { refusal } from '../types';
import { isHeavy, isLauncher, isPhaser, LOW_POWER_PHASER } from '../weapons';
import { launchCraft, shuttleDesign } from './small-craft';

const rule = 'fc-madness/fighters';
/** The impulses after launch until it may fire, and until it may launch drones. */
const DELAYS = { fire: 8, drones: 16 };
const USUAL_REACH = [10];

export const fighterName = (type: string) => capitalised(type.replaceAll('-', ' '));

export const fighterTable = (tables: Tables, type: string) =>
  required(entryOf(tables.fighters, type), `fighter "${type}"`);

/** How far the charges that a weapon has left will carry. A ship's weapons have no such limit. */
export function reachOfCharges(ship: Ship, { id, reach }: Mount): number {
  return reach ? Math.max(0, ...reach.slice(0, weaponOf(ship, id).ammunition)) : Number.POSITIVE_INFINITY;
}

export const chargesFor = ({ reach }: Mount, hexes: number) =>
  reach ? reach.findIndex((longest) => hexes <= longest) + 1 : 0;

function asLoaded(mount: Mount): Mount {
  const { charges = mount.reach?.length ?? 1, reach = USUAL_REACH, ...plain } = mount;
  if (isPhaser(mount.type)) return plain;
  return isHeavy(mount.type) ? { ...plain, charges, reach } : { ...plain, charges };
}

export function fighterDesign(tables: Tables, type: string, carrier: Design): Design {
  const { toughness, weapons } = fighterTable(tables, type);
  const shuttle = shuttleDesign(tables, carrier);
  return {
    ...shuttle,
    id: `${type.slice(0, 22)}-fighter`,
    name: `${fighterName(type)} fighter`,
    boxes: { ...shuttle.boxes, excess: toughness },
    weapons: weapons.map(asLoaded),
  };
}

/** The types aboard that are armed and could be launched. */
export function readyFighters(battle: Battle, { hangar }: Ship): string[] {
  return unique(hangar.filter(({ readyAt }) => readyAt <= now(battle)).map(({ type }) => type));
}

export function refuseFighter(battle: Battle, ship: Ship, type: string): Refusal | undefined {
  return readyFighters(battle, ship).includes(type)
    ? refuseWeapons(battle, ship)
    : refusal(rule, `${ship.name} has no ${fighterName(type)} armed and ready.`);
}

/** fc-madness/fighters */
export function launchFighter(tx: FcTransaction, ship: Ship, type: string, facing?: Facing): void {
  const { tables } = tx.open;
  const design = fighterDesign(tables, type, designOf(tx.open, ship));
  const launch = { design, name: fighterName(type), speed: fighterTable(tables, type).speed, facing, rule } as const;
  launchCraft(tx, ship, launch, (battle, carrier, fighter) => {
    carrier.hangar.splice(
      carrier.hangar.findIndex((each) => each.type === type && each.readyAt <= now(battle)),
      1,
    );
    fighter.fighter = type;
    for (const mount of design.weapons)
      weaponOf(fighter, mount.id).readyAt = now(battle) + DELAYS[isLauncher(mount.type) ? 'drones' : 'fire'];
  });
}

export function isCrippledFighter(battle: Battle, { fighter, boxes }: Ship): boolean {
  if (fighter === null) return false;
  const { toughness, crippledAt } = fighterTable(battle.tables, fighter);
  return toughness - boxes.excess >= crippledAt;
}

/** Whether it has used or lost all that it took off with, but for phasers. */
export function isSpent(battle: Battle, ship: Ship): boolean {
  const loads = designOf(battle, ship).weapons.filter(({ charges }) => charges !== undefined);
  return (
    isCrippledFighter(battle, ship) ||
    (loads.length > 0 && loads.every(({ id }) => weaponOf(ship, id).ammunition === 0))
  );
}

const CRIPPLED = '-crippled';

export function crippledDesign(whole: Design): Design {
  const kept = whole.weapons.filter(({ type }) => isPhaser(type)).slice(0, 1);
  return { ...whole, id: whole.id + CRIPPLED, weapons: kept.map((mount) => ({ ...mount, type: LOW_POWER_PHASER })) };
}

/** fc-madness/fighters: after enough damage it has half its speed, and one phaser-3 shot a turn. */
export function crippleFighter(tx: FcTransaction, id: ShipId): void {
  const ship = shipOf(tx.open, id);
  if (ship.status !== 'active' || !isCrippledFighter(tx.open, ship) || ship.design.endsWith(CRIPPLED)) return;
  const design = crippledDesign(designOf(tx.open, ship));
  const speed = Math.ceil(ship.speed / 2);
  const weapons = design.weapons.map(({ id: phaser }) => {
    const weapon = weaponOf(ship, phaser);
    return [phaser, { ...weapon, shotsThisTurn: Math.sign(weapon.shotsThisTurn) }];
  });
  tx.announce({ type: 'fighterCrippled', rule, ship: id, speed }, (battle) => {
    battle.designs[design.id] = design;
    Object.assign(shipOf(battle, id), { design: design.id, speed, weapons: Object.fromEntries(weapons) });
  });
}
