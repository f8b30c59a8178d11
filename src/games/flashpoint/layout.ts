import { ahead, distance, type Point } from '#geometry/point';
import { DEEP_SPACE, HEADINGS, type Heading, type Place, SURFACE, type SystemMap } from '#rules/flashpoint/map';
import { zoneAt } from '#scene/cells';
import type { Board, Zone } from '#scene/scene';
import { lowestBy } from '#support/choosing';
import { sequence, sum } from '#support/lists';
import { required } from '#support/lookup';

/** A zone of the board, and what it stands for: a place, a boarded ship or a star system. */
export interface Site extends Zone {
  id: string;
}

/** One step of a grid's `x`. A grid is two steps wide. */
const STEP = 3.3;
const ROW_HEIGHT = 3.8;
/** Between rows there is room for the zones' names. */
const GAP = { across: 0.3, down: 0.8 };
/** A grid that holds more than so many units swells, and its row and columns with it. */
const CROWDS = [
  { over: 12, down: 2.5, across: 2.3 },
  { over: 6, down: 1.9, across: 1.8 },
  { over: 2, down: 1.4, across: 1.3 },
  { over: 0, down: 1.2, across: 1 },
];
const DECK_WIDTH = 10;
/** The last row stops short of the corner where the map's tools are. */
const GROUND_SHARE = 0.77;

/** Between the last row of grids and the ground. */
const AIR = 1.3;
/** As a share of the board's width. */
const PLANET_RADIUS = 0.85;
/** How far a grid's points stand out from its shoulders. */
const POINT = 1.1;

const TONES = { edge: undefined, home: 'good', orbit: 'good' } as const;
const NOTES = { edge: undefined, home: 'home', orbit: 'orbit' };

export const degreesOf = (heading: Heading) => 30 + HEADINGS.indexOf(heading) * 60;

export function headingAt(degrees: number): Heading {
  return HEADINGS.at(Math.floor(degrees / 60) % HEADINGS.length) ?? 'NE';
}

function extentOf(map: SystemMap) {
  const [xs, ys] = [map.map(({ x }) => x), map.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, steps: Math.max(...xs) - left + 2, rows: Math.max(...ys) - top + 1 };
}

const swellOf = (crowd: number) => CROWDS.find(({ over }) => crowd > over) ?? { down: 1, across: 1 };

/** Shares out a length by weight, and tells where each share starts. */
function ruler(weights: readonly number[], each: number): (index: number) => number {
  return (index) => (sum(weights.slice(0, index)) / sum(weights)) * weights.length * each;
}

/** A grid has six neighbours, so it is drawn as a hexagon. Its points, at `apex`, fit between those of the next rows. */
function hexagonRound({ at, width, height }: Pick<Zone, 'at' | 'width' | 'height'>, apex: number): Point[] {
  const shoulder = (height + GAP.down - GAP.across - POINT) / 2;
  const side = (sign: number) => [
    { x: apex, y: at.y - sign * (shoulder + POINT) },
    { x: at.x + (sign * width) / 2, y: at.y - sign * shoulder },
    { x: at.x + (sign * width) / 2, y: at.y + sign * shoulder },
  ];
  return [...side(1), ...side(-1)];
}

/** Deep space, the grids row by row, then the surface beside any `decks` being fought over. The whole never changes size. */
export function battleSites(
  map: SystemMap,
  crowdIn: (site: string) => number,
  decks: readonly { id: string; name: string }[] = [],
): Site[] {
  const { left, top, steps, rows } = extentOf(map);
  const worst = (grids: SystemMap) => swellOf(Math.max(0, ...grids.map(({ name }) => crowdIn(name))));
  // Deep space and the surface are wide, and so hold more before they swell.
  const band = (...crowds: number[]) => swellOf(Math.max(...crowds)).down;
  const across = ruler(
    sequence(steps, left).map((step) => worst(map.filter(({ x }) => x === step || x === step - 1)).across),
    STEP,
  );
  const down = ruler(
    [
      band(crowdIn(DEEP_SPACE) / (steps / 2)),
      ...sequence(rows, top).map((row) => worst(map.filter(({ y }) => y === row)).down),
      band(crowdIn(SURFACE) / (decks.length > 0 ? 2 : 3), ...decks.map(({ id }) => crowdIn(id))),
    ],
    ROW_HEIGHT,
  );
  const box = (row: number, from: number, to: number) => {
    const height = down(row + 1) - down(row) - GAP.down;
    return { at: { x: (from + to) / 2, y: down(row) + height / 2 }, width: to - from - GAP.across, height };
  };
  const width = steps * STEP;
  const ground = width * GROUND_SHARE;
  const deckAt = (index: number) => index * Math.min(DECK_WIDTH, ground / (decks.length + 1));
  const grids = map.map(({ name, x, y, role }): Site => {
    const place = box(y - top + 1, across(x - left), across(x - left + 2));
    const outline = hexagonRound(place, across(x - left + 1));
    return { id: name, name, note: role && NOTES[role], tone: role && TONES[role], outline, ...place };
  });
  const surface = box(rows + 1, Math.max(width - ground, deckAt(decks.length)), ground);
  const lowered = <Box extends { at: Point }>(one: Box) => ({ ...one, at: { x: one.at.x, y: one.at.y + AIR } });
  return [
    {
      id: DEEP_SPACE,
      name: DEEP_SPACE,
      note: 'deep space: no attacks',
      tone: 'plain',
      isOpen: true,
      ...box(0, 0, width),
    },
    ...grids,
    { id: SURFACE, name: SURFACE, tone: 'good', isOpen: true, ...lowered(surface) },
    ...decks.map(
      (deck, index): Site => ({ ...deck, tone: 'danger', ...lowered(box(rows + 1, deckAt(index), deckAt(index + 1))) }),
    ),
  ];
}

