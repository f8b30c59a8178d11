import * as z from 'zod';
import { openFields } from '#engine/position';
import { SQUARE_NAME } from '#geometry/square';
import { missionSchema } from '#rules/shared/missions/state';
import { headStartSchema } from '#rules/shared/score';
import { TERRAIN_TYPES } from './board/terrain';
import { diceSchema, termsSchema } from './combat/roll';
import { designSchema, rankSchema } from './design';

export type UnitId = string;

const [unitId, sideId] = [z.string(), z.string()];
const square = z.string().regex(SQUARE_NAME);

/** What a unit has done, and had done to it, in the turn being played. */
const activitySchema = z.object({
  actions: z.int(),
  moved: z.boolean(),
  movedInTerrain: z.boolean(),
  endedBy: z.enum(['attack', 'overwatch', 'cover']).nullable(),
  usedFreeAp: z.boolean(),
  wasAttacked: z.boolean(),
});
export type Activity = z.output<typeof activitySchema>;

export const IDLE: Activity = {
  actions: 0,
  moved: false,
  movedInTerrain: false,
  endedBy: null,
  usedFreeAp: false,
  wasAttacked: false,
};

const unitSchema = z.object({
  id: unitId,
  name: z.string(),
  design: z.string(),
  side: sideId,
  rank: rankSchema.nullable(),
  status: z.enum(['reserve', 'fielded', 'aboard', 'bailing', 'exited', 'lost']),
  /** Where it stands or, while it bails out, where its transport was. */
  square: square.nullable(),
  carrier: unitId.nullable(),
  hits: z.int(),
  shaken: z.boolean(),
  overwatch: z.boolean(),
  tookCover: z.boolean(),
  activity: activitySchema,
});
export type Unit = z.output<typeof unitSchema>;

const forceSchema = z.object({
  zone: z.array(square),
  /** With none, the whole force deploys in its zone. */
  waves: z.array(z.object({ turn: z.int(), units: z.int() })),
  /** Leaders lost and not yet replaced. */
  vacancies: z.int(),
});
export type Force = z.output<typeof forceSchema>;

/** Units that are on the board but may still be rearranged. */
const deploymentSchema = z.object({ side: sideId, zone: z.array(square), units: z.array(unitId) });
export type Deployment = z.output<typeof deploymentSchema>;

const groupMoveSchema = z.object({
  leader: unitId,
  /** Those that may still take their free move. */
  waiting: z.array(unitId),
});

const attackSchema = z.object({
  attacker: unitId,
  target: unitId,
  supporters: z.array(unitId),
  terms: termsSchema,
  dice: diceSchema.nullable(),
  /** The dice stand, re-rolled or not. */
  isSettled: z.boolean(),
  /** The square of the target, once it is eliminated. */
  vacated: square.nullable(),
});
export type Attack = z.output<typeof attackSchema>;

export const battleSchema = z.object({
  ...openFields,
  mission: missionSchema(unitSchema),
  headStart: headStartSchema,
  map: z.object({ columns: z.int(), rows: z.int() }),
  terrain: z.record(square, z.enum(TERRAIN_TYPES)),
  objectives: z.array(z.object({ square, holder: sideId.nullable() })),
  /** Without an attacker, the side with more objectives wins. */
  attacker: z.object({ side: sideId, needs: z.int() }).nullable(),
  houseRules: z.object({ twoHits: z.boolean(), freeDiagonals: z.boolean(), tieBreak: z.boolean() }),
  designs: z.record(z.string(), designSchema),
  units: z.record(unitId, unitSchema),
  forces: z.record(sideId, forceSchema),
  turnLimit: z.int(),
  /** Each side plays once in a turn. It is 0 during deployment. */
  turn: z.int(),
  firstSide: sideId,
  activeSide: sideId,
  ap: z.int(),
  /** The dice rolled for extra AP in this turn. */
  apRolls: z.array(z.int()),
  lastToAct: unitId.nullable(),
  /** The player ended the turn, so there are no more rolls for AP. */
  passed: z.boolean(),
  /** The sides that have yet to be offered their first deployment. */
  toDeploy: z.array(sideId),
  deployment: deploymentSchema.nullable(),
  group: groupMoveSchema.nullable(),
  attack: attackSchema.nullable(),
});
export type Battle = z.output<typeof battleSchema>;
