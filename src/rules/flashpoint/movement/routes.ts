import { lowestBy } from '#support/choosing';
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
  type SystemMap,
  turnsBetween,
} from '../map';
import { freePatrols } from '../small-craft/patrols';
import type { Unit, War } from '../state';
import { driveOf, isCapital } from '../war';

export interface Route {
  to: Place;
  /** Every place entered, in order. */
  path: Place[];
  heading: Heading;
  ap: number;
}

/** All that a unit's routes depend on, beside the map. */
interface Voyage {
  from: Place;
  heading: Heading;
  budget: number;
  costs: { move: number; turn: number };
  isJustInDeepSpace: boolean;
  /** Where it must stop. */
  guarded: (Place | null)[];
}

function stepsFrom(map: SystemMap, { costs, isJustInDeepSpace }: Voyage, route: Route): Route[] {
  const step = (to: Place, heading: Heading, turns = 0): Route => ({
    to,
    heading,
    path: [...route.path, to],
    ap: route.ap + turns * costs.turn + costs.move,
  });
  const grid = gridNamed(map, route.to);
  if (!grid) {
    // flashpoint/no-slingshot
    if (route.path.length > 0 || isJustInDeepSpace) return [];
    // flashpoint/deep-space: any edge grid, on any heading.
    return edgeGrids(map).flatMap((edge) => HEADINGS.map((heading) => step(edge, heading)));
  }
  const onward = HEADINGS.flatMap((heading) => {
    const next = gridAhead(map, grid, heading);
    return next ? [step(next.name, heading, turnsBetween(route.heading, heading))] : [];
  });
  return grid.role === 'edge' ? [...onward, step(DEEP_SPACE, route.heading)] : onward;
}

function search(map: SystemMap, voyage: Voyage): Route[] {
  const start: Route = { to: voyage.from, heading: voyage.heading, path: [], ap: 0 };
  const best = new Map([[`${start.heading} ${start.to}`, start]]);
  const queue = [start];
  for (const route of queue) {
    if (route.path.length > 0 && voyage.guarded.includes(route.to)) continue;
    for (const next of stepsFrom(map, voyage, route)) {
      const key = `${next.heading} ${next.to}`;
      if (next.ap > voyage.budget || next.ap >= (best.get(key)?.ap ?? Number.POSITIVE_INFINITY)) continue;
      best.set(key, next);
      queue.push(next);
    }
  }
  return [...best.values()];
}

/** flashpoint/map: only capital ships mind their heading. */
const turnCostOf = (war: War, unit: Unit): number => (isCapital(war, unit) ? war.tables.costs.turn : 0);

/** The cheapest way to each place and heading, for no more than `budget`. Small craft stop at a free patrol. */
export function routesOf(war: War, unit: Unit, budget = unit.ap): readonly Route[] {
  const { place: from, heading } = unit;
  if (from === null) return [];
  const costs = { move: driveOf(war, unit).move, turn: turnCostOf(war, unit) };
  const isJustInDeepSpace = unit.deeds.includes('entered-deep-space');
  const guarded = isCapital(war, unit) ? [] : freePatrols(war, unit).map(({ place }) => place);
  return search(war.map, { from, heading, budget, costs, isJustInDeepSpace, guarded });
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
      heading
        ? { ...route, heading, ap: route.ap + turnsBetween(route.heading, heading) * turnCostOf(war, unit) }
        : route,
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
