import { tallied, totalOf, type UnitCard } from '#kit/unit-cards';
import { shipOf } from '#rules/mneme/battle';
import { armourOf, systemOf, thrustOf } from '#rules/mneme/damage/systems';
import type { Battle } from '#rules/mneme/state';
import { sequence, unique } from '#support/lists';
import { readyCount } from './armament';

export function unitCard(battle: Battle, id: string): UnitCard {
  const ship = shipOf(battle, id);
  const frame = ['hull', 'structure'].map((system) => systemOf(ship, system));
  const mounted = unique(ship.systems.flatMap(({ weapons }) => weapons));
  const usable = mounted.filter((weapon) => ship.missiles > 0 || !weapon.startsWith('missile'));
  // The last word of each name is enough: laser, rack, bay.
  const ready = usable.flatMap((weapon) =>
    sequence(readyCount(battle, ship, weapon)).map(() => weapon.replace(/.*-/, '')),
  );
  return {
    readings: { Thrust: thrustOf(battle, ship), Armour: armourOf(battle, ship) },
    health: {
      label: 'Hull',
      ...totalOf(frame.map(({ hp, damage }) => ({ value: Math.max(0, hp - damage), full: hp }))),
    },
    shields: [],
    ready: tallied(ready),
    condition: ship.status === 'docked' ? 'Docked' : ship.isJumping ? 'Jumping' : ship.isDark ? 'Dark' : undefined,
  };
}
