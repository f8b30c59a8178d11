import * as z from 'zod';
import units from '#assets/units/company.yaml?data';
import { fleetSchema, idSchema, nameSchema } from '#engine/schemas';

const WEAPON_TYPES = ['assault', 'power', 'blast', 'flamer', 'ordnance', 'sniper'] as const;
export const rankSchema = z.enum(['leader', 'veteran', 'henchman']);
export type Rank = z.output<typeof rankSchema>;

const FIGURE_LOOKS = ['soldier', 'marksman', 'jumper', 'automaton', 'brute', 'biker', 'mystic'] as const;
const MODEL_LOOKS = [
  'tank',
  'launcher',
  'truck',
  'walker',
  'speeder',
  'skimmer',
  'heavy-skimmer',
  'citadel',
  'monster',
  'gunship',
] as const;
const lookSchema = z.enum([...FIGURE_LOOKS, ...MODEL_LOOKS]);
export type Look = z.output<typeof lookSchema>;

export const designSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    /** A name short enough to stand under it on the map. */
    tag: nameSchema.optional(),
    army: fleetSchema.optional(),
    kind: z.enum(['troop', 'vehicle', 'monster', 'flyer']),
    look: lookSchema.optional(),
    figures: z.int().min(3).max(5).optional(),
    /** company/movement: normal, swift or fast. A flyer goes anywhere, whatever this says. */
    move: z.int().min(1).max(3).default(1),
    /** In the open. */
    armour: z.int().min(2).max(20),
    range: z.int().min(1).max(26),
    weapons: z.array(z.enum(WEAPON_TYPES)).default([]),
    rank: rankSchema.optional(),
    hover: z.boolean().default(false),
    /** Troop units. */
    carries: z.int().min(0).max(8).default(0),
    /** The range of its powers: 1 for a lesser psychic, 3 for a master. */
    psychic: z.int().min(0).max(3).default(0),
  })
  .refine(({ kind, carries }) => carries === 0 || kind === 'vehicle' || kind === 'monster', {
    path: ['carries'],
    message: 'only a vehicle or a monster can carry troops',
  })
  .refine(({ kind, psychic }) => psychic === 0 || kind !== 'flyer', {
    path: ['psychic'],
    message: 'a flyer cannot be a psychic',
  });

export type Design = z.output<typeof designSchema>;

export const SHIPPED_DESIGNS = z.array(designSchema).parse(units);

/** company/points */
export function pointsOf({ kind, armour, range, move, weapons, carries, psychic, rank }: Design): number {
  const extras = 2 * weapons.length + carries + 3 * psychic + (rank === 'leader' ? 4 : 0) + (kind === 'flyer' ? 6 : 0);
  return Math.max(1, 2 * (armour - 6) + range + 2 * move + extras);
}
