import type { Point } from '#geometry/point';
import type { Model } from '#scene/model';
import type { Terrain, TerrainKind } from '#scene/scene';
import { clamp } from '#support/lists';
import { scatter } from '../noise';
import { building, HILL_TOP, hill, OUTCROP_TOP, objective, outcrop, rough, STOREY, trees } from './land';
import { asteroids, planet } from './space';

const VARIANTS = 4;
const MOST_LEVELS = 6;
/** Dust has no solid part. */
const BUILDERS: Record<TerrainKind, (seed: number, levels: number) => Model> = {
  building,
  trees,
  hill,
  outcrop,
  rough,
  objective,
  asteroids,
  dust: () => [],
  planet: (seed) => planet(seed % 2),
};
const BUILT = new Map<string, Model>();

const levelsOf = ({ levels = 1 }: Terrain) => clamp(Math.round(levels), 1, MOST_LEVELS);

/** One unit across. Its place picks one of a few variants. */
export function propOf(terrain: Terrain): Model {
  const seed = Math.floor(scatter(terrain.at.x, terrain.at.y) * VARIANTS);
  const key = `${terrain.kind} ${seed} ${levelsOf(terrain)}`;
  const model = BUILT.get(key) ?? BUILDERS[terrain.kind](seed, levelsOf(terrain));
  BUILT.set(key, model);
  return model;
}

function topOf(terrain: Terrain): number {
  if (terrain.kind === 'building') return levelsOf(terrain) * STOREY;
  if (terrain.kind === 'hill') return HILL_TOP;
  return terrain.kind === 'outcrop' ? OUTCROP_TOP : 0;
}

/** The height at which a piece stands there. */
export function elevationAt(terrain: readonly Terrain[], { x, y }: Point): number {
  let highest = 0;
  for (const one of terrain) {
    const size = one.size ?? 1;
    if (Math.abs(one.at.x - x) < size / 2 && Math.abs(one.at.y - y) < size / 2)
      highest = Math.max(highest, topOf(one) * size);
  }
  return highest;
}
