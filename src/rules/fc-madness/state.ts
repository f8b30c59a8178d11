import * as z from 'zod';
import { openFields } from '#engine/position';
import type { Facing } from '#geometry/hex';
import { missionSchema } from '#rules/shared/missions/state';
import { headStartSchema } from '#rules/shared/score';
import { CARD_SORTS, handSchema, playsSchema } from './cards/deck';
import { storedDesignSchema } from './design';
import { storedEnergy } from './energy';
import {
  boxSchema,
  enginesSchema,
  facingSchema,
  hexSchema,
  loadoutSchema,
  modeSchema,
  rotationSchema,
  transporterOrderSchema,
} from './schemas';
import { SYSTEMS } from './systems';
import { storedTablesSchema } from './tables';
import { PLASMA_TYPES } from './weapons';

export type ShipId = string;
export type SeekerId = string;
export type PieceId = ShipId | SeekerId;
export type WeaponId = string;
/** Shield #1 is 0, and so on clockwise. */
export type Shield = Facing;
/** Impulses since the game began, so that delays carry across the turn break. */
export type Clock = number;

/** Whether it points at anything is for the invariants to say. */
const id = z.string();
const ids = z.array(id);
const byId = <Value extends z.ZodType>(value: Value) => z.record(id, value);
const clock = z.int();
const perShield = z.array(z.int()).length(6);

export const MANEUVERS = ['straight', 'turn-left', 'turn-right', 'slip-left', 'slip-right'] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export type FiringMode = z.output<typeof modeSchema>;

/** All that decides where a piece may move next. */
const track = z.object({
  hex: hexSchema,
  facing: facingSchema,
  /** Hexes entered since the last turn. */
  straight: z.int(),
  maySlip: z.boolean(),
  /** It travels stern first. */
  reverse: z.boolean().optional(),
});
export type Track = z.output<typeof track>;

const piece = track.extend({
  id,
  name: z.string(),
  side: id,
  /** With `movedAt`, tells where two pieces in one hex were just before they met. */
  cameFrom: hexSchema,
  /** The battle's count of moves when this piece last moved. */
  movedAt: z.int(),
});
export type Piece = z.output<typeof piece>;

const weapon = z.object({
  destroyed: z.boolean(),
  shotsThisTurn: z.int(),
  firedAt: clock.nullable(),
  /** The end of the delay after its last shot of an earlier turn. */
  readyAt: clock,
  /** Turns of arming paid for. */
  arming: z.int(),
  /** A plasma torpedo that was finished on an earlier turn. */
  held: z.boolean(),
  /** Drones or rounds; an ESG's charge; the charges of a fighter's weapon. */
  ammunition: z.int(),
  /** The ADD rounds that share a mixed rack with its drones. */
  rounds: z.int(),
  /** When a plasma launcher was destroyed. Its torpedo outlasts it a little. */
  lostAt: clock.nullable(),
});
export type Weapon = z.output<typeof weapon>;

export const OFFICERS = ['weapons', 'marines'] as const;

/** What a ship has used or gained in this turn alone. */
const turnRecord = z.object({
  /** The impulses of its tactical maneuvers. */
  tacs: z.array(z.int()),
  wentErratic: z.boolean(),
  transportersUsed: z.int(),
  negativeTractor: z.int(),
  /** Freed by an emergency deceleration, and good for nothing else. */
  reinforcement: storedEnergy,
  mayAccelerate: z.boolean(),
  acceleratedOn: z.int().nullable(),
  /** An impulse on which it does not move, having slowed with a card. */
  skips: z.int().nullable(),
  boarded: ids,
  doubled: enginesSchema,
  /** Its nearest approach to the subject of research. */
  closest: z.int().nullable(),
});
export type TurnRecord = z.output<typeof turnRecord>;

