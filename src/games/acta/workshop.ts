import type * as z from 'zod';
import { isInDisc, roundHeading } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { Brush, Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import { shipOf, systemsOf } from '#rules/acta/battle';
import type { Design } from '#rules/acta/design';
import { designSchema, pointsOf } from '#rules/acta/design';
import { isForHire } from '#rules/acta/fleets/picking';
import type { scenarioSchema } from '#rules/acta/scenario/scenario';
import { SHIPPED_TABLES } from '#rules/acta/shipped';
import type { Feature } from '#rules/acta/state';
import { tablesSchema } from '#rules/acta/tables';
import type { Acta } from '#rules/acta/types';
import { capitalised } from '#support/words';
import { arcOverlays } from './arcs';
import { modelOf } from './models';
import { paper } from './paper';
import { position } from './position';
import { printed } from './printed';

type Draft = z.input<typeof scenarioSchema>;
type Unit = Draft['sides'][number]['ships'][number];

const NEW_RADIUS = 3;

const toHalfInch = ({ x, y }: Point): Point => ({ x: Math.round(x * 2) / 2, y: Math.round(y * 2) / 2 });

/** A click lays a disc down, or takes away the one of that kind that it lands on. */
function terrainBrush(kind: Feature['kind']): Brush<Draft> {
  return {
    name: capitalised(kind),
    paint({ terrain = [], ...draft }, at) {
      const kept = terrain.filter((feature) => feature.kind !== kind || !isInDisc(feature, at));
      return {
        ...draft,
        terrain: kept.length < terrain.length ? kept : [...terrain, { kind, at: toHalfInch(at), radius: NEW_RADIUS }],
      };
    },
  };
}

export const workshop: Workshop<Acta, Draft, Unit> = {
  designSchema,
  printed,
  tablesSchema,
  unitsField: 'ships',
  pointsOf,
  modelOf: (design: Design) => modelOf(design).model,
  groupOf: ({ fleet }: Design) => fleet,
  forceOf: ({ fleet, hull }: Design) =>
    ['freighter', 'base'].includes(hull) || isForHire(SHIPPED_TABLES, fleet) ? undefined : fleet,
  sizes: [2, 4, 8],
  picksInPlay: ({ limit }) => limit !== undefined,
  paper,
  position,
  starter: (design) => ({
    ...STARTER.heading,
    ruleset: 'acta',
    turnLimit: 8,
    table: { width: 48, height: 48 },
    sides: [
      { ...STARTER.blue, ships: [{ id: 'blue-1', design, at: { x: 24, y: 38 } }] },
      { ...STARTER.orange, ships: [{ id: 'orange-1', design: 'talon-cruiser', at: { x: 24, y: 10 } }] },
    ],
  }),
  newUnit: (id, design) => ({ id, design: design.id }),
  placed: (unit, { at, heading }) => ({ ...unit, at: toHalfInch(at), heading: roundHeading(heading) }),
  brushes: (['asteroids', 'dust', 'planet'] as const).map(terrainBrush),
  reach({ open: battle }, piece) {
    const ship = shipOf(battle, piece);
    const lines = systemsOf(battle, ship).map((system) => [system.name, arcOverlays(battle, ship, system)] as const);
    return [...new Map(lines)].map(([label, overlays]) => ({ label, overlays }));
  },
};
