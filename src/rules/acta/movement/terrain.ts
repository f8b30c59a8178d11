import { isInDisc, touchesDisc } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { Battle, Feature } from '../state';

export const FEATURE_NAMES: Record<Feature['kind'], string> = {
  asteroids: 'an asteroid field',
  dust: 'a dust cloud',
  planet: 'a planet',
};

export function isIn({ terrain }: Pick<Battle, 'terrain'>, kind: Feature['kind'], point: Point): boolean {
  return terrain.some((feature) => feature.kind === kind && isInDisc(feature, point));
}

export const isInCover = (battle: Battle, point: Point): boolean =>
  isIn(battle, 'dust', point) || isIn(battle, 'asteroids', point);

export function featuresAlong(battle: Battle, kind: Feature['kind'], points: readonly Point[]): Feature[] {
  return battle.terrain.filter(
    (feature) =>
      feature.kind === kind && points.some((point, index) => touchesDisc(feature, points[index - 1] ?? point, point)),
  );
}

/** acta/asteroid-check: that of the densest field on a path, if it crosses any. */
export function densityAlong(battle: Battle, points: readonly Point[]): number | undefined {
  const fields = featuresAlong(battle, 'asteroids', points);
  return fields.length > 0 ? Math.max(...fields.map(({ density }) => density)) : undefined;
}

/** acta/terrain: sight runs into and out of a field or a cloud, but not right through one. */
export function obstacleBetween(battle: Battle, from: Point, to: Point): Feature | undefined {
  return battle.terrain.find(
    (feature) => touchesDisc(feature, from, to) && !isInDisc(feature, from) && !isInDisc(feature, to),
  );
}