/** What cards have granted a ship, until the next impulse or turn begins. */
const boons = z
  .object({
    sharpTurn: z.literal(true),
    movesLast: z.literal(true),
    accelerates: z.literal(true),
    extraTac: z.literal(true),
    ignoresLimit: z.literal(true),
    fullReinforcement: z.literal(true),
    wholeLaunchers: z.literal(true),
    moreSquads: z.literal(true),
    rangeShift: z.int(),
    /** Fatal hits that it may yet ignore. */
    ignoredHits: z.int(),
    modes: byId(modeSchema),
    repairs: z.enum(['doubled', 'at-once', 'late']),
    /** The sides whose marines aboard count half again. */
    rallied: ids,
    /** Accepted from another side. */
    lent: z.enum(CARD_SORTS),
  })
  .partial();
export type Boons = z.output<typeof boons>;

/** One box of a sheet. */
export type Box = z.output<typeof boxSchema>;

const ship = piece.extend({
  design: id,
  seat: id,
  status: z.enum(['active', 'destroyed', 'disengaged', 'landed', 'removed']),
  /** Differs from `side` once it has been captured. */
  firstSide: id,
  /** Set for a manned shuttle or a fighter, which moves and fires like a ship and does nothing else. */
  mothership: id.nullable(),
  /** The type of fighter that it is. */
  fighter: id.nullable(),
  /** The fighters aboard, and when each can be launched. */
  hangar: z.array(z.object({ type: id, readyAt: clock })),
  rotation: rotationSchema,
  /** Its legendary officers. */
  officers: z.array(z.enum(OFFICERS)),
  reverse: z.boolean(),
  /** Until speeds are revealed, last turn's. */
  speed: z.int(),
  /** Discretionary power. Between turns, what the batteries carry over. */
  energy: storedEnergy,
  capacitor: storedEnergy,
  overloadPool: storedEnergy,
  /** `short` lasts only until the owner has chosen between the two ways of going without housekeeping. */
  power: z.enum(['normal', 'short', 'shields-only', 'shields-dropped']),
  zeroEnergyTurn: z.literal([-1, 0, 1]),
  shields: perShield,
  armor: z.int(),
  boxes: z.record(z.enum(SYSTEMS), z.int()),
  weapons: byId(weapon),
  tractorsUsed: z.int(),
  partRepair: z.object({ box: boxSchema, paid: z.int() }).nullable(),
  tookInternals: z.boolean(),
  thisTurn: turnRecord,
  boons,
  /** How many it holds is public; which they are is not. */
  cards: z.int(),
  /** Added to this turn's speed for next turn's acceleration limit. */
  speedBonus: z.int(),
  /** Owed for a bluff, out of next turn's power. */
  penalty: storedEnergy,
  het: z.object({ lastAt: clock.nullable(), breakdowns: z.int(), brokeAt: clock.nullable() }),
  erraticSince: clock.nullable(),
  /** `fade` counts the impulses that it has gone toward being hidden. */
  cloak: z.object({ engaged: z.boolean(), fade: z.int() }),
  /** For each shield, the impulses until it rises again. */
  dropped: perShield,
  /** The squads aboard by side, boarders included. */
  marines: byId(z.int()),
  /** Control boxes that boarders have overrun. */
  controlsTaken: z.int(),
  /** Aboard, the one being armed included. */
  shuttles: z.int(),
  suicide: z.object({ turns: z.int(), energy: z.number() }),
  /** As things stood before the latest volley, for the Repairs card. */
  beforeVolley: z.object({ weapons: byId(weapon), overloadPool: storedEnergy }).nullable(),
});
export type Ship = z.output<typeof ship>;

const payload = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drone') }),
  z.object({ kind: z.literal('suicide-shuttle'), warhead: z.number() }),
  z.object({ kind: z.literal('plasma'), type: z.enum(PLASMA_TYPES), flown: z.int(), enveloping: z.boolean() }),
]);
export type Payload = z.output<typeof payload>;

export const CONTACT_STATES = ['impacted', 'held', 'released'] as const;

