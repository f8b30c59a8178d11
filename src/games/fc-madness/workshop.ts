import type * as z from 'zod';
import { DEGREES_PER_FACING, FACING_LETTERS, hexAt, makeHexNumber } from '#geometry/hex';
import type { Brush, Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import { designOf, shipOf } from '#rules/fc-madness/battle';
import type { Design } from '#rules/fc-madness/design';
import { designSchema, mountName } from '#rules/fc-madness/design';
import type { scenarioSchema } from '#rules/fc-madness/scenario/scenario';
import { pointsOf } from '#rules/fc-madness/scenario/scenario';
import { TERRAINS } from '#rules/fc-madness/state';
import { tablesSchema } from '#rules/fc-madness/tables';
import type { Fc } from '#rules/fc-madness/types';
import { groupBy } from '#support/lists';
import { capitalised } from '#support/words';
import { modelOf } from './models';
import { arcOverlays } from './overlays';
import { paper } from './paper';
import { position } from './position';
import { printed } from './printed';

type Draft = z.input<typeof scenarioSchema>;
type Ship = Draft['sides'][number]['ships'][number];

const brushes = TERRAINS.map(
  (kind): Brush<Draft> => ({
    name: capitalised(kind),
    paint(draft, at) {
      const hex = makeHexNumber(hexAt(at));
      const terrain = draft.terrain ?? [];
      const others = terrain.filter((each) => each.kind !== kind || Number(each.hex) !== Number(hex));
      return { ...draft, terrain: others.length < terrain.length ? others : [...terrain, { kind, hex }] };
    },
  }),
);

export const workshop: Workshop<Fc, Draft, Ship> = {
  designSchema,
  printed,
  tablesSchema,
  unitsField: 'ships',
  pointsOf,
  modelOf: (design: Design) => modelOf(design).model,
  groupOf: ({ fleet }: Design) => fleet,
  forceOf: ({ fleet, hull }: Design) => (['freighter', 'base', 'shuttle'].includes(hull) ? undefined : fleet),
  sizes: [1, 3, 6],
  paper,
  position,
  starter: (design) => ({
    ...STARTER.heading,
    ruleset: 'fc-madness',
    turnLimit: 10,
    sides: [
      { ...STARTER.blue, ships: [{ id: 'blue-1', name: 'Blue 1', design, hex: '1420', facing: 'A' }] },
      {
        ...STARTER.orange,
        ships: [{ id: 'orange-1', name: 'Orange 1', design: 'talon-cruiser', hex: '2810', facing: 'E' }],
      },
    ],
  }),
  // fc-madness/photons: as in the shipped scenarios, or a picked ship would be a turn behind those beside it.
  newUnit: (id, { id: design, name }) => ({ id, name, design, hex: '0101', facing: 'A', preloaded: true }),
  placed: (ship, { at, heading }) => ({
    ...ship,
    hex: makeHexNumber(hexAt(at)),
    facing: FACING_LETTERS[Math.round(heading / DEGREES_PER_FACING) % FACING_LETTERS.length] ?? 'A',
  }),
  brushes,
  reach({ open: battle }, piece) {
    const ship = shipOf(battle, piece);
    return groupBy(designOf(battle, ship).weapons, ({ arc }) => arc.join('+')).map((mounts) => {
      const arc = mounts[0]?.arc ?? [];
      return {
        label: `${arc.join('+')}: ${mounts.map(mountName).join(', ')}`,
        overlays: arcOverlays(battle, ship, arc),
      };
    });
  },
};
