import * as z from 'zod';
import { scenarioFields, sideFields, sidesSchema } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import type { Complain } from '#rules/shared/complaints';
import { under } from '#rules/shared/complaints';
import { goalsSchema, hexNumberSchema, isLate } from '#rules/shared/missions/scenario';
import { checkNamed, designFinder, limitSchema, recordFields, unitFields, withChecks } from '#rules/shared/scenario';
import { unique, withId } from '#support/lists';
import { entryOf } from '#support/lookup';
import { handSchema } from '../cards/deck';
import { boxCount, type Design, designSchema, type Mount, mountName } from '../design';
import { energySchema, halfPointsSchema } from '../energy';
import { gunTypes, hasTable } from '../guns';
import { modesOf } from '../power/loading';
import { enginesSchema, rotationSchema } from '../schemas';
import { SHIPPED_DESIGNS, withShippedTables } from '../shipped';
import { type FiringMode, OFFICERS, TERRAINS } from '../state';
import { SYSTEMS } from '../systems';
import type { Tables } from '../tables';
import { tablesSchema } from '../tables';
import { isHeavy, WEAPONS } from '../weapons';
import { checkInFlight } from './in-flight-checks';
import {
  conditionSpec,
  craftFields,
  facingLetter,
  hexSchema,
  impulseSchema,
  inFlightFields,
  rearmingSpec,
} from './under-way';

const capturedFrom = idSchema.optional();

const shipSpec = z.strictObject({
  ...unitFields,
  name: nameSchema,
  ...craftFields,
  reverse: z.boolean().default(false),
  preloaded: z.boolean().default(false),
  energy: energySchema.optional(),
  overload: halfPointsSchema.optional(),
  shields: z.array(boxCount).length(6).optional(),
  armor: boxCount.optional(),
  lost: z.partialRecord(z.enum(SYSTEMS), boxCount).default({}),
  cards: handSchema.default([]),
  officers: z.array(z.enum(OFFICERS)).default([]),
  /** Squads aboard, by side. By default, its design's own. */
  marines: z.record(idSchema, boxCount).optional(),
  /** The energy in a fully armed suicide shuttle. */
  suicideShuttle: z.int().min(3).max(9).optional(),
  /** Those aboard. By default, its design's. */
  fighters: z.array(idSchema).max(99).optional(),
  rotation: rotationSchema.default(0),
  /** When the scenario starts on an impulse. */
  doubled: enginesSchema.default([]),
  rearming: rearmingSpec,
  condition: conditionSpec.optional(),
  capturedFrom,
});

const MOST_SHIPS_A_SIDE = 120;
const mapSide = z.int().min(2).max(99);

const terrainSpec = z.strictObject({
  kind: z.enum(TERRAINS),
  hex: hexSchema,
  radius: z.int().min(0).max(20).default(0),
});

const on = z.boolean().default(true);
const off = z.boolean().default(false);

const unchecked = z.strictObject({
  ...scenarioFields,
  limit: limitSchema,
  map: z.strictObject({ columns: mapSide, rows: mapSide }).default({ columns: 42, rows: 30 }),
  houseRules: z
    .strictObject({
      cards: on,
      bluffPenalty: on,
      splash: on,
      interference: on,
      secondReinforcement: on,
      zeroEnergyTurn: on,
      plasmaModes: on,
      tractorSmoothing: on,
      erratic: on,
      fcCloak: off,
      damconHits: off,
    })
    .prefault({}),
  /** Without an impulse, play begins at the start of the turn. */
  start: z.strictObject({ turn: z.int().min(1).default(1), impulse: impulseSchema.optional() }).prefault({}),
  /** The scenario's own designs, which take the place of shipped ones with the same id. */
  designs: z.array(designSchema).default([]),
  /** Each one given takes the place of the shipped one. */
  tables: tablesSchema.partial().default({}),
  sides: sidesSchema(
    z.strictObject({
      ...sideFields,
      ships: z.array(shipSpec).max(MOST_SHIPS_A_SIDE),
      goals: goalsSchema('hex', hexNumberSchema),
      ...recordFields(['destroyed', 'disengaged', 'removed'], {
        hex: hexSchema,
        facing: facingLetter.default(0),
        capturedFrom,
      }),
      conceded: off,
    }),
  ),
  ...inFlightFields,
  /** Later entries lie on top of earlier ones. */
  terrain: z.array(terrainSpec).default([]),
  /** Something for labs to study. A side that gathers the `needed` information scores the `award`. */
  research: z
    .strictObject({
      name: nameSchema,
      hex: hexSchema,
      needed: z.int().min(1),
      award: z.int().min(0),
      gathered: z.record(idSchema, z.int().min(0)).default({}),
    })
    .optional(),
});