/** The planet rises under the surface, with an orbit through its grid, and the system's rim runs along deep space. */
export function battleBoard(map: SystemMap, zones: Site[]): Board {
  const [space, surface] = [siteNamed(zones, DEEP_SPACE), siteNamed(zones, SURFACE)];
  const horizon = surface.at.y - surface.height / 2 - AIR * 0.7;
  const radius = space.width * PLANET_RADIUS;
  const at = { x: space.at.x, y: horizon + radius };
  const orbit = zones.find(({ id }) => id === map.find(({ role }) => role === 'orbit')?.name);
  const rim = { at: { x: at.x, y: space.at.y + space.height / 2 + radius * 9 }, radius: radius * 9 + 0.2 };
  return {
    kind: 'zones',
    zones,
    sky: {
      planet: { at, radius },
      suns: [{ at: { x: space.width * 0.03, y: horizon - 3 }, radius: 1.1 }],
      orbits: [rim, ...(orbit ? [{ at, radius: distance(at, orbit.at) }] : [])],
    },
  };
}

const SYSTEM = { width: 14, height: 9, gap: 1.6 };
const ORBITS = [1.6, 2.9, 4.3];
const ROUND = 48;

export function systemSites(systems: readonly { id: string; name: string }[]): Site[] {
  const columns = Math.ceil(Math.sqrt(systems.length));
  return systems.map(({ id, name }, index) => {
    const at = {
      x: (index % columns) * (SYSTEM.width + SYSTEM.gap),
      y: Math.floor(index / columns) * (SYSTEM.height + SYSTEM.gap),
    };
    const outline = sequence(ROUND).map((step) => {
      const { x, y } = ahead({ x: 0, y: 0 }, (step * 360) / ROUND, 1);
      const bulge = (value: number, length: number) => Math.sign(value) * Math.abs(value) ** 0.7 * (length / 2 + 0.4);
      return { x: at.x + bulge(x, SYSTEM.width), y: at.y + bulge(y, SYSTEM.height) };
    });
    return { id, name, at, outline, width: SYSTEM.width, height: SYSTEM.height };
  });
}

/** Each system has a sun and its orbits. */
export function starBoard(zones: Site[]): Board {
  const suns = zones.map(({ at }) => ({ at, radius: 0.45 }));
  return {
    kind: 'zones',
    zones,
    sky: { suns, orbits: suns.flatMap(({ at }) => ORBITS.map((radius) => ({ at, radius }))) },
  };
}

export function siteNamed(sites: readonly Site[], id: Place): Site {
  return required(
    sites.find((site) => site.id === id),
    `zone "${id}"`,
  );
}

export function siteAt(sites: readonly Site[], at: Point): Site | undefined {
  const zone = zoneAt(sites, at);
  return sites.find((site) => site === zone);
}

export function nearestSite(sites: readonly Site[], at: Point): Site {
  return required(siteAt(sites, at) ?? lowestBy(sites, (site) => distance(site.at, at))[0], 'zone');
}

/** The map coordinates that a grid under a point has, or would have. */
export function latticeAt(map: SystemMap, sites: readonly Site[], at: Point): Point {
  const gridOf = (site?: Site) => map.find(({ name }) => name === site?.id);
  const under = gridOf(siteAt(sites, at));
  if (under) return under;
  const { left, top, rows } = extentOf(map);
  const [level] = lowestBy(sites, (site) => Math.abs(site.at.y - at.y));
  const y = gridOf(level)?.y ?? (level?.id === DEEP_SPACE ? top - 1 : top + rows);
  const parity = (sum(map.slice(0, 1).map((grid) => grid.x + grid.y)) + y) % 2;
  return { x: Math.round((left + at.x / STEP - 1 - parity) / 2) * 2 + parity, y };
}
