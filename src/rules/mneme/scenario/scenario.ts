import * as z from 'zod';
import { scenarioFields, sideFields } from '#engine/scenario';
import { idSchema } from '#engine/schemas';
import { FACING_LETTERS, isOnMap, parseHexNumber } from '#geometry/hex';
import { type Complain, under } from '#rules/shared/complaints';
import { goalsSchema, hexNumberSchema, isLate } from '#rules/shared/missions/scenario';
import {
  checkNamed,
  designFinder,
  limitSchema,
  recordFields,
  turnSchema,
  twoSidesSchema,
  unitFields,
  withChecks,
} from '#rules/shared/scenario';
import { withId } from '#support/lists';
import { type Design, designSchema, roleSchema, SMALLEST_SHIP_TONS } from '../design';
import { SHIPPED_DESIGNS } from '../shipped';
import { LARGEST_MAP } from '../space';
import { fateSchema, MORALES } from '../state';
import { tablesSchema } from '../tables';
import { crewOf, FULL_TANK, systemsOf } from './new-ship';
import { placeFields, salvoSpec, underWayFields } from './under-way';

const left = z.int().min(0).max(9999);

const damageSpec = z
  .array(z.strictObject({ system: z.string(), points: z.int().min(0) }))
  .max(40)
  .default([]);

const shipSpec = z.strictObject({
  ...unitFields,
  hex: z
    .string()
    .regex(/^\d{4}$/, 'expected a hex number in quotes, such as "0812"')
    .optional(),
  heading: z.enum(FACING_LETTERS).default('A'),
  /** The carrier that it starts in, instead of a hex. */
  aboard: idSchema.optional(),
  /** Takes the place of the roll. */
  initiative: z.int().min(-20).max(40).optional(),
  morale: z.enum(MORALES).default('indifferent'),
  damage: damageSpec,
  wounds: z.partialRecord(roleSchema, left).default({}),
  /** What is left of each; `fuel` is in per cent. */
  ...{
    missiles: left.optional(),
    sand: left.optional(),
    spares: left.optional(),
    fuel: left.max(FULL_TANK).optional(),
  },
  ...underWayFields,
});

const sideSpec = z.strictObject({
  ...sideFields,
  ships: z.array(shipSpec).max(20),
  goals: goalsSchema('hex', hexNumberSchema),
  ...recordFields(fateSchema.options, { ...placeFields, damage: damageSpec }),
});
export const USUAL_MAP = { columns: 40, rows: 30 };
const mapSide = z.int().min(4).max(LARGEST_MAP);

const unchecked = z.strictObject({
  ...scenarioFields,
  limit: limitSchema,
  start: z.strictObject({ round: turnSchema }).optional(),
  map: z.strictObject({ columns: mapSide, rows: mapSide }).default(USUAL_MAP),
  /** The ship that wins the game for its side by lasting to the limit. */
  convoy: idSchema.optional(),
  houseRules: z
    .strictObject({
      mixedSkills: z.boolean().default(false),
      fullRepairCost: z.boolean().default(false),
      sandAtAnyRange: z.boolean().default(false),
      bareGunnerDm: z.boolean().default(false),
      randomMorale: z.boolean().default(false),
    })
    .prefault({}),
  /** The scenario's own designs, which take the place of shipped ones with the same id. */
  designs: z.array(designSchema).default([]),
  tables: tablesSchema.partial().default({}),
  sides: twoSidesSchema(sideSpec),
  /** In flight. */
  salvos: z.array(salvoSpec).default([]),
});

export type MnemeScenario = z.output<typeof unchecked>;
export type ShipSpec = z.output<typeof shipSpec>;
type SideSpec = z.output<typeof sideSpec>;

export const findDesign = designFinder(SHIPPED_DESIGNS);

function checkBerth(scenario: MnemeScenario, side: SideSpec, ship: ShipSpec, design: Design, complain: Complain): void {
  const carrier = side.ships.find(({ id }) => id === ship.aboard);
  const berths = (carrier && findDesign(scenario, carrier.design)?.carries) ?? 0;
  if (ship.hex) complain(['aboard'], 'a craft aboard a carrier has no hex');
  else if (!carrier?.hex) complain(['aboard'], `its side has no ship "${ship.aboard}" on the map`);
  else if (design.tons >= SMALLEST_SHIP_TONS)
    complain(['aboard'], `only a craft under ${SMALLEST_SHIP_TONS} tons can be carried`);
  else if (side.ships.filter(({ aboard }) => aboard === carrier.id).length > berths)
    complain(['aboard'], `"${carrier.id}" carries ${berths} at most`);
}

