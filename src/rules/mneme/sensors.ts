import type { Refusal } from '#engine/contract';
import { type Hex, range } from '#geometry/hex';
import { entryOf } from '#support/lookup';
import { activeShips, designOf, enemiesOf, isActive, isSmallCraft } from './battle';
import { isCharacter, isOfficer, SKILLS } from './crew';
import { isDamaged, isWorking, partCondition } from './damage/systems';
import { bandAt, SHORT_RANGE } from './space';
import type { Battle, Modifier, Ship } from './state';
import { dm, superiorityDms } from './tasks';
import { refusal } from './types';

const rule = 'mneme/sensors';

export const hasLockOn = (ship: Ship, target: Ship) => ship.lock?.target === target.id;

/** Jamming cuts a ship's tight beams, and it is then heard only if it broadcasts. */
const isInTouch = ({ isJammed, stance }: Ship) => !isJammed || stance.isBroadcasting;

/** mneme/sensors: a lock of its own, or one that a friend shares. */
export function lockDms(battle: Battle, ship: Ship, target: Ship): Modifier[] {
  if (hasLockOn(ship, target)) return dm('lock', 1, rule);
  const isShared = activeShips(battle, ship.side).some((friend) => hasLockOn(friend, target) && isInTouch(friend));
  return dm('shared lock', isShared && isInTouch(ship), rule);
}

/** mneme/go-dark: beyond Short range, only a scan finds it. */
export const isHiddenFrom = (ship: Ship, target: Ship) =>
  target.isDark && !target.isFound && range(ship.hex, target.hex) > SHORT_RANGE;

/** mneme/superiority: the Comms stations of each side whose sensors work. */
export function sensorSuperiority(battle: Battle, ship: Ship): Modifier[] {
  const stationsOf = (ships: readonly Ship[]) =>
    ships
      .filter((each) => !refuseSensorWork(battle, each))
      .flatMap(({ crew }) => crew)
      .filter((station) => SKILLS[station.role] === 'Comms' && (isOfficer(station) || isCharacter(station))).length;
  const [own, theirs] = [stationsOf(activeShips(battle, ship.side)), stationsOf(enemiesOf(battle, ship))];
  return superiorityDms(battle, Math.max(1, own), Math.max(1, theirs));
}

/** mneme/go-ballistic: harder to detect and to target. */
export const ballisticDms = ({ isBallistic }: Ship) => dm('ballistic target', isBallistic && -2, 'mneme/go-ballistic');

export function suiteDms(battle: Battle, ship: Ship): Modifier[] {
  return [
    ...dm('sensor suite', designOf(battle, ship).sensors, rule),
    ...dm('damaged sensors', isDamaged(battle, ship, 'sensors') && -2, 'mneme/component-damage'),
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
    ...dm('broadcasting', target.stance.isBroadcasting && 2, rule),
    ...ballisticDms(target),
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

export function refuseHidden(ship: Ship, target: Ship): Refusal | undefined {
  if (!isHiddenFrom(ship, target)) return undefined;
  return refusal('mneme/go-dark', `${target.name} has gone dark: it takes a scan to find it from here.`);
}

export function refuseTargeting(battle: Battle, ship: Ship, target: Ship): Refusal | undefined {
  if (partCondition(battle, ship, 'sensors') === 'destroyed')
    return refusal('mneme/component-damage', `With its sensors destroyed, ${ship.name} can target nothing.`);
  if (!isWorking(battle, ship, 'sensors') && range(ship.hex, target.hex) > 0)
    return refusal('mneme/component-damage', `With its sensors out, ${ship.name} can target only its own hex.`);
  return refuseHidden(ship, target);
}
