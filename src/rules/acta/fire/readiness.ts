import type { Refusal } from '#engine/contract';
import { lineOf, type System, systemsOf } from '../battle';
import { isCloaked, isLost, suffers } from '../condition';
import type { Battle, LineUse, PieceId, Ship } from '../state';
import { refusal } from '../types';

/** What power drain leaves a ship free to fire. One that paid with speed fires as if it had none. */
export function fireLimitOf(battle: Battle, ship: Ship): 'phasers' | 'system' | 'either' | undefined {
  const { drain } = ship.doings;
  if (drain) return drain === 'slow' ? undefined : drain;
  return suffers(battle, ship, 'drained') ? 'either' : undefined;
}

/**
 * acta/power-drain covers all that the ship uses in a turn, in attack or defence.
 * acta/drain-details: the one system is the first that it uses, and a drain from damage is settled the same way.
 */
export function refuseUnderDrain(
  battle: Battle,
  ship: Ship,
  wanted: readonly System[],
  use: LineUse,
): Refusal | undefined {
  const drain = fireLimitOf(battle, ship);
  if (!drain || wanted.length === 0) return undefined;
  const isInUse = ({ used, index }: System) => used || wanted.some((system) => system.index === index);
  const inUse = systemsOf(battle, ship).filter(isInUse);
  const rule = use === 'add' ? 'acta/rack-power-drain' : 'acta/power-drain';
  if (drain !== 'system' && inUse.every(({ weapon }) => weapon.type === 'phaser')) return undefined;
  if (drain !== 'phasers' && inUse.length <= 1) return undefined;
  const allowed = { phasers: 'only phasers', system: 'only one weapon system', either: 'only phasers, or one system' };
  return refusal(rule, `Under power drain it uses ${allowed[drain]} this turn.`);
}

export function refuseWrecked(battle: Battle, ship: Ship, system: System, use: LineUse): Refusal | undefined {
  const rule = use === 'add' ? 'acta/rack-critical' : 'acta/action-lost';
  if (isLost(ship, system.index)) return refusal(rule, `Its ${system.name} is knocked out.`);
  return suffers(battle, ship, 'silenced') ? refusal(rule, 'Its weapons are wrecked.') : undefined;
}

function refuseSpent({ name, used, weapon }: System, use: LineUse): Refusal | undefined {
  if (used === 'add')
    return refusal('acta/rack-add-mode', 'The rack has worked as an ADD, so it launches nothing this turn.');
  if (!used) return undefined;
  if (used === use || weapon.type !== 'phaser') return refusal('acta/system-spent', `Its ${name} has fired this turn.`);
  return refusal('acta/phaser-allocation', `Its ${name} has been given to ${used} this turn.`);
}

function refuseAddMode(battle: Battle, ship: Ship, rack: System): Refusal | undefined {
  const hasLaunched = systemsOf(battle, ship).some(
    ({ weapon, used }) => weapon.type === 'drone' && used && used !== 'add',
  );
  if (hasLaunched) return refusal('acta/rack-add-mode', 'It has launched drones this turn.');
  return rack.dice <= rack.ammoSpent ? refusal('acta/rack-rating', 'The rack is empty.') : undefined;
}

/** Why one weapon line cannot be used now, whatever the target. */
export function refuseSystem(battle: Battle, ship: Ship, system: System, use: LineUse): Refusal | undefined {
  if (isCloaked(ship)) return refusal('acta/cloak', 'A cloaked ship cannot fire.');
  const unfit =
    refuseWrecked(battle, ship, system, use) ??
    (use === 'add' ? refuseAddMode(battle, ship, system) : refuseSpent(system, use));
  if (unfit) return unfit;
  if (!system.loaded) return refusal('acta/weapon-traits', `Its ${system.name} must be reloaded.`);
  if (system.dice === 0) return refusal('acta/rack-ammo', `Its ${system.name} is empty.`);
  return refuseUnderDrain(battle, ship, [system], use);
}

export function readySystems(battle: Battle, ship: Ship, use: LineUse): System[] {
  return systemsOf(battle, ship).filter((system) => !refuseSystem(battle, ship, system, use));
}

/** For use inside a change. */
export function spendLine(battle: Battle, ship: PieceId, { index, weapon }: System, use: 'attack' | 'defence'): void {
  const line = lineOf(battle, ship, index);
  line.used = use;
  line.loaded = !weapon.reload;
}
