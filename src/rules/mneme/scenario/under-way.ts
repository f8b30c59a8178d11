import * as z from 'zod';
import { idSchema } from '#engine/schemas';
import { FACING_LETTERS, turnFacing } from '#geometry/hex';
import { hexNumberSchema } from '#rules/shared/missions/scenario';
import { hexOf } from '#rules/shared/missions/state';
import { MISSILE } from '../combat/salvos';
import { GUNS, roleSchema } from '../design';
import { SOURCES } from '../reactions/reaction';
import { bonusSchema } from '../state';

// What a scenario may say of a battle that is under way.

const count = z.int().min(0).max(9999);
const perCent = count.max(100);
const flag = z.boolean();

export const placeFields = {
  hex: hexNumberSchema.transform(hexOf),
  heading: z
    .enum(FACING_LETTERS)
    .default('A')
    .transform((letter) => turnFacing(0, FACING_LETTERS.indexOf(letter))),
};

/** These go on to the ship's sheet as they are. */
export const conditionSpec = z
  .strictObject({
    isJammed: flag,
    isBallistic: flag,
    isDark: flag,
    isFound: flag,
    hasJumpPlot: flag,
    cargo: perCent,
    tieBreak: z.number().min(0).max(7),
    rallyTarget: count,
    setbacks: z.array(z.string().max(40)),
    redLines: z.array(z.strictObject({ part: z.enum(['drive', ...GUNS]), gain: count, until: count })),
    boarding: z.strictObject({ from: idSchema, boarders: perCent, defenders: perCent }),
  })
  .partial();

/** What its last turn has left in force. */
const stanceSpec = z
  .strictObject({
    evasion: z.int().min(-99).max(99),
    attackRun: z.strictObject({ target: idSchema, bonus: z.int().min(-99).max(99) }),
    painted: idSchema,
    isBurning: flag,
    isVenting: flag,
    isSecured: flag,
    isBlackedOut: flag,
    isBroadcasting: flag,
    thrustSpent: count,
    fired: z.array(z.enum([...GUNS, 'missiles'])),
  })
  .partial();

const stationSpec = z
  .strictObject({
    rads: z.int().min(0),
    /** Beside the standard one. */
    reactions: z.array(z.enum(SOURCES)),
    commitment: z.enum(['focused', 'single']),
    bonuses: z.array(z.strictObject(bonusSchema.shape)),
    isInspired: flag,
  })
  .partial();

export const underWayFields = {
  /** The ship that its sensors are locked on. */
  lock: idSchema.optional(),
  condition: conditionSpec.optional(),
  stance: stanceSpec.optional(),
  crew: z.partialRecord(roleSchema, stationSpec).optional(),
  /** By system: the last round of a temporary repair, and of a shutdown. */
  patchedUntil: z.record(z.string(), count).optional(),
  offUntil: z.record(z.string(), count).optional(),
};

export const salvoSpec = z.strictObject({
  owner: idSchema,
  operator: roleSchema.default('gunner'),
  target: idSchema,
  count: count.min(1),
  ...placeFields,
  flown: count.max(MISSILE.reach - 1).default(0),
  hidden: flag.default(false),
});
