import { designOf } from '#rules/mneme/battle';
import { launchersOf } from '#rules/mneme/combat/salvos';
import { batteryOf } from '#rules/mneme/damage/systems';
import type { Weapon } from '#rules/mneme/design';
import type { Battle, Ship } from '#rules/mneme/state';
import { unique } from '#support/lists';
import { counted } from '#support/words';
import { weaponsText } from './words';

export function readyCount(battle: Battle, ship: Ship, weapon: Weapon): number {
  if (weapon === 'missile-rack') return launchersOf(battle, ship).racks;
  return weapon === 'missile-bay' ? launchersOf(battle, ship).bays : batteryOf(battle, ship, [weapon]).count;
}

/** mneme/damaged-mounts: the weapons that would fire now, out of those that it was built with. */
export function weaponsOf(battle: Battle, ship: Ship): { weapon: Weapon; text: string }[] {
  const mounted = ship.systems.flatMap(({ weapons }) => weapons);
  return unique(mounted).map((weapon) => {
    const [ready, built] = [readyCount(battle, ship, weapon), mounted.filter((each) => each === weapon).length];
    return { weapon, text: `${ready < built ? `${ready} of ` : ''}${counted(built, weapon.replace('-', ' '))}` };
  });
}

export function storesOf(battle: Battle, ship: Ship): string[] {
  const { missiles, sand, missileKind } = designOf(battle, ship);
  return [
    ...(missiles + ship.missiles > 0 ? [weaponsText({ count: ship.missiles, weapon: missileKind })] : []),
    ...(sand + ship.sand > 0 ? [`${ship.sand} sand`] : []),
  ];
}

export function armamentOf(battle: Battle, ship: Ship): string[] {
  return [...weaponsOf(battle, ship).map(({ text }) => text), ...storesOf(battle, ship)];
}
