import type * as z from 'zod';
import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import type { Workshop } from '#kit/workshop';
import { STARTER } from '#kit/workshop';
import { gunsOf } from '#rules/mneme/advice/gunnery';
import { shipOf } from '#rules/mneme/battle';
import { MISSILE, salvoSize } from '#rules/mneme/combat/salvos';
import { thrustOf } from '#rules/mneme/damage/systems';
import type { Design } from '#rules/mneme/design';
import { designSchema, SMALLEST_SHIP_TONS } from '#rules/mneme/design';
import { WEAPON_NAMES } from '#rules/mneme/names';
import { pointsOf, type scenarioSchema, USUAL_MAP } from '#rules/mneme/scenario/scenario';
import { tablesSchema } from '#rules/mneme/tables';
import type { Mneme } from '#rules/mneme/types';
import { capitalised } from '#support/words';
import { modelOf } from './models';
import { paper } from './paper';
import { position } from './position';
import { printed } from './printed';
import { facingOf, nearestHex } from './referee';
import { gunRings, rings } from './rings';

type Draft = z.input<typeof scenarioSchema>;
type Unit = Draft['sides'][number]['ships'][number];

export const workshop: Workshop<Mneme, Draft, Unit> = {
  designSchema,
  printed,
  tablesSchema,
  unitsField: 'ships',
  pointsOf,
  modelOf,
  groupOf: ({ tons }: Design) => (tons < SMALLEST_SHIP_TONS ? 'small craft' : 'ships'),
  forceOf: ({ tons, holdTons }: Design) => (tons < SMALLEST_SHIP_TONS || holdTons > tons / 4 ? undefined : 'navy'),
  sizes: [1, 2, 4],
  paper,
  position,
  starter: (design) => ({
    ...STARTER.heading,
    ruleset: 'mneme',
    turnLimit: 10,
    map: { columns: 30, rows: 20 },
    sides: [
      { ...STARTER.blue, ships: [{ id: 'blue-1', design, hex: '0910', heading: 'C' }] },
      { ...STARTER.orange, ships: [{ id: 'orange-1', design: 'raider', hex: '2110', heading: 'F' }] },
    ],
  }),
  newUnit: (id, design) => ({ id, design: design.id }),
  placed: ({ aboard: _, ...unit }, { at, heading }, { map = USUAL_MAP }) => ({
    ...unit,
    hex: makeHexNumber(nearestHex(map, at)),
    heading: FACING_LETTERS[facingOf(heading)],
  }),
  brushes: [],
  reach({ open: battle }, piece) {
    const ship = shipOf(battle, piece);
    const thrust = thrustOf(battle, ship);
    const flight = [1, 2].map((rounds) => ({ upTo: rounds * MISSILE.speed - 1, label: `round ${rounds}` }));
    return [
      ...gunsOf(ship).map((gun) => ({
        label: capitalised(WEAPON_NAMES[gun]),
        overlays: gunRings(battle, ship.hex, gun, 0),
      })),
      ...(salvoSize(battle, ship) > 0 ? [{ label: 'Missiles', overlays: rings(ship.hex, flight, 0) }] : []),
      { label: `Thrust ${thrust}`, overlays: rings(ship.hex, [{ upTo: thrust, label: 'Thrust' }], 0) },
    ];
  },
};
