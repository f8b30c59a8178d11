import { designOf, findMount, mountOf, weaponOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { mountName } from '../design';
import { now } from '../impulse-chart';
import { spillOverload } from '../power/photons';
import { fitShuttlesToBays } from '../seekers/shuttles';
import type { Battle, Box, Ship } from '../state';
import { SYSTEM_FACTS, SYSTEMS } from '../systems';
import { isPlasma, PLASMA_TURNS_TO_ARM } from '../weapons';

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

/** Weapons first, then the sheet's own order. The frame and damage control cannot be mended. */
export function mendableBoxes(battle: Battle, ship: Ship): Box[] {
  const weapons = designOf(battle, ship).weapons.map(({ id }): Box => ({ weapon: id }));
  return [
    ...weapons,
    ...SYSTEMS.filter((system) => SYSTEM_FACTS[system].group !== 'frame').map((system) => ({ system })),
  ];
}

/** A weapon loses whatever it held, unless that is a finished plasma torpedo. */
export function loseBox(battle: Battle, ship: Ship, box: Box): void {
  ship.tookInternals = true;
  if ('system' in box) {
    ship.boxes[box.system] -= 1;
    fitShuttlesToBays(ship);
    return;
  }
  const [weapon, { type }] = [weaponOf(ship, box.weapon), mountOf(battle, ship, box.weapon)];
  const keepsTorpedo = isPlasma(type) && weapon.arming === PLASMA_TURNS_TO_ARM;
  Object.assign(
    weapon,
    { destroyed: true, ammunition: 0, rounds: 0 },
    keepsTorpedo ? { lostAt: now(battle) } : { arming: 0 },
  );
  spillOverload(battle, ship);
}

export function restoreBox(ship: Ship, box: Box): void {
  if ('system' in box) ship.boxes[box.system] += 1;
  else Object.assign(weaponOf(ship, box.weapon), { destroyed: false, lostAt: null });
}

/** fc-madness/card-repairs: what its weapons hold before damage, in case a card mends them at once. */
export function contentsToRestore(battle: Battle, ship: Ship): Ship['beforeVolley'] {
  return couldBeHelped(battle, ship)
    ? structuredClone({ weapons: ship.weapons, overloadPool: ship.overloadPool })
    : null;
}