const seeker = piece.extend({
  launcher: id,
  target: id,
  damage: z.int(),
  payload,
  /** A drone is removed at the end of this turn. */
  lastTurn: z.int().nullable(),
  hetAt: clock.nullable(),
  /** Once it has reached a ship, it travels with it. */
  contact: z.object({ shield: facingSchema, state: z.enum(CONTACT_STATES) }).nullable(),
  /** When each ship last fired phasers at it from range 1. */
  phaseredAt: byId(clock),
});
export type Seeker = z.output<typeof seeker>;

/** How a weapon is fired. */
const profile = z.object({
  type: z.string(),
  /** A heavy weapon's. */
  mode: modeSchema.optional(),
  /** The energy added to a photon. */
  overload: storedEnergy.optional(),
  /** The energy that an ESG lets out, and whether that is to meet hellbores. */
  charge: z.int().optional(),
  screens: z.boolean().optional(),
});
export type Profile = z.output<typeof profile>;

const declaredShot = z.object({
  ship: id,
  weapon: id,
  target: id,
  profile,
  /** Its share of the interference, once all fire has been declared. */
  penalty: z.int().optional(),
});
export type DeclaredShot = z.output<typeof declaredShot>;

/** fc-madness/ppd: a shot that goes on firing by itself, a pulse an impulse. */
const pulseRun = declaredShot.extend({ fired: z.int(), isLocked: z.boolean() });
export type PulseRun = z.output<typeof pulseRun>;

/** One ship's fire, or the seekers, on one shield. */
const volley = z.object({
  target: id,
  attacker: id.nullable(),
  cause: z.enum([
    'fire',
    'seekers',
    'envelope',
    'splash',
    'terrain',
    'breakdown',
    'hellbore',
    'pulse',
    'burnout',
    'field',
  ]),
  /** Two, on a shield boundary; all six, for an enveloping torpedo; the weakest, for most of a hellbore. */
  shields: z.array(facingSchema),
  damage: z.number(),
  /** The volley that this splashed from, and how far. */
  splashOf: z.object({ ship: id, damage: z.number(), range: z.int() }).optional(),
  /** `extra` names the shields that take the odd points of an enveloping torpedo. */
  braced: z
    .object({ shield: facingSchema, reinforcement: z.int(), extra: z.array(facingSchema).optional() })
    .nullable(),
});
export type Volley = z.output<typeof volley>;

const chartHit = z.object({ dice: z.array(z.int()), row: z.int(), column: z.int() });
export type ChartHit = z.output<typeof chartHit>;

/** A volley's internal damage, part-way through the chart. */
const internals = z.object({
  ship: id,
  points: z.number(),
  /** The once-a-volley cells already used, as `row:column`. */
  used: z.array(z.string()),
  /** A hit that waits for the owner to pick its box. */
  hit: chartHit.nullable(),
});
export type Internals = z.output<typeof internals>;

const houseRules = z.object({
  secondReinforcement: z.boolean(),
  zeroEnergyTurn: z.boolean(),
  cards: z.boolean(),
  bluffPenalty: z.boolean(),
  splash: z.boolean(),
  interference: z.boolean(),
  damconHits: z.boolean(),
  plasmaModes: z.boolean(),
  tractorSmoothing: z.boolean(),
  fcCloak: z.boolean(),
  erratic: z.boolean(),
});
export type HouseRules = z.output<typeof houseRules>;

const grip = z.object({
  holder: id,
  captive: id,
  /** Effective points of tractor, paid for this turn. */
  strength: z.int(),
});
export type Grip = z.output<typeof grip>;

const link = grip.extend({
  /** Moves chosen in this impulse that wait for the other ship's. */
  pulls: z.array(z.object({ ship: id, direction: facingSchema })),
  owed: z.array(facingSchema),
});
export type Link = z.output<typeof link>;

export const TERRAINS = ['asteroids', 'dust', 'planet'] as const;
export type Terrain = (typeof TERRAINS)[number];

const research = z.object({
  name: z.string(),
  hex: hexSchema,
  needed: z.int(),
  /** Victory points for each side that gathers enough. */
  award: z.int(),
  /** By side. */
  gathered: byId(z.int()),
});

