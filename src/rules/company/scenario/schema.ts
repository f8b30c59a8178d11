import * as z from 'zod';
import { scenarioFields } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { isOnBoard, MOST_COLUMNS, type Square, squareOfCell, squaresBetween } from '#geometry/square';
import { type Complain, under } from '#rules/shared/complaints';
import { arrivalFields, goalsSchema, isLate } from '#rules/shared/missions/scenario';
import { designFinder, limitSchema, recordFields, twoSidesSchema, withChecks } from '#rules/shared/scenario';
import { hasRepeats, sum, unique, withId } from '#support/lists';
import { TERRAIN, type TerrainType } from '../board/terrain';
import { type Design, designSchema, pointsOf, rankSchema, SHIPPED_DESIGNS } from '../design';
import { squareSchema } from '../orders';
import type { Battle } from '../state';
import { type Arrival, objectionToEdges, objectionToZone } from './room';

export const OPEN_GROUND = '.';
const TYPES_BY_LETTER = new Map(Object.entries(TERRAIN).map(([type, { letter }]) => [letter, type as TerrainType]));
const LETTERS = [OPEN_GROUND, ...TYPES_BY_LETTER.keys()];

const rowSchema = z
  .string()
  .transform((row) => [...row.replaceAll(/\s/g, '')])
  .refine((row) => row.every((letter) => LETTERS.includes(letter)), `expected only the letters ${LETTERS.join(' ')}`)
  .refine(({ length }) => length >= 1 && length <= MOST_COLUMNS, `expected 1 to ${MOST_COLUMNS} squares in a row`);

const mapSchema = z
  .array(rowSchema)
  .min(1)
  .max(MOST_COLUMNS)
  .refine((rows) => unique(rows.map(({ length }) => length)).length <= 1, 'its rows differ in length');

const areaSchema = z
  .string()
  .toUpperCase()
  .regex(/^[A-Z][1-9]\d?(-[A-Z][1-9]\d?)?$/, 'expected a square such as F4, or a rectangle such as A1-D3');

const unitSpec = z.strictObject({
  id: idSchema,
  design: idSchema,
  name: nameSchema.optional(),
  rank: rankSchema.optional(),
  ...arrivalFields,
  /** With neither a square nor a transport, its player deploys it. */
  square: squareSchema.optional(),
  aboard: idSchema.optional(),
  hits: z.int().min(0).default(0),
  shaken: z.boolean().default(false),
  overwatch: z.boolean().default(false),
  tookCover: z.boolean().optional(),
});

/** A side's AP are one pool, so it has one seat. */
const sideSpec = z.strictObject({
  id: idSchema,
  name: nameSchema,
  deploy: z.array(areaSchema).default([]),
  waves: z.array(z.strictObject({ turn: z.int().min(1), units: z.int().min(1) })).default([]),
  /** The objectives that are already its own. */
  holds: z.array(squareSchema).default([]),
  leadersLost: z.int().min(0).default(0),
  units: z.array(unitSpec).max(60),
  goals: goalsSchema('square', squareSchema),
  ...recordFields(['lost', 'exited'], {}),
});

const unchecked = z.strictObject({
  ...scenarioFields,
  limit: limitSchema,
  map: mapSchema,
  objectives: z.array(squareSchema).default([]),
  attacker: z.strictObject({ side: idSchema, needs: z.int().min(1) }).optional(),
  houseRules: z
    .strictObject({
      twoHits: z.boolean().default(true),
      freeDiagonals: z.boolean().default(true),
      tieBreak: z.boolean().default(false),
    })
    .prefault({}),
  /** Play begins at this turn with this side, and there is no roll-off. It goes first in every turn, unless it is `second`. */
  start: z
    .strictObject({ turn: z.int().min(1).default(1), side: idSchema, second: z.boolean().default(false) })
    .optional(),
  /** The scenario's own designs, which take the place of shipped ones with the same id. */
  designs: z.array(designSchema).default([]),
  sides: twoSidesSchema(sideSpec),
});

export type CompanyScenario = z.output<typeof unchecked>;
export type SideSpec = z.output<typeof sideSpec>;
export type UnitSpec = z.output<typeof unitSpec>;

export const findDesign = designFinder(SHIPPED_DESIGNS);

