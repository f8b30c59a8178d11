import type * as z from 'zod';
import type { Point } from '#geometry/point';
import type { Brush, Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import type { Design } from '#rules/flashpoint/design';
import { designSchema, isCapitalKind, isGroundKind } from '#rules/flashpoint/design';
import { DEEP_SPACE, type Grid, LARGEST_MAP, rangeBetween, SURFACE } from '#rules/flashpoint/map';
import { scenarioSchema } from '#rules/flashpoint/scenario/checks';
import { pointsOf } from '#rules/flashpoint/scenario/schema';
import { scenarioReader } from '#rules/flashpoint/scenario/set-up';
import { SHIPPED_DESIGNS, SHIPPED_MAP } from '#rules/flashpoint/shipped';
import { tablesSchema } from '#rules/flashpoint/tables';
import type { Flashpoint } from '#rules/flashpoint/types';
import { designOf, isVessel } from '#rules/flashpoint/war';
import { columnLetters } from '#scene/cells';
import { battleSites, headingAt, latticeAt, nearestSite, type Site, siteAt, siteNamed, systemSites } from './layout';
import { modelOf } from './models';
import { paper } from './paper';
import { position } from './position';
import { printed } from './printed';
import { sitesOf } from './standings';
import { WEAPON_NAMES } from './words';

type Draft = z.input<typeof scenarioSchema>;
type Unit = Draft['sides'][number]['units'][number];

const mapOf = (draft: Draft): Grid[] => draft.map ?? SHIPPED_MAP;

/** The board as the workshop shows it or, while the draft has a mistake, as it would be if empty. */
function sitesIn(draft: Draft): Site[] {
  const { data } = scenarioSchema.safeParse(draft);
  if (data) return sitesOf(scenarioReader.setUp(data).game.open);
  return draft.systems?.length ? systemSites(draft.systems) : battleSites(mapOf(draft), () => 0);
}

function freeName(map: readonly Grid[], row: number): string {
  const letter = map.find(({ y }) => y === row)?.name.replace(/\d+$/, '') ?? columnLetters(row);
  let number = 1;
  while (map.some(({ name }) => name === `${letter}${number}`)) number++;
  return `${letter}${number}`;
}

/** A click on a grid takes it away. A click beside a row, or on the surface, adds one. */
function toggleGrid(map: Grid[], sites: Site[], at: Point): Grid[] {
  const { x, y } = latticeAt(map, sites, at);
  const others = map.filter((grid) => grid.x !== x || grid.y !== y);
  if (others.length < map.length) return others.length > 0 ? others : map;
  if (y < 0 || y > LARGEST_MAP.y || x > LARGEST_MAP.x) return map;
  const grown = [...map, { name: freeName(map, y), x, y }];
  return x < 0 ? grown.map((grid) => ({ ...grid, x: grid.x - x })) : grown;
}

function mapBrush(name: string, change: (map: Grid[], sites: Site[], at: Point) => Grid[]): Brush<Draft> {
  // A campaign shows its systems, and not the map that they share.
  return {
    name,
    paint: (draft, at) => (draft.systems?.length ? draft : { ...draft, map: change(mapOf(draft), sitesIn(draft), at) }),
  };
}

function roleBrush(name: string, painted: NonNullable<Grid['role']>): Brush<Draft> {
  const repaintGrid = ({ role, ...grid }: Grid, isPicked: boolean): Grid => {
    if (painted === 'orbit' && role === 'orbit' && !isPicked) return { ...grid, role: 'home' };
    const next = !isPicked ? role : role === painted && painted !== 'orbit' ? undefined : painted;
    return next ? { ...grid, role: next } : grid;
  };
  return {
    ...mapBrush(name, (map, sites, at) => {
      const picked = map.find((grid) => grid.name === siteAt(sites, at)?.id);
      return picked ? map.map((grid) => repaintGrid(grid, grid === picked)) : map;
    }),
    marks: (draft) =>
      sitesIn(draft).flatMap(({ id, at }) =>
        mapOf(draft).some((grid) => grid.name === id && grid.role === painted) ? [at] : [],
      ),
  };
}

const STARTER_GRID = 'B3';
/** Small craft and troops cannot make a side without a capital ship. */
const STARTER_ESCORT = 'blue-2';

export const workshop: Workshop<Flashpoint, Draft, Unit> = {
  designSchema,
  printed,
  tablesSchema,
  unitsField: 'units',
  pointsOf,
  modelOf,
  groupOf: ({ kind }: Design) => kind,
  forceOf: ({ kind }: Design) => (isCapitalKind(kind) ? 'navy' : undefined),
  sizes: [2, 3, 5],
  paper,
  position,
  starter: (design) => ({
    ...STARTER.heading,
    ruleset: 'flashpoint',
    turnLimit: 12,
    start: { round: 1 },
    sides: [
      {
        ...STARTER.blue,
        units: [
          { id: 'blue-1', design },
          { id: STARTER_ESCORT, design: 'frigate', grid: STARTER_GRID },
        ],
      },
      { ...STARTER.orange, units: [{ id: 'orange-1', design: 'frigate', grid: 'H2' }] },
    ],
  }),
  alone({ open: war, secrets }) {
    const { [STARTER_ESCORT]: _, ...units } = war.units;
    return { open: { ...war, units }, secrets };
  },
  newUnit: (id, design) => ({ id, design: design.id }),

  placed({ aboard: _, ...unit }, { at, heading }, draft) {
    const { id } = nearestSite(sitesIn(draft), at);
    if (draft.systems?.length) return { ...unit, system: id };
    const kind = [...(draft.designs ?? []), ...SHIPPED_DESIGNS].find((design) => design.id === unit.design)?.kind;
    return { ...unit, grid: kind && isGroundKind(kind) ? SURFACE : id, heading: headingAt(heading) };
  },

  brushes: [
    mapBrush('Grid', toggleGrid),
    roleBrush('Edge of deep space', 'edge'),
    roleBrush('Home grid', 'home'),
    roleBrush('Orbit', 'orbit'),
  ],

  reach({ open: war }, piece) {
    const unit = war.units[piece];
    if (!unit || !war.battle) return [];
    const sites = sitesOf(war);
    // Nothing fires from deep space, so its reach is shown from the middle of the map.
    const from =
      unit.place === DEEP_SPACE ? (war.map.find(({ name }) => name === STARTER_GRID) ?? war.map[0])?.name : unit.place;
    return designOf(war, unit).weapons.map(({ type, damage, range }) => {
      const grids = war.map
        .filter(({ name }) => rangeBetween(war.map, from ?? null, name) <= range)
        .map(({ name }) => name);
      const cells = (isVessel(war, unit) ? grids : [SURFACE]).map((place) => siteNamed(sites, place).at);
      return {
        label: `${WEAPON_NAMES[type]} ${damage}, range ${range}`,
        overlays: [{ kind: 'cells', cells, tone: 0, strength: 0.9 }],
      };
    });
  },
};