function checkDamage(damage: ShipSpec['damage'], design: Design, complain: Complain): void {
  const systems = systemsOf(design).map(({ id }) => id);
  const stray = damage.find(({ system }) => !systems.includes(system));
  if (stray) complain(['damage'], `it has no system "${stray.system}"; it has ${systems.join(', ')}`);
}

function checkShip(scenario: MnemeScenario, side: SideSpec, ship: ShipSpec, design: Design, complain: Complain): void {
  const hex = parseHexNumber(ship.hex ?? '');
  if (hex && !isOnMap(scenario.map, hex)) complain(['hex'], `${ship.hex} is off the map`);
  if (!hex && !ship.aboard) complain(['hex'], 'a ship needs a hex, or a carrier to be aboard');
  if (ship.aboard) checkBerth(scenario, side, ship, design, complain);
  checkDamage(ship.damage, design, complain);
  for (const field of ['patchedUntil', 'offUntil'] as const) {
    for (const id of Object.keys(ship[field] ?? {})) checkNamed(systemsOf(design), 'system', complain)(id, field, id);
  }
  for (const role of Object.keys(ship.crew ?? {})) checkStation(design, complain)(role, 'crew', role);
  const enemy = checkEnemy(scenario, side, complain);
  const anyShip = checkNamed(
    scenario.sides.flatMap(({ ships, out }) => [...ships, ...out]),
    'ship',
    complain,
  );
  enemy(ship.lock, 'lock');
  anyShip(ship.stance?.painted, 'stance', 'painted');
  anyShip(ship.stance?.attackRun?.target, 'stance', 'attackRun');
  enemy(ship.condition?.boarding?.from, 'condition', 'boarding');
}

const onTheMap = ({ ships }: SideSpec) => ships.filter((ship) => ship.hex && !isLate(ship));

const checkEnemy = ({ sides }: MnemeScenario, own: SideSpec, complain: Complain) =>
  checkNamed(sides.filter((side) => side !== own).flatMap(onTheMap), 'enemy ship on the map called', complain);

const checkStation = (design: Design, complain: Complain) =>
  checkNamed(
    crewOf(design).map(({ role }) => ({ id: role })),
    'station aboard called',
    complain,
  );

function checkSalvo(scenario: MnemeScenario, salvo: MnemeScenario['salvos'][number], complain: Complain): void {
  const side = scenario.sides.find((each) => withId(onTheMap(each), salvo.owner));
  const design = findDesign(scenario, withId(side?.ships ?? [], salvo.owner)?.design ?? '');
  if (!isOnMap(scenario.map, salvo.hex)) complain(['hex'], 'it is off the map');
  if (design) checkStation(design, complain)(salvo.operator, 'operator');
  if (side) checkEnemy(scenario, side, complain)(salvo.target, 'target');
  else complain(['owner'], `there is no ship on the map called "${salvo.owner}"`);
}

export const pointsOf = ({ tons }: Design) => tons;

export const scenarioSchema = withChecks(unchecked, {
  units: 'ships',
  shipped: SHIPPED_DESIGNS,
  pointsOf,
  unit: checkShip,
  whole(scenario, complain) {
    const { convoy, sides, start, turnLimit, salvos } = scenario;
    if (start && start.round > turnLimit) complain(['start', 'round'], 'is after the turn limit');
    for (const [index, salvo] of salvos.entries()) checkSalvo(scenario, salvo, under(complain, 'salvos', index));
    for (const [side, { out }] of sides.entries()) {
      for (const [index, gone] of out.entries()) {
        const design = findDesign(scenario, gone.design);
        if (design) checkDamage(gone.damage, design, under(complain, 'sides', side, 'out', index));
      }
    }
    const ship = withId(
      sides.flatMap(({ ships }) => ships),
      convoy ?? '',
    );
    if (convoy && !ship) complain(['convoy'], `there is no ship "${convoy}"`);
    if (ship && isLate(ship)) complain(['convoy'], 'the convoy must be there from the start');
  },
});