export function groundOf({ map }: CompanyScenario): Pick<Battle, 'map' | 'terrain'> {
  const features = map.flatMap((letters, row) =>
    letters.flatMap((letter, col) => {
      const type = TYPES_BY_LETTER.get(letter);
      return type ? [[squareOfCell({ col: col + 1, row: row + 1 }), type]] : [];
    }),
  );
  return { map: { columns: map[0]?.length ?? 0, rows: map.length }, terrain: Object.fromEntries(features) };
}

export function squaresOfArea(area: string): Square[] {
  const [corner = area, opposite = corner] = area.split('-');
  return squaresBetween(corner, opposite);
}

export function zoneOf({ deploy }: SideSpec): Square[] {
  return unique(deploy.flatMap(squaresOfArea));
}

function arrivalOf(scenario: CompanyScenario, side: SideSpec): Arrival {
  const isFlyer = ({ design }: UnitSpec) => findDesign(scenario, design)?.kind === 'flyer';
  const taken = scenario.sides.flatMap(({ units }) =>
    units.filter((unit) => !isFlyer(unit) && !isLate(unit)).map(({ square }) => square),
  );
  return {
    designs: side.units
      .filter((unit) => !unit.square && !unit.aboard && !isFlyer(unit) && !isLate(unit))
      .flatMap(({ design }) => findDesign(scenario, design) ?? []),
    squares: zoneOf(side).filter((square) => !taken.includes(square)),
  };
}

function checkWaves(scenario: CompanyScenario, side: SideSpec, complain: Complain): void {
  const { designs } = arrivalOf(scenario, side);
  const total = sum(side.waves.map(({ units }) => units));
  const objection = objectionToEdges(groundOf(scenario), designs);
  if (total !== designs.length) complain(['waves'], `they bring ${total} units, but ${designs.length} are to arrive`);
  if (objection) complain(['waves'], objection);
  if (side.deploy.length > 0) complain(['deploy'], 'a side that arrives in waves has no deployment zone');
  for (const [index, { turn }] of side.waves.entries()) {
    if (turn > scenario.turnLimit)
      complain(['waves', index, 'turn'], 'is after the turn limit, so it would never arrive');
  }
}

function checkZone(scenario: CompanyScenario, side: SideSpec, complain: Complain): void {
  const ground = groundOf(scenario);
  const enemy = scenario.sides.find((other) => other !== side) ?? side;
  const objection = zoneOf(side).every((square) => isOnBoard(ground.map, square))
    ? objectionToZone(ground, arrivalOf(scenario, side), arrivalOf(scenario, enemy))
    : 'it reaches off the map';
  if (objection) complain(['deploy'], objection);
}

function checkUnit(
  _scenario: CompanyScenario,
  side: SideSpec,
  unit: UnitSpec,
  design: Design,
  complain: Complain,
): void {
  if (unit.tookCover && design.kind !== 'troop') complain(['tookCover'], 'only troops take cover');
  if (unit.aboard && unit.square) complain(['aboard'], 'a unit aboard a transport has no square');
  if (unit.aboard && !withId(side.units, unit.aboard)) complain(['aboard'], `its side has no unit "${unit.aboard}"`);
}

function checkSide(scenario: CompanyScenario, side: SideSpec, complain: Complain): void {
  for (const [index, square] of side.holds.entries()) {
    if (!scenario.objectives.includes(square)) complain(['holds', index], `${square} is not an objective`);
  }
  (side.waves.length > 0 ? checkWaves : checkZone)(scenario, side, complain);
}

function checkWhole(scenario: CompanyScenario, complain: Complain): void {
  const { start, attacker, objectives, sides } = scenario;
  for (const field of ['start', 'attacker'] as const) {
    const side = scenario[field]?.side;
    if (side && sides.every(({ id }) => id !== side)) complain([field, 'side'], `there is no side "${side}"`);
  }
  if (start && start.turn > scenario.turnLimit) complain(['start', 'turn'], 'is after the turn limit');
  if (attacker && attacker.needs > objectives.length)
    complain(['attacker', 'needs'], 'there are not so many objectives');
  if (hasRepeats(objectives)) complain(['objectives'], 'a square is listed twice');
  for (const [index, square] of objectives.entries()) {
    if (!isOnBoard(groundOf(scenario).map, square)) complain(['objectives', index], `${square} is off the map`);
  }
  for (const [index, side] of sides.entries()) checkSide(scenario, side, under(complain, 'sides', index));
}

export const scenarioSchema = withChecks(unchecked, {
  units: 'units',
  shipped: SHIPPED_DESIGNS,
  pointsOf,
  unit: checkUnit,
  whole: checkWhole,
});
