import * as z from 'zod';
import { scenarioFields, sideFields, sidesSchema } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { FACING_LETTERS, type Facing } from '#geometry/hex';
import type { Complain } from '#rules/shared/complaints';
import { under } from '#rules/shared/complaints';
import { goalsSchema, hexNumberSchema, isLate } from '#rules/shared/missions/scenario';
import { hexOf } from '#rules/shared/missions/state';
import { designFinder, limitSchema, unitFields, withChecks } from '#rules/shared/scenario';
import { unique, withId } from '#support/lists';
import { entryOf } from '#support/lookup';
import { handSchema } from '../cards/deck';
import { boxCount, type Design, designSchema, type Mount, mountName } from '../design';
import { energySchema, halfPointsSchema } from '../energy';
import { gunTypes, hasTable } from '../guns';
import { IMPULSES_PER_TURN } from '../impulse-chart';
import { modesOf } from '../power/loading';
import { enginesSchema, modeSchema, rotationSchema } from '../schemas';
import { SHIPPED_DESIGNS, withShippedTables } from '../shipped';
import { type FiringMode, OFFICERS, TERRAINS } from '../state';
import { SYSTEMS } from '../systems';
import type { Tables } from '../tables';
import { tablesSchema } from '../tables';
import { isHeavy, WEAPONS } from '../weapons';

/** fc-madness/hex-map */
const hexSchema = hexNumberSchema.transform(hexOf);

const placement = {
  hex: hexSchema,
  facing: z.enum(FACING_LETTERS).transform((letter) => FACING_LETTERS.indexOf(letter) as Facing),
};

const weaponSpec = z.strictObject({
  destroyed: z.boolean().default(false),
  arming: z.int().min(0).max(3).optional(),
  ammunition: boxCount.optional(),
  /** ADD rounds in a mixed rack. */
  rounds: boxCount.optional(),
  mode: modeSchema.optional(),
});

const shipSpec = z.strictObject({
  ...unitFields,
  name: nameSchema,
  ...placement,
  /** Last turn's, or this turn's when the scenario starts on an impulse. */
  speed: z.int().min(0).max(IMPULSES_PER_TURN).optional(),
  reverse: z.boolean().default(false),
  /** Hexes entered since it last turned. */
  straight: boxCount.default(0),
  preloaded: z.boolean().default(false),
  energy: energySchema.optional(),
  capacitor: energySchema.optional(),
  overload: halfPointsSchema.optional(),
  shields: z.array(boxCount).length(6).optional(),
  armor: boxCount.optional(),
  lost: z.partialRecord(z.enum(SYSTEMS), boxCount).default({}),
  weapons: z.record(z.string(), weaponSpec).default({}),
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
});

const droneSpec = z.strictObject({ launcher: idSchema, target: idSchema, ...placement, damage: boxCount.default(0) });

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
  start: z
    .strictObject({ turn: z.int().min(1).default(1), impulse: z.int().min(1).max(IMPULSES_PER_TURN).optional() })
    .prefault({}),
  /** The scenario's own designs, which take the place of shipped ones with the same id. */
  designs: z.array(designSchema).default([]),
  /** Each one given takes the place of the shipped one. */
  tables: tablesSchema.partial().default({}),
  sides: sidesSchema(
    z.strictObject({
      ...sideFields,
      ships: z.array(shipSpec).min(1).max(MOST_SHIPS_A_SIDE),
      goals: goalsSchema('hex', hexNumberSchema),
    }),
  ),
  drones: z.array(droneSpec).default([]),
  /** Later entries lie on top of earlier ones. */
  terrain: z.array(terrainSpec).default([]),
  /** Something for labs to study. A side that gathers the `needed` information scores the `award`. */
  research: z
    .strictObject({ name: nameSchema, hex: hexSchema, needed: z.int().min(1), award: z.int().min(0) })
    .optional(),
});

export type FcScenario = z.output<typeof unchecked>;
export type ShipSpec = z.output<typeof shipSpec>;
export type DroneSpec = z.output<typeof droneSpec>;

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
  whole({ start, turnLimit, sides, drones, designs, tables: own }, complain) {
    const tables = withShippedTables(own);
    for (const [index, design] of designs.entries()) {
      checkWeapons(tables, design.weapons, under(complain, 'designs', index));
      checkFighters(tables, design.fighters, design, under(complain, 'designs', index));
    }
    for (const [type, { weapons }] of Object.entries(own.fighters ?? {}))
      checkWeapons(tables, weapons, under(complain, 'tables', 'fighters', type));
    const ships = sides.flatMap((side) => side.ships).filter((ship) => !isLate(ship));
    if (start.turn > turnLimit) complain(['start', 'turn'], 'is after the turn limit');
    for (const [index, drone] of drones.entries()) {
      for (const field of ['launcher', 'target'] as const) {
        if (!withId(ships, drone[field])) complain(['drones', index, field], `there is no ship "${drone[field]}"`);
      }
    }
  },
});
