import * as z from 'zod';
import { idSchema, nameSchema } from '#engine/schemas';

/** In the order in which they act. The missileer is a second gunner. */
export const OFFICERS = ['captain', 'navcomm', 'engineer', 'pilot', 'gunner', 'missileer'] as const;
export const ASSISTANTS = ['comms-assistant', 'engineering-assistant', 'gunners-mate'] as const;
export const roleSchema = z.enum([...OFFICERS, ...ASSISTANTS]);
export type Role = z.output<typeof roleSchema>;

export const GUNS = [
  'pulse-laser',
  'beam-laser',
  'particle-beam',
  'particle-bay',
  'fusion-gun',
  'meson-gun',
  'sandcaster',
] as const;
export type Gun = (typeof GUNS)[number];
export const weaponSchema = z.enum([...GUNS, 'missile-rack', 'missile-bay']);
export type Weapon = z.output<typeof weaponSchema>;
export const BAY_WEAPONS: readonly Weapon[] = ['particle-bay', 'fusion-gun', 'meson-gun', 'missile-bay'];

export const MISSILE_KINDS = ['standard', 'smart', 'nuclear'] as const;
export type MissileKind = (typeof MISSILE_KINDS)[number];

const LOOKS = ['frigate', 'raider', 'escort', 'trader', 'carrier', 'cruiser', 'fighter'] as const;
export const SMALLEST_SHIP_TONS = 100;
export const MOST_SKILL = 4;
export const MOST_STORES = 2000;

const skill = z.int().min(0).max(MOST_SKILL);
/** A component has a hit point for each ton. With none, the ship lacks it. */
const tons = z.int().min(0).max(2000).default(0);

export const designSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  look: z.enum(LOOKS).default('frigate'),
  tons: z.int().min(10).max(5000),
  thrust: z.int().min(0).max(9),
  armour: z.int().min(0).max(20).default(0),
  /** The suite's DM. At 0 or better it has jammers. */
  sensors: z.int().min(-4).max(2).default(0),
  /** Its rating, which counts in jamming. */
  computer: z.int().min(0).max(7).default(1),
  stealth: z.boolean().default(false),
  armourTons: tons,
  sensorTons: tons,
  driveTons: tons,
  jumpTons: tons,
  plantTons: tons,
  fuelTons: tons,
  bridgeTons: tons,
  holdTons: tons,
  /** Each officer's DM. A station with none is absent, unless it is automated. */
  captain: skill.optional(),
  navcomm: skill.optional(),
  engineer: skill.optional(),
  pilot: skill.default(0),
  gunner: skill.optional(),
  missileer: skill.optional(),
  automated: z.array(z.enum(OFFICERS)).max(OFFICERS.length).default([]),
  assistants: z.array(z.enum(ASSISTANTS)).max(ASSISTANTS.length).default([]),
  /** So many like turrets or bays, each with `barrels` of the weapon and perhaps sandcasters beside them. */
  mounts: z
    .array(
      z.strictObject({
        weapon: weaponSchema,
        count: z.int().min(1).max(12).default(1),
        barrels: z.int().min(1).max(3).default(1),
        sandcasters: z.int().min(0).max(2).default(0),
        tons: z.int().min(1).max(200).default(1),
      }),
    )
    .max(6)
    .default([]),
  missileKind: z.enum(MISSILE_KINDS).default('standard'),
  missiles: z.int().min(0).max(MOST_STORES).default(0),
  sand: z.int().min(0).max(MOST_STORES).default(0),
  /** Small craft. */
  carries: z.int().min(0).max(12).default(0),
});

export type Design = z.output<typeof designSchema>;
