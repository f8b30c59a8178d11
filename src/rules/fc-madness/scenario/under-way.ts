import * as z from 'zod';
import { idSchema } from '#engine/schemas';
import { FACING_LETTERS, type Facing } from '#geometry/hex';
import { hexNumberSchema } from '#rules/shared/missions/scenario';
import { hexOf } from '#rules/shared/missions/state';
import { boxCount } from '../design';
import { energySchema } from '../energy';
import { IMPULSES_PER_TURN, now } from '../impulse-chart';
import { boxSchema, modeSchema } from '../schemas';
import { CONTACT_STATES } from '../state';
import { PLASMA_TYPES } from '../weapons';

// What a scenario may say of a battle that is under way.

/** fc-madness/hex-map */
export const hexSchema = hexNumberSchema.transform(hexOf);

export const facingLetter = z.enum(FACING_LETTERS).transform((letter) => FACING_LETTERS.indexOf(letter) as Facing);

const count = z.int().min(0).max(9999);
export const impulseSchema = z.int().min(1).max(IMPULSES_PER_TURN);
const moment = z.strictObject({ turn: count.min(1), impulse: impulseSchema }).transform(now);
/** A ship's id, or a kind and a number, such as `drone:3`. */
const pieceId = z.string().regex(/^[a-z][a-z0-9:-]*$/, 'expected a ship’s id, or one such as drone:3');

const trackFields = {
  hex: hexSchema,
  facing: facingLetter,
  /** Hexes entered since it last turned. */
  straight: count.default(0),
  maySlip: z.boolean().default(true),
  /** For pieces in one hex: the hex that it came from, and a higher `order` for the later. */
  entered: z.strictObject({ from: hexSchema, order: z.int().min(0) }).optional(),
};
export type TrackSpec = z.output<z.ZodObject<typeof trackFields>>;

const weaponSpec = z.strictObject({
  destroyed: z.boolean().default(false),
  arming: z.int().min(0).max(3).optional(),
  ammunition: boxCount.optional(),
  /** ADD rounds in a mixed rack. */
  rounds: boxCount.optional(),
  mode: modeSchema.optional(),
  /** A plasma torpedo that was finished on an earlier turn. */
  held: z.boolean().optional(),
  /** The last impulse of this turn on which it was used, and how often if more than once. */
  fired: impulseSchema.optional(),
  shots: count.min(1).optional(),
  ready: moment.optional(),
  /** When a launcher was destroyed with a torpedo in it. */
  lost: moment.optional(),
});

const thisTurnSpec = z
  .strictObject({
    tacs: z.array(impulseSchema),
    wentErratic: z.boolean(),
    transportersUsed: count,
    negativeTractor: count,
    reinforcement: energySchema,
    mayAccelerate: z.boolean(),
    acceleratedOn: impulseSchema,
    skips: count,
    boarded: z.array(idSchema),
    closest: count,
  })
  .partial();

/** What ships, shuttles and fighters all have. */
export const craftFields = {
  ...trackFields,
  /** Last turn's, or this turn's when the scenario starts on an impulse. */
  speed: z.int().min(0).max(IMPULSES_PER_TURN).optional(),
  capacitor: energySchema.optional(),
  weapons: z.record(z.string(), weaponSpec).default({}),
  het: z.strictObject({ lastAt: moment, breakdowns: count, brokeAt: moment }).partial().optional(),
  thisTurn: thisTurnSpec.optional(),
};
export type CraftSpec = z.output<z.ZodObject<typeof craftFields>>;

/** These go on to the ship's sheet as they are. */
export const conditionSpec = z
  .strictObject({
    cloak: z.strictObject({ engaged: z.boolean().default(true), fade: z.int().min(0).max(5).default(0) }),
    erraticSince: moment,
    dropped: z.array(count).length(6),
    power: z.enum(['shields-only', 'shields-dropped']),
    zeroEnergyTurn: z.literal([-1, 0, 1]),
    penalty: energySchema,
    speedBonus: count,
    tractorsUsed: count,
    controlsTaken: count,
    shuttles: count,
    suicide: z.strictObject({ turns: z.int().min(1).max(3), energy: z.int().min(1).max(9) }),
    partRepair: z.strictObject({ box: boxSchema, paid: count }),
    tookInternals: z.boolean(),
  })
  .partial();

