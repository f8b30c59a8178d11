import * as z from 'zod';
import { hasRepeats } from '#support/lists';
import { required } from '#support/lookup';

export const DEEP_SPACE = 'X';
export const SURFACE = 'Surface';

/** A grid's name, `DEEP_SPACE` or `SURFACE`. */
export type Place = string;

/** Clockwise. */
export const HEADINGS = ['NE', 'E', 'SE', 'SW', 'W', 'NW'] as const;
export type Heading = (typeof HEADINGS)[number];

const STEPS = { NE: [1, -1], E: [2, 0], SE: [1, 1], SW: [-1, 1], W: [-2, 0], NW: [-1, -1] } as const;

export const LARGEST_MAP = { x: 24, y: 11 };

const gridSchema = z.strictObject({
  name: z.string().trim().min(1).max(20),
  x: z.int().min(0).max(LARGEST_MAP.x),
  y: z.int().min(0).max(LARGEST_MAP.y),
  /** An `edge` touches deep space. The `orbit` is the home grid above the planet. */
  role: z.enum(['edge', 'home', 'orbit']).optional(),
});

export type Grid = z.output<typeof gridSchema>;
export type SystemMap = readonly Grid[];

/** flashpoint/map */
export const mapSchema = z
  .array(gridSchema)
  .max(80)
  .refine((map) => !hasRepeats([DEEP_SPACE, SURFACE, ...map.map(({ name }) => name)]), {
    message: `each grid needs a name of its own, other than ${DEEP_SPACE} and ${SURFACE}`,
  })
  .refine((map) => !hasRepeats(map.map(({ x, y }) => `${x} ${y}`)), 'two grids are in the same place')
  .refine(
    (map) => new Set(map.map(({ x, y }) => (x + y) % 2)).size <= 1,
    'x + y must be odd for every grid, or even for every grid',
  )
  .refine((map) => map.some(({ role }) => role === 'edge'), 'a map needs an edge grid, to touch deep space')
  .refine((map) => map.filter(({ role }) => role === 'orbit').length === 1, 'a map needs exactly one orbit grid');

export function gridNamed(map: SystemMap, place: Place | null): Grid | undefined {
  return map.find(({ name }) => name === place);
}

export function orbitOf(map: SystemMap): Place {
  return required(
    map.find(({ role }) => role === 'orbit'),
    'orbit grid',
  ).name;
}

export function homeGrids(map: SystemMap): Place[] {
  return map.filter(({ role }) => role === 'home' || role === 'orbit').map(({ name }) => name);
}

export function edgeGrids(map: SystemMap): Place[] {
  return map.filter(({ role }) => role === 'edge').map(({ name }) => name);
}

export function placesOf(map: SystemMap): Place[] {
  return [DEEP_SPACE, ...map.map(({ name }) => name), SURFACE];
}

export function gridAhead(map: SystemMap, from: Grid, heading: Heading): Grid | undefined {
  const [across, down] = STEPS[heading];
  return map.find(({ x, y }) => x === from.x + across && y === from.y + down);
}

/** Deep space and the surface are out of range of everything but themselves. */
export function rangeBetween(map: SystemMap, from: Place | null, to: Place | null): number {
  if (from === to) return 0;
  const [one, other] = [gridNamed(map, from), gridNamed(map, to)];
  if (!one || !other) return Number.POSITIVE_INFINITY;
  const [across, down] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  return down + Math.max(0, (across - down) / 2);
}

/** In sixths of a circle, the shorter way round. */
export function turnsBetween(from: Heading, to: Heading): number {
  const apart = Math.abs(HEADINGS.indexOf(from) - HEADINGS.indexOf(to));
  return Math.min(apart, HEADINGS.length - apart);
}
