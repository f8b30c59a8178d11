import * as z from 'zod';
import { designOf, findMount, mountOf, weaponOf } from './battle';
import { mountName } from './design';
import { spillOverload } from './photons';
import type { Battle, Box, Ship } from './state';
import { SYSTEM_FACTS, SYSTEMS } from './systems';

export const boxSchema = z.union([z.strictObject({ system: z.enum(SYSTEMS) }), z.strictObject({ weapon: z.string() })]);

export const FRAME: Box = { system: 'excess' };

export function boxKey(box: Box): string {
  return 'system' in box ? box.system : `weapon ${box.weapon}`;
}

export function sameBox(one: Box, other: Box): boolean {
  return boxKey(one) === boxKey(other);
}

export function boxName(battle: Battle, ship: Ship, box: Box): string {
  return 'system' in box ? SYSTEM_FACTS[box.system].name : mountName(mountOf(battle, ship, box.weapon));
}

export function boxesLeft(ship: Ship, box: Box): number {
  if ('system' in box) return ship.boxes[box.system];
  return weaponOf(ship, box.weapon).destroyed ? 0 : 1;
}

export function boxesLost(battle: Battle, ship: Ship, box: Box): number {
  if ('system' in box) return designOf(battle, ship).boxes[box.system] - ship.boxes[box.system];
  return findMount(battle, ship, box.weapon) ? 1 - boxesLeft(ship, box) : 0;
}

/** A weapon loses whatever it held. */
export function loseBox(battle: Battle, ship: Ship, box: Box): void {
  ship.tookInternals = true;
  if ('system' in box) {
    ship.boxes[box.system] -= 1;
    return;
  }
  Object.assign(weaponOf(ship, box.weapon), { destroyed: true, arming: 0, ammunition: 0 });
  spillOverload(battle, ship);
}

export function restoreBox(ship: Ship, box: Box): void {
  if ('system' in box) ship.boxes[box.system] += 1;
  else weaponOf(ship, box.weapon).destroyed = false;
}
