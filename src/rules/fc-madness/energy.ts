import * as z from 'zod';

/**
 * Points of energy, always a whole number of 48ths: enough for thirds, quarters and their halves.
 * Every sum is made on those whole numbers, so equal amounts are equal and comparisons are exact.
 */
export type Energy = number & z.BRAND<'Energy'>;

const PARTS = 48;
const toParts = (points: number) => Math.round(points * PARTS);
const fromParts = (parts: number) => (parts / PARTS + 0) as Energy;

export const NO_ENERGY = 0 as Energy;

export function energy(points: number): Energy {
  return fromParts(toParts(points));
}

export function total(amounts: readonly Energy[]): Energy {
  return fromParts(amounts.reduce((parts, amount) => parts + toParts(amount), 0));
}

export function plus(...amounts: Energy[]): Energy {
  return total(amounts);
}

export function minus(amount: Energy, less: Energy): Energy {
  return fromParts(toParts(amount) - toParts(less));
}

/** Rounds up, in the rare case that a fraction of the amount is finer than a 48th. */
export function times(amount: Energy, factor: number): Energy {
  return fromParts(Math.ceil(toParts(amount) * factor));
}

export function least(...amounts: Energy[]): Energy {
  return Math.min(...amounts) as Energy;
}

/** What is left of `amount` above `floor`, if anything. */
export function excess(amount: Energy, floor: Energy): Energy {
  return amount > floor ? minus(amount, floor) : NO_ENERGY;
}

/** How many things at `price` the amount pays for. */
export function affords(amount: Energy, price: Energy): number {
  return Math.floor(toParts(amount) / toParts(price));
}

/** Rounds down to a whole number of half points. */
export function inHalves(amount: Energy): Energy {
  return times(energy(0.5), affords(amount, energy(0.5)));
}

const FRACTION_SIGNS: Record<number, string> = {
  6: '⅛',
  8: '⅙',
  12: '¼',
  16: '⅓',
  18: '⅜',
  24: '½',
  30: '⅝',
  32: '⅔',
  36: '¾',
  40: '⅚',
  42: '⅞',
};

export function makeEnergyText(amount: number): string {
  const whole = Math.floor(toParts(amount) / PARTS);
  const sign = FRACTION_SIGNS[toParts(amount) % PARTS];
  return sign ? `${whole || ''}${sign}` : String(Number(amount.toFixed(2)));
}

export const storedEnergy = z.number().min(0) as z.ZodType<number> as z.ZodType<Energy>;

const fraction = z
  .string()
  .regex(/^\d+\/[1-9]\d*$/, 'expected a number or a fraction such as 2/3')
  .transform((text) => Number(text.split('/')[0]) / Number(text.split('/')[1]));

export const energySchema = z.union([z.number().min(0).max(1000), fraction]).transform(energy);

export const halfPointsSchema = z.number().min(0).max(1000).multipleOf(0.5).transform(energy);