/** The moments for a card at which nothing else is being asked. */
const cardWindow = z.enum(['damaged', 'doomed', 'breakdown', 'transporter', 'boarding', 'after-repairs']);
export type CardWindow = z.output<typeof cardWindow>;

export const battleSchema = z.object({
  ...openFields,
  mission: missionSchema(ship),
  headStart: headStartSchema,
  map: z.object({ columns: z.int(), rows: z.int() }),
  turnLimit: z.int(),
  houseRules,
  tables: storedTablesSchema,
  designs: byId(storedDesignSchema),
  turn: z.int(),
  /** 0 before the turn's first. */
  impulse: z.int(),
  ships: byId(ship),
  seekers: byId(seeker),
  seekersLaunched: z.int(),
  moves: z.int(),
  /** What has been settled in this impulse, or before the turn's first, as `matter:piece`. */
  settled: z.array(z.string()),
  /** The seat that said yes to this impulse's call for activity. */
  caller: id.nullable(),
  /** The seats still to be asked in a me-too step. */
  toAsk: ids,
  declared: z.array(declaredShot),
  pulses: z.array(pulseRun).optional(),
  volleys: z.array(volley),
  internals: internals.nullable(),
  /** Sides. */
  conceded: ids,
  /** By hex number. */
  terrain: z.record(z.string(), z.enum(TERRAINS)),
  research: research.nullable(),
  /** Whether the caller has done anything since saying yes. */
  callerActed: z.boolean(),
  /** Recent fire from effective range. */
  interference: z.array(z.object({ target: id, weapons: z.int(), at: clock })),
  links: z.array(link),
  auction: grip.extend({ bidder: id }).nullable(),
  /** Failed high energy turns, which a card may yet save. `margin` is how far the roll would have to fall. */
  breakdowns: z.array(z.object({ ship: id, margin: z.int() })),
  /** Announced, and waiting for the target's chance to raise a shield. */
  transport: transporterOrderSchema.nullable(),
  window: z.object({ moment: cardWindow, ships: ids }).nullable(),
  /** The switches as they stood when the first of the orders that are now sealed was given. */
  sealedUnder: houseRules.optional(),
  /** A card that another side's ship may accept. */
  offer: z.object({ ship: id, sort: z.enum(CARD_SORTS) }).nullable(),
});
export type Battle = z.output<typeof battleSchema>;

const plot = z.object({
  speed: z.int(),
  /** The tubes to arm or hold. Any other loses what it had. */
  load: ids,
  modes: byId(modeSchema),
  /** Plasma launchers that stay a turn short of finished. */
  delay: ids.optional(),
  /** On the first turn, what its mixed racks hold. */
  loadouts: byId(loadoutSchema).optional(),
  reverse: z.boolean().optional(),
  /** Pays to keep these going from last turn. */
  cloak: z.boolean().optional(),
  erratic: z.boolean().optional(),
  /** Energy toward a suicide shuttle. */
  suicide: z.int().optional(),
  /** Energy for its ESGs. */
  charge: z.int().optional(),
  doubled: enginesSchema.optional(),
  /** On the first turn, for a base. */
  rotation: rotationSchema.optional(),
  /** The hand after discarding and drawing, where no tractor phase lies between the draw and the plot. */
  hand: handSchema.optional(),
  cards: playsSchema,
});
export type Plot = z.output<typeof plot>;

const move = z.object({
  maneuver: z.enum(MANEUVERS),
  /** Pays to stay in the hex. */
  cancel: z.boolean().optional(),
  /** Makes a high energy turn to this facing instead, and is then asked again. */
  het: facingSchema.optional(),
  cards: playsSchema,
});
export type Move = z.output<typeof move>;

/** fc-madness/secrecy: all that a side keeps from the others, by ship. */
export const secretsSchema = z.object({
  plots: byId(plot),
  modes: byId(byId(modeSchema)),
  moves: byId(move),
  hands: byId(handSchema),
  /** The hands to come, until everyone has drawn. */
  draws: byId(handSchema),
});
export type Secrets = z.output<typeof secretsSchema>;