/** When each of the last fighters in its list can be launched. */
export const rearmingSpec = z.array(moment).default([]);

/** By default, the next that is free. */
const number = count.min(1).optional();

const seekerFields = {
  number,
  launcher: pieceId,
  target: pieceId,
  /** By default, its launcher's. */
  side: idSchema.optional(),
  ...trackFields,
  straight: count.default(1),
  damage: count.default(0),
  het: moment.optional(),
  /** Once it has reached its target: the shield, from 1, that it is on. */
  contact: z
    .strictObject({ shield: z.int().min(1).max(6), state: z.enum(CONTACT_STATES).default('impacted') })
    .optional(),
  /** The ships that fired phasers at it from range 1 on the impulse before. */
  phaseredBy: z.array(pieceId).default([]),
};
export type SeekerSpec = z.output<z.ZodObject<typeof seekerFields>>;

const listOf = <Fields extends z.ZodRawShape>(fields: Fields) => z.array(z.strictObject(fields)).default([]);

export const inFlightFields = {
  drones: listOf({ ...seekerFields, lastTurn: count.optional() }),
  plasma: listOf({
    ...seekerFields,
    type: z.enum(PLASMA_TYPES),
    flown: count.default(0),
    enveloping: z.boolean().default(false),
  }),
  suicideShuttles: listOf({ ...seekerFields, warhead: count }),
  /** Manned ones, and fighters. */
  shuttles: listOf({
    number,
    mothership: idSchema,
    fighter: idSchema.optional(),
    seat: idSchema.optional(),
    ...craftFields,
    damage: count.default(0),
  }),
  /** `owed` are the moves that the pair has yet to make. */
  tractors: listOf({
    holder: idSchema,
    captive: pieceId,
    strength: count.default(1),
    owed: z.array(facingLetter).default([]),
  }),
  /** PPDs that are part-way through their pulses. */
  pulses: listOf({
    ship: pieceId,
    weapon: z.string(),
    target: pieceId,
    mode: modeSchema.default('standard'),
    fired: count.min(1),
    locked: z.boolean().default(false),
    penalty: count.optional(),
  }),
  /** Recent fire from effective range. */
  interference: listOf({ target: idSchema, weapons: count, at: moment }),
};
export type InFlight = z.output<z.ZodObject<typeof inFlightFields>>;

const KINDS = { drones: 'drone', plasma: 'plasma', suicideShuttles: 'suicide-shuttle', shuttles: 'shuttle' } as const;

/** The pieces that ships have launched, each with its number and id. */
export function launchedIn(scenario: InFlight) {
  const lists = Object.keys(KINDS) as (keyof typeof KINDS)[];
  let last = Math.max(0, ...lists.flatMap((list) => scenario[list].map(({ number = 0 }) => number)));
  const numbered = <List extends keyof typeof KINDS>(list: List) =>
    scenario[list].map((spec, index) => {
      const number = spec.number ?? ++last;
      return { ...(spec as InFlight[List][number]), number, id: `${KINDS[list]}:${number}`, path: [list, index] };
    });
  const seekers = [
    ...numbered('drones').map((spec) => ({ ...spec, payload: { kind: KINDS.drones } })),
    ...numbered('plasma').map(({ type, flown, enveloping, ...spec }) => ({
      ...spec,
      payload: { kind: KINDS.plasma, type, flown, enveloping },
    })),
    ...numbered('suicideShuttles').map(({ warhead, ...spec }) => ({
      ...spec,
      payload: { kind: KINDS.suicideShuttles, warhead },
    })),
  ];
  const shuttles = numbered('shuttles');
  return { seekers, shuttles, last };
}
export type Launched = ReturnType<typeof launchedIn>;
