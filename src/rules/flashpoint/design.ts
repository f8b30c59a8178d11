import * as z from 'zod';
import { idSchema, nameSchema } from '#engine/schemas';
import { hasRepeats } from '#support/lists';

/** flashpoint/weapon-order: damage lands in this order. */
export const WEAPON_TYPES = ['warhead', 'laser', 'turbolaser', 'ion', 'ground'] as const;
export type WeaponType = (typeof WEAPON_TYPES)[number];

const KINDS = ['light', 'heavy', 'fighter', 'auxiliary', 'infantry', 'vehicle', 'facility'] as const;
export type Kind = (typeof KINDS)[number];

const SHIP_LOOKS = ['corvette', 'gunship', 'frigate', 'dreadnought', 'interdictor', 'cruiser', 'destroyer'] as const;
const CRAFT_LOOKS = ['strike', 'dart', 'interceptor', 'bomber', 'transport', 'barge'] as const;
const GROUND_LOOKS = ['soldier', 'gunner', 'tank', 'walker', 'dome', 'bunker', 'battery', 'hangar'] as const;
const lookSchema = z.enum([...SHIP_LOOKS, ...CRAFT_LOOKS, ...GROUND_LOOKS]);
export type Look = z.output<typeof lookSchema>;

const upTo = (most: number) => z.int().min(0).max(most).default(0);

export const isCapitalKind = (kind: Kind) => kind === 'light' || kind === 'heavy';

export const isGroundKind = (kind: Kind) => kind === 'infantry' || kind === 'vehicle' || kind === 'facility';

const weaponSchema = z.strictObject({ type: z.enum(WEAPON_TYPES), damage: z.int().min(1).max(9999), range: upTo(12) });
export type Weapon = z.output<typeof weaponSchema>;

export const designSchema = z
  .strictObject({
    id: idSchema,
    name: nameSchema,
    kind: z.enum(KINDS),
    look: lookSchema.optional(),
    ucr: z.int().min(1).max(999),
    /** Takes the place of `ucr` when it attacks, as for a battery that is easy to hit but aims well. */
    firingUcr: z.int().min(1).max(999).optional(),
    ap: upTo(30),
    banks: upTo(12),
    /** The points in each shield bank. */
    bank: upTo(9999),
    armor: upTo(9999),
    /** flashpoint/squadron: for anything but a capital ship, the durability of the whole unit. */
    hull: z.int().min(1).max(9999),
    systems: upTo(9999),
    weapons: z.array(weaponSchema).max(WEAPON_TYPES.length).default([]),
    /** Fighter and auxiliary units that it houses. */
    craft: upTo(24),
    /** Troop slots that it offers. */
    troops: upTo(48),
    /** Troop slots that a ground unit fills. */
    slots: z.int().min(1).max(12).default(1),
    tractor: z.boolean().default(false),
    gravity: z.boolean().default(false),
    /** Lets a heavy ship land. */
    lands: z.boolean().default(false),
    effect: z.enum(['shield', 'network']).optional(),
    cost: upTo(999),
  })
  .refine(({ weapons }) => !hasRepeats(weapons.map(({ type }) => type)), {
    path: ['weapons'],
    message: 'add weapons of one type together as one line',
  })
  .refine(({ kind, armor, systems }) => (isCapitalKind(kind) ? armor > 0 && systems > 0 : armor + systems === 0), {
    path: ['armor'],
    message: 'a capital ship needs armor and systems, and nothing else has them',
  })
  .refine(({ kind, banks }) => banks === 0 || isCapitalKind(kind), {
    path: ['banks'],
    message: 'only a capital ship has shield banks',
  })
  .refine(({ kind, craft }) => craft === 0 || isCapitalKind(kind) || kind === 'facility', {
    path: ['craft'],
    message: 'only a capital ship or a facility houses small craft',
  })
  .refine(({ kind, troops }) => troops === 0 || isCapitalKind(kind) || kind === 'auxiliary', {
    path: ['troops'],
    message: 'only a capital ship or an auxiliary carries troops',
  });

export type Design = z.output<typeof designSchema>;