export type FcScenario = z.output<typeof unchecked>;
export type ShipSpec = z.output<typeof shipSpec>;

export const findDesign = designFinder(SHIPPED_DESIGNS);

function objectionToWeapon(
  scenario: FcScenario,
  mount: Mount | undefined,
  mode: FiringMode | undefined,
): string | undefined {
  if (!mount) return 'its design has no such weapon';
  if (!mode || !isHeavy(mount.type)) return undefined;
  // The plasma modes can be switched on at set-up.
  const rules = { tables: withShippedTables(scenario.tables), houseRules: { plasmaModes: true } };
  if (!hasTable(rules.tables, mount.type)) return undefined;
  const modes = modesOf(rules, mount, false);
  return modes.includes(mode) ? undefined : `${mountName(mount)} has no ${mode} mode; it has ${modes.join(', ')}`;
}

function checkWeapons(tables: Tables, mounts: readonly Mount[], complain: Complain): void {
  const known = unique([...gunTypes(tables), ...Object.keys(WEAPONS)]).join(', ');
  for (const [index, { type }] of mounts.entries()) {
    if (!hasTable(tables, type))
      complain(
        ['weapons', index, 'type'],
        `no weapon is called "${type}"; add a table for it, or choose from ${known}`,
      );
  }
}

function checkFighters({ fighters }: Tables, types: readonly string[], { boxes }: Design, complain: Complain): void {
  const unknown = types.find((type) => !entryOf(fighters, type));
  const known = Object.keys(fighters).join(', ');
  if (unknown) complain(['fighters'], `no fighter is called "${unknown}"; add a table for it, or choose from ${known}`);
  if (types.length > boxes.shuttle) complain(['fighters'], `each needs a shuttle box, and it has ${boxes.shuttle}`);
}

export const pointsOf = ({ points }: Design) => points;

export const scenarioSchema = withChecks(unchecked, {
  units: 'ships',
  shipped: SHIPPED_DESIGNS,
  pointsOf,
  unit(scenario, _side, ship, design, complain) {
    if (design.hull === 'shuttle') complain(['design'], 'a shuttle is launched from a ship');
    if (ship.rotation !== 0 && design.hull !== 'base') complain(['rotation'], 'only a base rotates');
    if (ship.doubled.length > 0 && !design.engineDoubling)
      complain(['doubled'], 'its design cannot double its engines');
    checkFighters(withShippedTables(scenario.tables), ship.fighters ?? [], design, complain);
    const { cloak, shuttles = 0, partRepair } = ship.condition ?? {};
    if (cloak && design.cloak === null) complain(['condition', 'cloak'], 'its design has no cloak');
    if (shuttles > design.boxes.shuttle) complain(['condition', 'shuttles'], `it has bays for ${design.boxes.shuttle}`);
    if (partRepair && 'weapon' in partRepair.box)
      checkNamed(design.weapons, 'weapon', complain)(partRepair.box.weapon, 'condition', 'partRepair');
    const ships = scenario.sides.flatMap(({ ships, out }) => [...ships, ...out]);
    for (const id of ship.thisTurn?.boarded ?? []) checkNamed(ships, 'ship', complain)(id, 'thisTurn', 'boarded');
    const isSecretive = ship.cards.length > 0 || Object.values(ship.weapons).some(({ mode }) => mode);
    if (isLate(ship) && isSecretive) complain([], 'a ship that arrives later draws its cards and sets its modes then');
    for (const owner of Object.keys(ship.marines ?? {})) {
      if (!withId(scenario.sides, owner)) complain(['marines', owner], 'there is no such side');
    }
    for (const [weapon, { mode }] of Object.entries(ship.weapons)) {
      const objection = objectionToWeapon(scenario, withId(design.weapons, weapon), mode);
      if (objection) complain(['weapons', weapon], objection);
    }
  },
  whole(scenario, complain) {
    const { start, turnLimit, sides, research, designs, tables: own } = scenario;
    const tables = withShippedTables(own);
    for (const [index, design] of designs.entries()) {
      checkWeapons(tables, design.weapons, under(complain, 'designs', index));
      checkFighters(tables, design.fighters, design, under(complain, 'designs', index));
    }
    for (const [type, { weapons }] of Object.entries(own.fighters ?? {}))
      checkWeapons(tables, weapons, under(complain, 'tables', 'fighters', type));
    if (start.turn > turnLimit) complain(['start', 'turn'], 'is after the turn limit');
    for (const side of Object.keys(research?.gathered ?? {}))
      checkNamed(sides, 'side', complain)(side, 'research', 'gathered', side);
    checkInFlight(scenario, tables, (id) => findDesign(scenario, id), complain);
  },
});
