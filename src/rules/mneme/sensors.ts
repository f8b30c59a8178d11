import type { Refusal } from '#engine/contract';
import { type Hex, range } from '#geometry/hex';
import { entryOf } from '#support/lookup';
import { designOf, isActive, isSmallCraft } from './battle';
import { isDamaged, isWorking } from './damage/systems';
import { bandAt } from './space';
import type { Battle, Modifier, Ship } from './state';
import { dm } from './tasks';
import { refusal } from './types';

const rule = 'mneme/sensors';

export const hasLockOn = (ship: Ship, target: Ship) => ship.lock?.target === target.id;
/** mneme/engineer-actions: only a lock finds a ship that has gone dark. */
export const isHiddenFrom = (ship: Ship, target: Ship) => target.isDark && !hasLockOn(ship, target);
export const jammingDms = ({ isJammed }: Ship) => dm('jammed', isJammed && -2, rule);
/** mneme/go-ballistic: harder to detect and to target. */
export const ballisticDms = ({ isBallistic }: Ship) => dm('ballistic target', isBallistic && -2, 'mneme/go-ballistic');

export function suiteDms(battle: Battle, ship: Ship): Modifier[] {
  return [
    ...dm('sensor suite', designOf(battle, ship).sensors, rule),
    ...dm('damaged sensors', isDamaged(battle, ship, 'sensors') && -2, 'mneme/component-damage'),
    ...jammingDms(ship),
  ];
}

export function bandDms({ tables }: Battle, from: Hex, to: Hex): Modifier[] {
  const { name, sensorDm } = bandAt(tables, range(from, to));
  return dm(`${name} range`, sensorDm, 'mneme/range-bands');
}

/** How hard the target is to find. */
export function signatureDms(battle: Battle, target: Ship): Modifier[] {
  return [
    ...dm('small craft', isSmallCraft(battle, target) && -2, rule),
    ...dm('stealth hull', designOf(battle, target).stealth && -4, rule),
    ...(target.isDark ? dm('dark target', -4, 'mneme/engineer-actions') : ballisticDms(target)),
  ];
}

export function refuseSensorWork(battle: Battle, ship: Ship): Refusal | undefined {
  const failed = (['sensors', 'bridge'] as const).find((part) => !isWorking(battle, ship, part));
  return failed && refusal('mneme/component-damage', `${ship.name} cannot work its sensors with the ${failed} out.`);
}

export function refuseEnemy(battle: Battle, ship: Ship, id: string | undefined): Refusal | undefined {
  const target = entryOf(battle.ships, id ?? '');
  const isEnemy = target && isActive(target) && target.side !== ship.side;
  return isEnemy ? undefined : refusal('mneme/direct-attack', 'That needs an enemy ship on the map as its target.');
}

export function refuseTargeting(battle: Battle, ship: Ship, target: Ship): Refusal | undefined {
  if (isHiddenFrom(ship, target))
    return refusal('mneme/engineer-actions', `${target.name} has gone dark: it takes a sensor lock to target it.`);
  if (!isWorking(battle, ship, 'sensors') && range(ship.hex, target.hex) > 0)
    return refusal('mneme/component-damage', `With its sensors out, ${ship.name} can target only its own hex.`);
  return undefined;
}
