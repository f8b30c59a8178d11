import { lowestBy } from '../../engine/lists';
import {
  DEEP_SPACE,
  edgeGrids,
  gridAhead,
  gridNamed,
  HEADINGS,
  type Heading,
  orbitOf,
  type Place,
  rangeBetween,
  turnsBetween,
} from './map';
import { freePatrols } from './patrols';
import type { Unit, War } from './state';
import { driveOf, isCapital } from './war';

export interface Route {
  to: Place;
  /** Every place entered, in order. */
  path: Place[];
  heading: Heading;
  ap: number;
}

function stepsFrom(war: War, unit: Unit, route: Route): Route[] {
  const { map } = war;
  const step = (to: Place, heading: Heading, turning = 0): Route => ({
    to,
    heading,
    path: [...route.path, to],
    ap: route.ap + turning + driveOf(war, unit).move,
  });
  const grid = gridNamed(map, route.to);
  if (!grid) {
    // flashpoint/no-slingshot
    if (route.path.length > 0 || unit.deeds.includes('entered-deep-space')) return [];
    // flashpoint/deep-space: any edge grid, on any heading.
    return edgeGrids(map).flatMap((edge) => HEADINGS.map((heading) => step(edge, heading)));
  }
  const onward = HEADINGS.flatMap((heading) => {
    const next = gridAhead(map, grid, heading);
    return next ? [step(next.name, heading, turningCost(war, unit, route.heading, heading))] : [];
  });
  return grid.role === 'edge' ? [...onward, step(DEEP_SPACE, route.heading)] : onward;
}

/** flashpoint/map: only capital ships mind their heading. */
function turningCost(war: War, unit: Unit, from: Heading, to: Heading): number {
  return isCapital(war, unit) ? turnsBetween(from, to) * war.tables.costs.turn : 0;
}

/** The cheapest way to each place and heading, for no more than `budget`. Small craft stop at a free patrol. */
export function routesOf(war: War, unit: Unit, budget = unit.ap): Route[] {
  if (unit.place === null) return [];
  const guarded = isCapital(war, unit) ? [] : freePatrols(war, unit).map(({ place }) => place);
  const start: Route = { to: unit.place, path: [], heading: unit.heading, ap: 0 };
  const best = new Map([[`${start.heading} ${start.to}`, start]]);
  const queue = [start];
  for (const route of queue) {
    if (route.path.length > 0 && guarded.includes(route.to)) continue;
    for (const next of stepsFrom(war, unit, route)) {
      const key = `${next.heading} ${next.to}`;
      if (next.ap > budget || next.ap >= (best.get(key)?.ap ?? Number.POSITIVE_INFINITY)) continue;
      best.set(key, next);
      queue.push(next);
    }
  }
  return [...best.values()];
}

/** The cheapest of the routes to a place, ending on `heading` if one is asked for, and else facing the planet if that is free. */
export function routeAmong(
  war: War,
  unit: Unit,
  routes: readonly Route[],
  to: Place,
  heading?: Heading,
): Route | undefined {
  const arrivals = routes
    .filter((route) => route.to === to)
    .map((route) =>
      heading ? { ...route, heading, ap: route.ap + turningCost(war, unit, route.heading, heading) } : route,
    );
  const grid = gridNamed(war.map, to);
  const fromPlanet = (route: Route) =>
    rangeBetween(war.map, (grid && gridAhead(war.map, grid, route.heading)?.name) ?? DEEP_SPACE, orbitOf(war.map));
  return lowestBy(
    lowestBy(arrivals, ({ ap }) => ap),
    fromPlanet,
  )[0];
}

export function routeTo(war: War, unit: Unit, to: Place, heading?: Heading): Route | undefined {
  const affordable = routeAmong(war, unit, routesOf(war, unit), to, heading);
  return affordable ?? routeAmong(war, unit, routesOf(war, unit, Number.POSITIVE_INFINITY), to, heading);
}
