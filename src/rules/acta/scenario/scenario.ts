import * as z from 'zod';
import { scenarioFields, sideFields } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { gap } from '#geometry/inches';
import { type Complain, under } from '#rules/shared/complaints';
import { goalsSchema, isLate } from '#rules/shared/missions/scenario';
import {
  checkNamed,
  limitFields,
  recordFields,
  turnSchema,
  twoSidesSchema,
  unitFields,
  withChecks,
} from '#rules/shared/scenario';
import { withId } from '#support/lists';
import { entryOf } from '#support/lookup';
import { isOnTable } from '../battle';
import { CLOSE_REACH } from '../close-quarters/tractors';
import { type Design, designSchema, MOST_DICE, MOST_LINES, TRAITS } from '../design';
import { USUAL_CREW } from '../fleets/new-ship';
import { refuseFleet } from '../fleets/picking';
import { isIn } from '../movement/terrain';
import { headingSchema, inchesSchema, LARGEST_TABLE, pointSchema } from '../schemas';
import { MOST_CARRIED } from '../sheet-fields';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '../shipped';
import { LOCATIONS, type Tables, TOP_LEVEL, tablesSchema, upTo } from '../tables';

const MOST_SHIPS = 24;
const tableSide = z.int().min(12).max(LARGEST_TABLE);
const length = inchesSchema.positive();

/** A weapon line or a trait. With the critical that took it, it comes back when that is repaired. */
const lossSpec = z
  .strictObject({
    line: upTo(MOST_LINES).optional(),
    trait: z.enum(TRAITS).optional(),
    location: z.enum(LOCATIONS).optional(),
    level: upTo(TOP_LEVEL).default(1),
  })
  .refine(({ line, trait }) => (line === undefined) !== (trait === undefined), 'give either a line or a trait');

const shipSpec = z.strictObject({
  ...unitFields,
  /** Without it, the ship is lined up in its side's zone, and its side deploys. */
  at: pointSchema.optional(),
  heading: headingSchema.optional(),
  crew: z.int().min(2).max(6).default(USUAL_CREW),
  cloaked: z.boolean().default(false),
  /** What is left, for a ship that starts damaged. */
  hull: z.int().min(1).optional(),
  shields: upTo(200).optional(),
  criticals: z.partialRecord(z.enum(LOCATIONS), upTo(TOP_LEVEL)).default({}),
  marines: upTo(MOST_CARRIED).optional(),
  shuttles: upTo(MOST_CARRIED).optional(),
  knockedOut: z
    .array(lossSpec)
    .max(MOST_LINES + TRAITS.length)
    .default([]),
  /** Weapon lines that start empty, counting from 0. */
  unloaded: z.array(upTo(MOST_LINES)).max(MOST_LINES).default([]),
  /** What is left of its ADD rating, and of the dice of a drone rack. */
  antiDrone: upTo(12).optional(),
  racks: z.array(z.strictObject({ line: upTo(MOST_LINES), dice: upTo(MOST_DICE) })).default([]),
  /** The ship in its tractor beam. */
  holding: idSchema.optional(),
});

const shuttleSpec = z.strictObject({
  name: nameSchema.default('Shuttle'),
  seat: idSchema.optional(),
  at: pointSchema,
  heading: headingSchema.default(0),
  suicide: z.boolean().default(false),
  marines: upTo(1).default(0),
});

const sideSpec = z.strictObject({
  ...sideFields,
  /** Within 6″ of a long edge unless given: the first side has the bottom one. */
  zone: z.strictObject({ at: pointSchema, width: length, height: length }).optional(),
  heading: headingSchema.optional(),
  ships: z.array(shipSpec).max(MOST_SHIPS),
  goals: goalsSchema('at', pointSchema),
  /** Its shuttles. */
  inFlight: z.array(shuttleSpec).default([]),
  /** A `burning` wreck blows up at the end of the first turn that is played. */
  ...recordFields(['hulk', 'burning', 'destroyed', 'withdrawn'], {
    at: z.strictObject({ x: z.number(), y: z.number() }),
    heading: headingSchema.default(0),
  }),
});

const unchecked = z.strictObject({
  ...scenarioFields,
  start: z.strictObject({ turn: turnSchema }).optional(),
  table: z.strictObject({ width: tableSide, height: tableSide }).default({ width: 72, height: 48 }),
  terrain: z
    .array(
      z.strictObject({
        kind: z.enum(['asteroids', 'dust', 'planet']),
        at: pointSchema,
        radius: length,
        density: z.int().min(6).max(10).default(8),
      }),
    )
    .max(40)
    .default([]),
  /** With a limit the players pick their fleets, and each side's `ships` are what they are offered first. */
  limit: z.strictObject({ ...limitFields, ships: z.int().min(1).max(MOST_SHIPS).default(MOST_SHIPS) }).optional(),
  houseRules: z
    .strictObject({ longSeekers: z.boolean().default(false), droneLimit: z.boolean().default(false) })
    .prefault({}),
  /** These take the place of shipped designs with the same id. */
  designs: z.array(designSchema).default([]),
  /** Fleets and weapons are added to the shipped ones; any other table is replaced whole. */
  tables: tablesSchema.partial().default({}),
  sides: twoSidesSchema(sideSpec),
});

