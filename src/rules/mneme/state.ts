import * as z from 'zod';
import { openFields } from '#engine/position';
import { idSchema } from '#engine/schemas';
import { FACINGS } from '#geometry/hex';
import { missionSchema } from '#rules/shared/missions/state';
import { headStartSchema } from '#rules/shared/score';
import { actionSchema, hexSchema } from './actions/action';
import { CATALOGUE, type MnemeRuleId } from './catalogue';
import { designSchema, GUNS, MISSILE_KINDS, type Role, roleSchema, weaponSchema } from './design';
import { REACTION_TYPES, SOURCES } from './reactions/reaction';
import { PARTS, tablesSchema } from './tables';

export type ShipId = string;
const skillSchema = z.enum(['Leadership', 'Tactics', 'Comms', 'Navigation', 'Engineering', 'Piloting', 'Gunnery']);
export type Skill = z.output<typeof skillSchema>;
export const MORALES = ['panicked', 'cowed', 'indifferent', 'resolved', 'committed'] as const;
export type Morale = (typeof MORALES)[number];

const modifierSchema = z.object({
  label: z.string(),
  value: z.int(),
  rule: z.enum(CATALOGUE.map(({ id }) => id as MnemeRuleId)),
});
export type Modifier = z.output<typeof modifierSchema>;

/** Lasts until the ship's next turn. One for the next roll lapses with the round. */
export const bonusSchema = modifierSchema.extend({
  on: z.enum(['next-roll', 'every-roll', 'action', 'significant-action']),
});

const stationSchema = z.object({
  role: roleSchema,
  skill: z.int(),
  isAutomated: z.boolean(),
  wounds: z.int(),
  rads: z.int(),
  /** In minor actions. */
  actionsLeft: z.int(),
  /** Still to be spent. */
  reactions: z.array(z.enum(SOURCES)),
  /** This round. */
  reactionsMade: z.int(),
  /** This round, for the penalty on mixing them. */
  skillsUsed: z.array(skillSchema),
  /** Until its next turn: it has focused, or has staked all on one reaction. */
  commitment: z.enum(['focused', 'single']).nullable(),
  bonuses: z.array(bonusSchema),
  /** Until its next turn, it rolls its first failure again. */
  isInspired: z.boolean(),
});
export type Station = z.output<typeof stationSchema>;

const systemSchema = z.object({
  id: z.string(),
  part: z.enum(PARTS),
  hp: z.int(),
  /** One more than `hp` when it is destroyed. */
  damage: z.int(),
  /** The last round of a temporary repair, and of a shutdown. */
  patchedUntil: z.int(),
  offUntil: z.int(),
  weapons: z.array(weaponSchema),
});
export type System = z.output<typeof systemSchema>;

/** What the crew's last turn has left in force. */
const stanceSchema = z.object({
  /** What Evade adds to an attacker's target number. */
  evasion: z.int(),
  attackRun: z.object({ target: idSchema, bonus: z.int() }).nullable(),
  painted: idSchema.nullable(),
  isBurning: z.boolean(),
  isVenting: z.boolean(),
  isSecured: z.boolean(),
  isBlackedOut: z.boolean(),
  isBroadcasting: z.boolean(),
  thrustSpent: z.int(),
  fired: z.array(z.enum([...GUNS, 'missiles'])),
});
export type Stance = z.output<typeof stanceSchema>;

const roundRecordSchema = z.object({
  hasActed: z.boolean(),
  pilotWasBusy: z.boolean(),
  wentBallistic: z.boolean(),
  tradedInitiative: z.boolean(),
  systemsHit: z.array(z.string()),
  failedMorale: z.boolean(),
  sandCastIn: hexSchema.nullable(),
  /** Hexes flown with a disabled structure. */
  strain: z.int(),
});
export type RoundRecord = z.output<typeof roundRecordSchema>;

export const fateSchema = z.enum([
  'destroyed',
  'powerless',
  'crewless',
  'captured',
  'jumped',
  'exited',
  'adrift',
  'removed',
]);
export type Fate = z.output<typeof fateSchema>;

const shipSchema = z.object({
  id: idSchema,
  name: z.string(),
  side: idSchema,
  seat: idSchema,
  design: z.string(),
  status: z.enum(['active', 'docked', ...fateSchema.options]),
  carrier: idSchema.nullable(),
  hex: hexSchema,
  heading: z.literal(FACINGS),
  /** Null until it is rolled. */
  initiative: z.int().nullable(),
  /** Higher goes first. It is 0 until the ship has rolled off in a tie. */
  tieBreak: z.number(),
  crew: z.array(stationSchema),
  systems: z.array(systemSchema),
  missiles: z.int(),
  sand: z.int(),
  spares: z.int(),
  /** Per cent of the tank. */
  fuel: z.int(),
  /** Per cent of the load. */
  cargo: z.int(),
  /** `gain` is in Thrust or in dice, and `until` is its last round. */
  redLines: z.array(z.object({ part: z.enum(['drive', ...GUNS]), gain: z.int(), until: z.int() })),
  /** The fight aboard it, with the per cent that is left of each party. */
  boarding: z.object({ from: idSchema, boarders: z.int(), defenders: z.int() }).nullable(),
  morale: z.enum(MORALES),
  /** The target number of the last morale roll that it failed. */
  rallyTarget: z.int(),
  /** The setbacks that it has rolled morale for. */
  setbacks: z.array(z.string()),
  lock: z.object({ target: idSchema }).nullable(),
  isJammed: z.boolean(),
  isBallistic: z.boolean(),
  isDark: z.boolean(),
  /** By a scan, since it went dark. */
  isFound: z.boolean(),
  hasJumpPlot: z.boolean(),
  isJumping: z.boolean(),
  stance: stanceSchema,
  thisRound: roundRecordSchema,
});
export type Ship = z.output<typeof shipSchema>;

