import { crossings, type Square } from '#geometry/square';
import { listed } from '#support/words';
import { fieldedUnits, isFlyer, occupantOf, squareOf } from '../battle';
import type { Battle, Unit } from '../state';
import { terrainAt } from './terrain';

export type Role = 'primary' | 'supporter';

export interface Obstacle {
  square: Square;
  name: string;
}

/**
 * company/line-of-sight, company/sight-corners: the first thing in the way, which at a corner is two
 * things. Empty when the line is clear.
 */
export function obstaclesTo(battle: Battle, viewer: Unit, to: Square, role: Role = 'primary'): Obstacle[] {
  const from = squareOf(viewer);
  // company/elevation
  const seesOverUnits = isFlyer(battle, viewer) || terrainAt(battle, from)?.seesOverUnits;

  function obstacleAt(square: Square): Obstacle | undefined {
    const terrain = terrainAt(battle, square);
    if (terrain?.blocksSight) return { square, name: terrain.name };
    const unit = seesOverUnits ? undefined : occupantOf(battle, square);
    // company/support-through-friends
    const isPassed = !unit || unit.id === viewer.id || (role === 'supporter' && unit.side === viewer.side);
    return isPassed ? undefined : { square, name: unit.name };
  }

  for (const squares of crossings(from, to)) {
    const obstacles = squares.map(obstacleAt);
    if (obstacles.every((obstacle) => obstacle !== undefined)) return obstacles;
  }
  return [];
}

export function canSee(battle: Battle, viewer: Unit, to: Square): boolean {
  return obstaclesTo(battle, viewer, to).length === 0;
}

/** company/ordnance */
export function spotterFor(battle: Battle, firer: Unit, to: Square): Unit | undefined {
  return fieldedUnits(battle, firer.side).find(
    (unit) => unit.id !== firer.id && !unit.shaken && canSee(battle, unit, to),
  );
}

export function obstacleNames(obstacles: readonly Obstacle[]): string {
  return listed(obstacles.map(({ name, square }) => `${name} at ${square}`));
}