export type ActaScenario = z.output<typeof unchecked>;
export type SideSpec = z.output<typeof sideSpec>;
export type ShipSpec = z.output<typeof shipSpec>;

export function tablesOf({ tables }: ActaScenario): Tables {
  const [fleets, weapons] = [
    { ...SHIPPED_TABLES.fleets, ...tables.fleets },
    { ...SHIPPED_TABLES.weapons, ...tables.weapons },
  ];
  return { ...SHIPPED_TABLES, ...tables, fleets, weapons };
}

export function designsOf({ designs }: ActaScenario): Record<string, Design> {
  return Object.fromEntries([...SHIPPED_DESIGNS, ...designs].map((design) => [design.id, design]));
}

function checkDesign({ weapons }: Tables, design: Design, complain: Complain): void {
  for (const [index, { weapon }] of design.weapons.entries()) {
    if (!entryOf(weapons, weapon))
      complain(
        ['weapons', index, 'weapon'],
        `there is no weapon "${weapon}"; there are ${Object.keys(weapons).join(', ')}`,
      );
  }
  if (design.weapons.filter(({ weapon }) => entryOf(weapons, weapon)?.combined).length > 1)
    complain(['weapons'], 'all of a ship’s combined racks are one line');
}

function checkHold({ sides }: ActaScenario, ship: ShipSpec, id: string, design: Design, complain: Complain): void {
  const others = sides.flatMap(({ ships }) => ships).filter((other) => other !== ship && !isLate(other));
  const at = withId(others, id)?.at;
  if (design.tractors === 0) complain(['holding'], `the ${design.name} has no tractor beam`);
  else if (!ship.at || !at || gap(ship.at, at) > CLOSE_REACH)
    complain(['holding'], `there is no ship "${id}" within ${CLOSE_REACH}″`);
}

function checkShip(scenario: ActaScenario, _side: SideSpec, ship: ShipSpec, design: Design, complain: Complain): void {
  if (ship.at && !isOnTable(scenario, ship.at)) complain(['at'], 'that is off the table');
  if (ship.at && isIn(scenario, 'planet', ship.at)) complain(['at'], 'that is inside a planet');
  if ((ship.antiDrone ?? 0) > design.antiDrone)
    complain(['antiDrone'], `the ${design.name} has only ${design.antiDrone}`);
  if (ship.racks.some(({ line, dice }) => dice > (design.weapons[line]?.dice ?? -1)))
    complain(['racks'], 'expected lines that it has, with no more dice than its design');
  if (ship.holding) checkHold(scenario, ship, ship.holding, design, complain);
  if (ship.cloaked && !design.traits.includes('cloak')) complain(['cloaked'], `the ${design.name} has no cloak`);
  else if ((ship.hull ?? 0) > design.damage) complain(['hull'], `the ${design.name} has only ${design.damage}`);
  else if (
    ship.unloaded.some((line) => !entryOf(tablesOf(scenario).weapons, design.weapons[line]?.weapon ?? '')?.reload)
  )
    complain(['unloaded'], 'expected lines whose weapons must be reloaded');
}

function checkSide(scenario: ActaScenario, side: SideSpec, complain: Complain): void {
  const { zone, ships } = side;
  const { limit } = scenario;
  const corners = zone ? [zone.at, { x: zone.at.x + zone.width, y: zone.at.y + zone.height }] : [];
  if (corners.some((corner) => !isOnTable(scenario, corner))) complain(['zone'], 'it reaches off the table');
  for (const [index, { at, seat }] of side.inFlight.entries()) {
    if (!isOnTable(scenario, at)) complain(['inFlight', index, 'at'], 'that is off the table');
    checkNamed(side.seats ?? [side], 'seat', complain)(seat, 'inFlight', index, 'seat');
  }
  const yard = limit && { designs: designsOf(scenario), tables: tablesOf(scenario), limit };
  const overLimit =
    yard &&
    refuseFleet(
      yard,
      ships.map(({ design }) => design),
    );
  const isScripted =
    ships.some(isLate) ||
    scenario.sides.some(({ goals }) => goals.some(({ units }) => units?.some((id) => withId(ships, id))));
  if (limit && isScripted)
    complain(['ships'], 'with a limit its player picks the fleet, so no ship can arrive later or be named by a goal');
  if (overLimit) complain(['ships'], overLimit.reason);
}

export const scenarioSchema = withChecks(unchecked, {
  units: 'ships',
  shipped: SHIPPED_DESIGNS,
  unit: checkShip,
  whole(scenario, complain) {
    if ((scenario.start?.turn ?? 0) > scenario.turnLimit) complain(['start', 'turn'], 'is after the turn limit');
    for (const [index, design] of scenario.designs.entries())
      checkDesign(tablesOf(scenario), design, under(complain, 'designs', index));
    for (const [index, side] of scenario.sides.entries()) checkSide(scenario, side, under(complain, 'sides', index));
  },
});
