import { range } from '#geometry/hex';
import { activeShips, isSmallCraft } from '../battle';
import { type Battery, batteryOf, isWorking } from '../damage/systems';
import { SHORT_RANGE } from '../space';
import type { Battle, Ship } from '../state';

export function sandcastersOf(battle: Battle, ship: Ship): Battery {
  const battery = batteryOf(battle, ship, ['sandcaster']);
  return { ...battery, count: Math.min(battery.count, ship.sand) };
}

function turretsOf(battle: Battle, ship: Ship): Battery {
  if (ship.isDark) return { count: 0, isDamaged: false };
  const beams = isWorking(battle, ship, 'plant') ? (['pulse-laser', 'beam-laser', 'particle-beam'] as const) : [];
  return batteryOf(battle, ship, [...beams, ...(ship.sand > 0 ? (['sandcaster'] as const) : [])]);
}

/** mneme/combined-defense. mneme/escorts: fighters alongside lend their guns to the first ship that declares. */
export function pointDefenseOf(battle: Battle, ship: Ship): Battery {
  const own = turretsOf(battle, ship);
  const first = battle.window?.declared.find(({ type }) => type === 'point-defense')?.ship ?? ship.id;
  if (own.count === 0 || first !== ship.id) return own;
  const escorts = activeShips(battle, ship.side).filter(
    (other) =>
      isSmallCraft(battle, other) &&
      ![ship.id, battle.attack?.target].includes(other.id) &&
      range(other.hex, ship.hex) <= SHORT_RANGE,
  );
  return { ...own, count: escorts.reduce((count, escort) => count + turretsOf(battle, escort).count, own.count) };
}