const salvoSchema = z.object({
  id: z.string(),
  owner: idSchema,
  operator: roleSchema,
  target: idSchema,
  kind: z.enum(MISSILE_KINDS),
  count: z.int(),
  hex: hexSchema,
  heading: z.literal(FACINGS),
  launchedIn: z.int(),
  guidedIn: z.int(),
  flown: z.int(),
  isFromBay: z.boolean(),
  isHidden: z.boolean(),
});
export type Salvo = z.output<typeof salvoSchema>;

/** A roll before its dice: 2D6 and `dms`, against `difficulty` and `against`. */
export interface Task {
  ship: ShipId;
  role: Role;
  skill: Skill;
  purpose: string;
  rule: MnemeRuleId;
  dms: Modifier[];
  difficulty: number;
  against: Modifier[];
  /** A failure is rolled again, once. */
  mayReroll?: boolean;
}

export interface Outcome extends Task {
  dice: number[];
  total: number;
  targetNumber: number;
  /** Above 0 on a success, and below it on a failure. */
  effect: number;
}

const attackSchema = z.object({
  attacker: idSchema,
  role: roleSchema,
  target: idSchema,
  weapon: z.enum([...GUNS, ...MISSILE_KINDS]),
  /** Barrels, or missiles still flying. */
  count: z.int(),
  salvo: z.string().nullable(),
  /** The spare thrust with which missiles ram. With none they burst. */
  ram: z.int(),
  /** If it is one hit of a group attack: the ships whose hits are yet to come. */
  group: z.array(idSchema).nullable(),
  /** The Effects of the defences that have been rolled against it. */
  defences: z.array(z.int()),
  /** Those that no reaction can change. */
  dms: z.array(modifierSchema),
  /** Taken off the damage. */
  sand: z.int(),
});
export type Attack = z.output<typeof attackSchema>;

/** A reaction that has been paid for. */
const spentSchema = z.object({
  role: roleSchema,
  dms: z.array(modifierSchema),
});
export type Spent = z.output<typeof spentSchema>;

const declaredSchema = spentSchema.extend({
  ship: idSchema,
  type: z.enum(REACTION_TYPES),
  system: z.string().nullable(),
  helper: spentSchema.nullable(),
  /** Null until it is rolled, and for a reaction with no roll of its own. */
  effect: z.int().nullable(),
});
export type Declared = z.output<typeof declaredSchema>;

const windowKindSchema = z.enum(['task', 'beam', 'intercept', 'impact', 'damage', 'morale']);
export type WindowKind = z.output<typeof windowKindSchema>;

const reactionWindowSchema = z.object({
  kind: windowKindSchema,
  /** Yet to declare, highest initiative first. */
  waiting: z.array(idSchema),
  declared: z.array(declaredSchema),
});

const turnSchema = z.object({
  ship: idSchema,
  /** The officers who have had no orders yet. */
  unordered: z.array(roleSchema),
  queue: z.array(actionSchema),
  /** The one whose roll is at hand. */
  action: actionSchema.nullable(),
  /** Salvos that have reached their targets, and have yet to attack. */
  arrivals: z.array(z.object({ salvo: z.string(), ram: z.int(), dms: z.array(modifierSchema) })),
});
export type Turn = z.output<typeof turnSchema>;

const hitSchema = z.object({
  attacker: idSchema,
  target: idSchema,
  points: z.int(),
  isInternal: z.boolean(),
  /** The DM of the radiation hit that comes with it. */
  radiation: z.int().nullable(),
});
export type Hit = z.output<typeof hitSchema>;

const houseRulesSchema = z.object({
  mixedSkills: z.boolean(),
  fullRepairCost: z.boolean(),
  sandAtAnyRange: z.boolean(),
  bareGunnerDm: z.boolean(),
  randomMorale: z.boolean(),
});

export const battleSchema = z.object({
  ...openFields,
  mission: missionSchema(shipSchema),
  headStart: headStartSchema,
  houseRules: houseRulesSchema,
  map: z.object({ columns: z.int(), rows: z.int() }),
  tables: tablesSchema,
  designs: z.record(z.string(), designSchema),
  round: z.int(),
  roundLimit: z.int(),
  /** Its side wins if it lasts to the limit, and loses if it does not. */
  convoy: idSchema.nullable(),
  ships: z.record(idSchema, shipSchema),
  salvos: z.array(salvoSchema),
  salvosLaunched: z.int(),
  /** The order of this round's turns. */
  order: z.array(idSchema),
  turn: turnSchema.nullable(),
  attack: attackSchema.nullable(),
  /** It stays until the roll that it answers has been made. */
  window: reactionWindowSchema.nullable(),
  /** These land at the end of the round. */
  hits: z.array(hitSchema),
  /** Failed repairs, which the engineer may still force. */
  botches: z.array(z.object({ ship: idSchema, system: z.string() })),
});
export type Battle = z.output<typeof battleSchema>;
