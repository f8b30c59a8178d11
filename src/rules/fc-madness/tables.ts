import * as z from 'zod';
import { idSchema } from '#engine/schemas';
import type { Mount } from './design';
import { type Energy, energySchema, storedEnergy } from './energy';
import { fighterMountSchema, mountsSchema, storedMountSchema } from './mounts';
import { SYSTEMS } from './systems';
import { weaponTypeOf } from './weapon-spellings';
import type { WeaponType } from './weapons';
import {
  factsOf,
  isAdd,
  isDisruptor,
  isEsg,
  isMixedRack,
  isPhaser,
  isPlasma,
  PLASMA_TURNS_TO_ARM,
  PLASMA_TYPES,
} from './weapons';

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
  return (table: { bands: number[] } & Partial<Record<Name, number[] | number[][]>>, context: z.RefinementCtx) => {
    const { length } = table.bands;
    const measure = (row: unknown[], path: PropertyKey[]) => {
      const message = `needs ${length} numbers, one for each band, and has ${row.length}`;
      if (row.length !== length) context.addIssue({ code: 'custom', path, message });
    };
    for (const name of names) {
      const given = table[name];
      if (!given) continue;
      const rows = given.filter((row) => Array.isArray(row));
      if (rows.length === 0) measure(given, [name]);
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

const rising = amounts.refine(
  (bands) => bands.every((top, band) => top > (bands[band - 1] ?? -1)),
  'each must be longer than the one before',
);

/** A direct-fire weapon that is not a phaser. docs/fc-weapons.md explains each field to owners. */
function heavyTableOf(energy: z.ZodType<Energy>) {
  const boost = z.strictObject({
    energy,
    times: z.number().min(1).max(10),
    pulses: shotsSchema.optional(),
    shortest: amount.optional(),
  });
  return z
    .strictObject({
      bands: rising,
      hit: amounts.optional(),
      damage: amounts.optional(),
      damageByDie: z.array(amounts).length(6).optional(),
      dice: z.literal([1, 2]).optional(),
      shortest: amount.optional(),
      energy: energy.optional(),
      arming: z.array(energy).min(1).max(3).optional(),
      holding: energy.optional(),
      shots: shotsSchema.optional(),
      pulses: shotsSchema.optional(),
      rests: z.boolean().optional(),
      spread: z.enum(['three-shields', 'six-shields']).optional(),
      lostTo: z.enum(['torpedo', 'drone']).optional(),
      overload: boost.optional(),
      suicide: boost.optional(),
    })
    .superRefine(fillsItsBands('hit', 'damage', 'damageByDie'))
    .superRefine(
      ({ hit, damage, damageByDie, dice, pulses, spread, overload, suicide, shots = 1, arming }, context) => {
        const complain = (message: string) => context.addIssue({ code: 'custom', message });
        if (damageByDie ? hit || damage : !hit || !damage) complain('give both hit and damage, or else damageByDie');
        else if (damageByDie && (dice === 2 || spread || pulses || overload?.pulses || suicide?.pulses))
          complain('two dice, a spread and pulses need hit and damage in place of damageByDie');
        if (shots > 1 && arming) complain('a weapon that is armed holds one shot');
      },
    );
}

export type HeavyTable = z.output<ReturnType<typeof heavyTableOf>>;

/** Tables by weapon, whose keys may be written as a unit's weapons are. */
function byWeapon<Table>(table: z.ZodType<Table>, objectionTo: (type: WeaponType) => string | false) {
  return z
    .record(z.string().max(40), table)
    .superRefine((tables, context) => {
      const types = Object.keys(tables).map(weaponTypeOf);
      for (const [index, key] of Object.keys(tables).entries()) {
        const type = weaponTypeOf(key);
        const message = types.indexOf(type) < index ? 'it is given twice; keep one' : objectionTo(type);
        if (message) context.addIssue({ code: 'custom', path: [key], message });
      }
    })
    .transform((tables) => Object.fromEntries(Object.entries(tables).map(([key, each]) => [weaponTypeOf(key), each])));
}

const suitsAFighter = ({ type }: Mount) => !isEsg(type) && !isPlasma(type) && !isAdd(type) && !isMixedRack(type);

/** The tables, given the schemas of the things that a file may write in short. */
function tablesOf(
  energy: z.ZodType<Energy>,
  shots: z.ZodType<number>,
  cell: z.ZodType<ChartCell>,
  mount: z.ZodType<Mount>,
) {
  const phaserTable = z
    .strictObject({ energy, shots, bands: amounts, damage: z.array(amounts).length(6) })
    .superRefine(fillsItsBands('damage'));
  const chartRow = z
    .array(cell)
    .refine((cells) => cells.at(-1)?.result === 'excess' && !cells.at(-1)?.once, 'must end in excess');

  return z.strictObject({
    phasers: byWeapon(phaserTable, (type) => !isPhaser(type) && 'name it as a phaser, such as phaser-5'),
    heavyWeapons: byWeapon(
      heavyTableOf(energy),
      (type) =>
        (!type || isDisruptor(type) || factsOf(type).family !== 'heavy') && 'that name belongs to another table',
    ),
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
          arming: z.array(energy).length(PLASMA_TURNS_TO_ARM),
          holding: energy.nullable(),
          shotgun: amount,
          warhead: amounts,
        }),
      ),
    }),
    bolt: z.strictObject({ bands: amounts, hit: amounts }).superRefine(fillsItsBands('hit')),
    shuttle: z.strictObject({ speed: amount.max(32), toughness: amount }),
    esg: z.strictObject({ charge: amount, damage: amount }),
    fighters: z.record(
      idSchema,
      z.strictObject({
        speed: amount.max(32),
        toughness: amount.min(1),
        crippledAt: amount.min(1),
        weapons: mountsSchema(
          mount.refine(suitsAFighter, 'a fighter carries phasers, heavy weapons that are fired, or drones'),
        ),
      }),
    ),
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

export const tablesSchema = tablesOf(energySchema, shotsSchema.default(1), writtenCell, fighterMountSchema);
export const storedTablesSchema = tablesOf(storedEnergy, shotsSchema, chartCell, storedMountSchema);

export type Tables = z.output<typeof tablesSchema>;

/** The column for a range, or -1 beyond the last. */
export function bandOf(bands: readonly number[], range: number): number {
  return bands.findIndex((longest) => range <= longest);
}
