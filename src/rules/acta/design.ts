import * as z from 'zod';
import { fleetSchema, idSchema, nameSchema } from '#engine/schemas';
import { ARCS } from './fire/arcs';
import { upTo } from './tables';

const PLAIN_TRAITS = ['agile', 'armoured', 'cloak', 'fast', 'immobile', 'quickLaunch', 'scout', 'slow'] as const;
export const RATED_TRAITS = ['antiDrone', 'command', 'labs', 'stealth', 'tractors', 'transporters'] as const;
export const TRAITS = [...PLAIN_TRAITS, ...RATED_TRAITS] as const;
export type Trait = (typeof TRAITS)[number];

export const TRAIT_NAMES: Record<Trait, string> = {
  agile: 'Agile',
  antiDrone: 'Anti-Drone',
  armoured: 'Armoured',
  cloak: 'Cloak',
  command: 'Command',
  fast: 'Fast',
  immobile: 'Immobile',
  labs: 'Labs',
  quickLaunch: 'Quick Launch',
  scout: 'Scout',
  slow: 'Slow',
  stealth: 'Stealth',
  tractors: 'Tractor Beam',
  transporters: 'Transporter',
};

const HULLS = ['frigate', 'destroyer', 'cruiser', 'dreadnought', 'freighter', 'base'] as const;
export const MOST_LINES = 16;
export const MOST_DICE = 20;

const arcsSchema = z
  .string()
  .max(30)
  .overwrite((arcs) =>
    arcs
      .toUpperCase()
      .split(/[\s,]+/)
      .filter(Boolean)
      .join(' '),
  )
  .refine(
    (arcs) => arcs.split(' ').every((arc) => Object.hasOwn(ARCS, arc)),
    `expected arcs with a space between them, from ${Object.keys(ARCS).join(' ')}`,
  );

export const designSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    fleet: fleetSchema,
    /** Picks its model. */
    hull: z.enum(HULLS).default('cruiser'),
    points: z.int().min(1).max(5000),
    turn: z.int().min(1).max(20),
    shields: upTo(200),
    frontShields: z.boolean().default(false),
    damage: z.int().min(1).max(300),
    /** It is crippled at or below this. A third of its Damage, rounded up, unless given. */
    threshold: upTo(300).optional(),
    marines: upTo(50).default(0),
    shuttles: upTo(20).default(0),
    traits: z.array(z.enum(PLAIN_TRAITS)).max(PLAIN_TRAITS.length).default([]),
    antiDrone: upTo(12).default(0),
    command: upTo(4).default(0),
    labs: upTo(20).default(0),
    /** The score that saves, or 0 for none. */
    stealth: upTo(6).default(0),
    tractors: upTo(12).default(0),
    transporters: upTo(20).default(0),
    weapons: z
      .array(z.strictObject({ weapon: idSchema, dice: z.int().min(1).max(MOST_DICE), arcs: arcsSchema }))
      .max(MOST_LINES)
      .default([]),
  })
  .refine(({ threshold = 0, damage }) => threshold < damage, { path: ['threshold'], message: 'must be below damage' })
  .refine(({ stealth }) => stealth !== 1, { path: ['stealth'], message: 'expected 2 to 6, or 0 for none' })
  .refine(({ traits }) => !traits.includes('fast') || !traits.includes('slow'), {
    path: ['traits'],
    message: 'a ship cannot be both fast and slow',
  });

export type Design = z.output<typeof designSchema>;

export const thresholdOf = ({ threshold, damage }: Design): number => threshold ?? Math.ceil(damage / 3);

/** 1 for a plain trait, and 0 for one that the design lacks. */
export function printedRating(design: Design, trait: Trait): number {
  const rated = RATED_TRAITS.find((name) => name === trait);
  return rated ? design[rated] : Number(design.traits.some((name) => name === trait));
}

export const pointsOf = ({ points }: Design) => points;
