import { weaponOf, workingMounts } from '../battle';
import type { Mount } from '../design';
import { type Energy, NO_ENERGY, plus, total } from '../energy';
import { isResting } from '../fire/readiness';
import { armingCosts, gunOf, turnsToArm } from '../guns';
import type { Battle, FiringMode, HouseRules, Plot, Ship, WeaponId } from '../state';
import type { Tables } from '../tables';
import { isHeavy, isPhoton, isPlasma, PLASMA_TURNS_TO_ARM } from '../weapons';
import { overloadHoldingCost, spillOverload } from './photons';

/** The working weapons that take more than a turn to arm. */
export function loadableMounts(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, isHeavy).filter((mount) => turnsToArm(battle.tables, mount) > 0);
}

function holdingCost(tables: Tables, { type }: Mount): Energy | null {
  return gunOf(tables, type).holding ?? null;
}

/** The turns of arming that it brings into this turn. A finished torpedo that cannot be held is gone. */
export function armingKept(battle: Battle, ship: Ship, mount: Mount): number {
  const { arming } = weaponOf(ship, mount.id);
  return arming === turnsToArm(battle.tables, mount) && holdingCost(battle.tables, mount) === null ? 0 : arming;
}

/** fc-madness/rolling-delay: a plasma torpedo that this turn's arming would finish. */
export function canDelay(ship: Ship, { id, type }: Mount): boolean {
  return isPlasma(type) && weaponOf(ship, id).arming === PLASMA_TURNS_TO_ARM - 1;
}

/** fc-madness/rolling-delay: each pays for its second turn of arming again. */
export function delayCost(battle: Battle, ship: Ship, delay: readonly WeaponId[]): Energy {
  const delayed = loadableMounts(battle, ship).filter(({ id }) => delay.includes(id));
  return total(delayed.map((mount) => armingCosts(battle.tables, mount)[1] ?? NO_ENERGY));
}

export interface LoadingBill {
  arming: Energy;
  holding: Energy;
  overloadHolding: Energy;
  total: Energy;
}

/** fc-madness/heavy-loading: what it costs this turn to arm or hold the given weapons. */
export function loadingBill(battle: Battle, ship: Ship, load: readonly WeaponId[]): LoadingBill {
  let [arming, holding] = [NO_ENERGY, NO_ENERGY];
  for (const mount of loadableMounts(battle, ship).filter(({ id }) => load.includes(id))) {
    const nextTurn = armingCosts(battle.tables, mount)[armingKept(battle, ship, mount)];
    if (nextTurn === undefined) holding = plus(holding, holdingCost(battle.tables, mount) ?? NO_ENERGY);
    else arming = plus(arming, nextTurn);
  }
  const overloadHolding = overloadHoldingCost(battle, ship, load);
  return { arming, holding, overloadHolding, total: plus(arming, holding, overloadHolding) };
}

/** A weapon that is not paid for loses its torpedo. */
export function loadWeapons(battle: Battle, ship: Ship, { load, delay = [] }: Plot): void {
  for (const mount of loadableMounts(battle, ship).filter(({ id }) => !delay.includes(id))) {
    const [weapon, kept, full] = [
      weaponOf(ship, mount.id),
      armingKept(battle, ship, mount),
      turnsToArm(battle.tables, mount),
    ];
    weapon.arming = load.includes(mount.id) ? Math.min(full, kept + 1) : 0;
    weapon.held = weapon.arming > 0 && kept === full;
  }
  spillOverload(battle, ship);
}

/** The heavy weapons that will be able to fire this turn if these are paid for. */
export function readyAfterLoading(battle: Battle, ship: Ship, load: readonly WeaponId[]): Mount[] {
  return workingMounts(battle, ship, isHeavy).filter(
    (mount) =>
      !isResting(battle, ship, mount) &&
      (turnsToArm(battle.tables, mount) === 0 ||
        (load.includes(mount.id) && armingKept(battle, ship, mount) + 1 >= turnsToArm(battle.tables, mount))),
  );
}

/** fc-madness/firing-mode, fc-madness/proximity, fc-madness/plasma-modes */
export function modesOf(
  battle: { tables: Tables; houseRules: Pick<HouseRules, 'plasmaModes'> },
  { type, charges }: Mount,
  isHeld: boolean,
): readonly FiringMode[] {
  if (charges !== undefined) return ['standard'];
  if (isPhoton(type)) return ['standard', 'overload', 'proximity'];
  if (!isPlasma(type))
    return ['standard', ...(['overload', 'suicide'] as const).filter((mode) => gunOf(battle.tables, type)[mode])];
  if (!battle.houseRules.plasmaModes) return ['standard'];
  return isHeld || battle.tables.plasma.types[type].shotgun === 0
    ? ['standard', 'bolt']
    : ['standard', 'bolt', 'enveloping', 'shotgun'];
}

/** The modes that a plot may give a weapon, before this turn's loading is done. */
export function modesToPlot(battle: Battle, ship: Ship, mount: Mount): readonly FiringMode[] {
  return modesOf(battle, mount, armingKept(battle, ship, mount) === turnsToArm(battle.tables, mount));
}
