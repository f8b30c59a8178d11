import { lowestBy, sequence, sum } from '../../engine/lists';
import { required } from '../../engine/lookup';
import { distance, type Point } from '../../geometry/point';
import { DEEP_SPACE, HEADINGS, type Heading, type Place, SURFACE, type SystemMap } from '../../rules/flashpoint/map';
import { zoneAt } from '../../scene/cells';
import type { Zone } from '../../scene/scene';

/** A zone of the board, and what it stands for: a place, a boarded ship or a star system. */
export interface Site extends Zone {
  id: string;
}

/** From one grid to the next along a row, which is two steps of `x`. */
const PITCH = 6.6;
const ROW_HEIGHT = 3.8;
/** Between rows there is room for the zones' names. */
const GAP = { across: 0.3, down: 0.8 };
/** A row takes more of the board's height once one of its zones holds more than so many. */
const CROWDS = [
  { over: 12, weight: 2.4 },
  { over: 6, weight: 1.7 },
];

const NOTES = { edge: undefined, home: 'home', orbit: 'home, above the planet' };

export const degreesOf = (heading: Heading) => 30 + HEADINGS.indexOf(heading) * 60;

export function headingAt(degrees: number): Heading {
  return HEADINGS.at(Math.floor(degrees / 60) % HEADINGS.length) ?? 'NE';
}

function extentOf(map: SystemMap) {
  const [xs, ys] = [map.map(({ x }) => x), map.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: ((Math.max(...xs) - left) * PITCH) / 2 + PITCH, rows: Math.max(...ys) - top + 1 };
}

/** Deep space, the grids row by row, then the surface beside any `decks` being fought over. The whole never changes size. */
export function battleSites(
  map: SystemMap,
  crowdIn: (site: string) => number,
  decks: readonly { id: string; name: string }[] = [],
): Site[] {
  const { left, top, width, rows } = extentOf(map);
  const band = (id: string, name: string, from: number, span: number, note?: string) => ({
    id,
    name,
    note,
    x: from + span / 2,
    span,
  });
  const deckSpan = Math.min(PITCH * 1.4, width / (decks.length + 2));
  const surfaceSpan = width - deckSpan * decks.length;
  const bands = [
    [band(DEEP_SPACE, DEEP_SPACE, 0, width, 'deep space: no attacks')],
    ...sequence(rows, top).map((row) =>
      map
        .filter(({ y }) => y === row)
        .map(({ name, x, role }) => band(name, name, ((x - left) * PITCH) / 2, PITCH, role && NOTES[role])),
    ),
    [
      band(SURFACE, SURFACE, 0, surfaceSpan),
      ...decks.map(({ id, name }, index) => band(id, name, surfaceSpan + index * deckSpan, deckSpan)),
    ],
  ];
  const weights = bands.map((row) => {
    const crowd = Math.max(0, ...row.map(({ id, span }) => (crowdIn(id) * PITCH) / span));
    return CROWDS.find(({ over }) => crowd > over)?.weight ?? 1;
  });
  const unit = (ROW_HEIGHT * bands.length) / sum(weights);
  return bands.flatMap((row, index) => {
    const height = unit * (weights[index] ?? 1) - GAP.down;
    const y = unit * sum(weights.slice(0, index)) + height / 2;
    return row.map(({ x, span, ...site }) => ({ ...site, at: { x, y }, width: span - GAP.across, height }));
  });
}

const SYSTEM = { width: 14, height: 9, gap: 1.6 };

export function systemSites(systems: readonly { id: string; name: string }[]): Site[] {
  const columns = Math.ceil(Math.sqrt(systems.length));
  return systems.map(({ id, name }, index) => {
    const at = {
      x: (index % columns) * (SYSTEM.width + SYSTEM.gap),
      y: Math.floor(index / columns) * (SYSTEM.height + SYSTEM.gap),
    };
    return { id, name, at, width: SYSTEM.width, height: SYSTEM.height };
  });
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
  const { left, top, rows } = extentOf(map);
  const { id } = nearestSite(sites, at);
  const y = id === SURFACE ? top + rows : (map.find(({ name }) => name === id)?.y ?? top - 1);
  const parity = (sum(map.slice(0, 1).map((grid) => grid.x + grid.y)) + y) % 2;
  const across = left + (at.x - PITCH / 2) / (PITCH / 2);
  return { x: Math.round((across - parity) / 2) * 2 + parity, y };
}
