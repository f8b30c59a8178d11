import * as z from 'zod';
import { type Energy, energySchema, storedEnergy } from './energy';
import { SYSTEMS } from './systems';
import { PHASER_TYPES, PLASMA_TYPES } from './weapons';

/** From the most agile to the least. */
export const TURN_CATEGORIES = ['AA', 'A', 'B', 'C', 'D', 'E', 'F'] as const;
export type TurnCategory = (typeof TURN_CATEGORIES)[number];

const CHART_RESULTS = [
  ...SYSTEMS,
  ...(['phaser', 'torpedo', 'drone', 'anyWeapon', 'anyWarp', 'sensor', 'scanner'] as const),
];
export type ChartResult = (typeof CHART_RESULTS)[number];

const amount = z.int().min(0).max(999);
const amounts = z.array(amount).min(1).max(40);
const topSpeeds = amounts.refine((speeds) => speeds.some((speed) => speed >= 32), 'must go up to speed 32');

/** A refinement: the named rows of a table have a number for each of its bands. */
function fillsItsBands<Name extends string>(...names: Name[]) {
  return (table: { bands: number[] } & Record<Name, number[] | number[][]>, context: z.RefinementCtx) => {
    const { length } = table.bands;
    const measure = (row: unknown[], path: PropertyKey[]) => {
      const message = `needs ${length} numbers, one for each band, and has ${row.length}`;
      if (row.length !== length) context.addIssue({ code: 'custom', path, message });
    };
    for (const name of names) {
      const rows = table[name].filter((row) => Array.isArray(row));
      if (rows.length === 0) measure(table[name], [name]);
      for (const [index, row] of rows.entries()) measure(row, [name, index]);
    }
  };
}

const chartCell = z.object({ result: z.enum(CHART_RESULTS), once: z.boolean() });
export type ChartCell = z.output<typeof chartCell>;

const writtenCell = z
  .string()
  .transform((text) => ({ result: text.replace(/\*$/, ''), once: text.endsWith('*') }))
  .pipe(chartCell);

const shotsSchema = z.int().min(1).max(12);

/** The tables, given the schemas of the three things that a file may write in short. */
function tablesOf(energy: z.ZodType<Energy>, shots: z.ZodType<number>, cell: z.ZodType<ChartCell>) {
  const phaserTable = z
    .strictObject({ energy, shots, bands: amounts, damage: z.array(amounts).length(6) })
    .superRefine(fillsItsBands('damage'));
  const chartRow = z
    .array(cell)
    .refine((cells) => cells.at(-1)?.result === 'excess' && !cells.at(-1)?.once, 'must end in excess');

  return z.strictObject({
    phasers: z.record(z.enum(PHASER_TYPES), phaserTable),
    photon: z
      .strictObject({
        bands: amounts,
        hit: amounts,
        damage: amount,
        proximityDamage: amount,
        armingEnergy: energy,
        holdingEnergy: energy,
      })
      .superRefine(fillsItsBands('hit')),
    disruptor: z
      .strictObject({ bands: amounts, hit: amounts, damage: amounts, energy })
      .superRefine(fillsItsBands('hit', 'damage')),
    drone: z.strictObject({
      speed: amount.max(32),
      warhead: amount,
      toughness: amount,
      rack: amount,
      turnsAfterLaunch: amount,
      guidanceRange: amount,
    }),
    add: z.strictObject({ hit: amount, rounds: amount }),
    plasma: z.strictObject({
      speed: amount.max(32),
      bands: amounts,
      types: z.record(
        z.enum(PLASMA_TYPES),
        z.strictObject({
          arming: z.array(energy).length(3),
          holding: energy.nullable(),
          shotgun: amount,
          warhead: amounts,
        }),
      ),
    }),
    bolt: z.strictObject({ bands: amounts, hit: amounts }).superRefine(fillsItsBands('hit')),
    shuttle: z.strictObject({ speed: amount.max(32), toughness: amount }),
    asteroids: z
      .strictObject({ speeds: topSpeeds, damage: z.array(z.array(amount).length(6)), cover: amounts })
      .refine(({ speeds, damage }) => speeds.length === damage.length, {
        path: ['damage'],
        message: 'needs a row for each speed',
      }),
    dustImpulses: amounts,
    boarding: z.array(z.array(amount).length(10)).length(6),
    turnModes: z.record(z.enum(TURN_CATEGORIES), topSpeeds),
    housekeeping: z.array(energy).length(5),
    repairCosts: z.record(z.enum(['weapon', 'power', 'system', 'hull']), z.int().min(1)),
    damageChart: z.array(chartRow).length(11),
  });
}

export const tablesSchema = tablesOf(energySchema, shotsSchema.default(1), writtenCell);
export const storedTablesSchema = tablesOf(storedEnergy, shotsSchema, chartCell);

export type Tables = z.output<typeof tablesSchema>;

/** The column for a range, or -1 beyond the last. */
export function bandOf(bands: readonly number[], range: number): number {
  return bands.findIndex((longest) => range <= longest);
}
