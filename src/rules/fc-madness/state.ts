import type { OpenState, SeatId, SideId } from '../../engine/contract';
import type { Facing, Hex, HexMap } from '../../geometry/hex';
import type { TransporterOrder } from './activity/system-orders';
import type { CardPlay, CardSort } from './cards/deck';
import type { Design } from './design';
import type { Energy } from './energy';
import type { Loadout } from './schemas';
import type { Boxes, System } from './systems';
import type { PhaserType, PlasmaType, Tables } from './tables';

export type ShipId = string;
export type SeekerId = string;
export type PieceId = ShipId | SeekerId;
export type WeaponId = string;
/** Shield #1 is 0, and so on clockwise. */
export type Shield = Facing;
/** Impulses since the game began, so that delays carry across the turn break. */
export type Clock = number;

export const MANEUVERS = ['straight', 'turn-left', 'turn-right', 'slip-left', 'slip-right'] as const;
export type Maneuver = (typeof MANEUVERS)[number];

/** A standard plasma torpedo seeks. */
export const FIRING_MODES = ['standard', 'overload', 'proximity', 'bolt', 'enveloping', 'shotgun'] as const;
export type FiringMode = (typeof FIRING_MODES)[number];

/** All that decides where a piece may move next. */
export interface Track {
  hex: Hex;
  facing: Facing;
  /** Hexes entered since the last turn. */
  straight: number;
  maySlip: boolean;
  /** It travels stern first. */
  reverse?: boolean;
}

export interface Piece extends Track {
  id: PieceId;
  name: string;
  side: SideId;
  /** With `movedAt`, tells where two pieces in one hex were just before they met. */
  cameFrom: Hex;
  /** The battle's count of moves when this piece last moved. */
  movedAt: number;
}

export interface Weapon {
  destroyed: boolean;
  shotsThisTurn: number;
  firedAt: Clock | null;
  /** The end of the delay after its last shot of an earlier turn. */
  readyAt: Clock;
  /** Turns of arming paid for. */
  arming: number;
  /** A plasma torpedo that was finished on an earlier turn. */
  held: boolean;
  ammunition: number;
  /** The ADD rounds that share a mixed rack with its drones. */
  rounds: number;
  /** When a plasma launcher was destroyed. Its torpedo outlasts it a little. */
  lostAt: Clock | null;
}

export const OFFICERS = ['weapons', 'marines'] as const;

/** What a ship has used or gained in this turn alone. */
export interface TurnRecord {
  /** The impulses of its tactical maneuvers. */
  tacs: number[];
  wentErratic: boolean;
  transportersUsed: number;
  negativeTractor: number;
  /** Freed by an emergency deceleration, and good for nothing else. */
  reinforcement: Energy;
  mayAccelerate: boolean;
  acceleratedOn: number | null;
  /** An impulse on which it does not move, having slowed with a card. */
  skips: number | null;
  boarded: ShipId[];
  /** Its nearest approach to the subject of research. */
  closest: number | null;
}

/** What cards have granted a ship, until the next impulse or turn begins. */
export interface Boons {
  sharpTurn?: true;
  movesLast?: true;
  accelerates?: true;
  extraTac?: true;
  ignoresLimit?: true;
  fullReinforcement?: true;
  wholeLaunchers?: true;
  moreSquads?: true;
  rangeShift?: number;
  /** Fatal hits that it may yet ignore. */
  ignoredHits?: number;
  modes?: Record<WeaponId, FiringMode>;
  repairs?: 'doubled' | 'at-once' | 'late';
  /** The sides whose marines aboard count half again. */
  rallied?: SideId[];
  /** Accepted from another side. */
  lent?: CardSort;
}

/** One box of a sheet. */
export type Box = { system: System } | { weapon: WeaponId };

export interface Ship extends Piece {
  design: string;
  seat: SeatId;
  status: 'active' | 'destroyed' | 'disengaged' | 'landed' | 'removed';
  /** Differs from `side` once it has been captured. */
  firstSide: SideId;
  /** Set for a manned shuttle, which moves and fires like a ship and does nothing else. */
  mothership: ShipId | null;
  /** Its legendary officers. */
  officers: (typeof OFFICERS)[number][];
  reverse: boolean;
  /** Until speeds are revealed, last turn's. */
  speed: number;
  /** Discretionary power. Between turns, what the batteries carry over. */
  energy: Energy;
  capacitor: Energy;
  overloadPool: Energy;
  /** `short` lasts only until the owner has chosen between the two ways of going without housekeeping. */
  power: 'normal' | 'short' | 'shields-only' | 'shields-dropped';
  zeroEnergyTurn: -1 | 0 | 1;
  shields: number[];
  armor: number;
  boxes: Boxes;
  weapons: Record<WeaponId, Weapon>;
  tractorsUsed: number;
  partRepair: { box: Box; paid: number } | null;
  tookInternals: boolean;
  thisTurn: TurnRecord;
  boons: Boons;
  /** How many it holds is public; which they are is not. */
  cards: number;
  /** Added to this turn's speed for next turn's acceleration limit. */
  speedBonus: number;
  /** Owed for a bluff, out of next turn's power. */
  penalty: Energy;
  het: { lastAt: Clock | null; breakdowns: number; brokeAt: Clock | null };
  erraticSince: Clock | null;
  /** `fade` counts the impulses that it has gone toward being hidden. */
  cloak: { engaged: boolean; fade: number };
  /** For each shield, the impulses until it rises again. */
  dropped: number[];
  /** The squads aboard, boarders included. */
  marines: Record<SideId, number>;
  /** Control boxes that boarders have overrun. */
  controlsTaken: number;
  /** Aboard, the one being armed included. */
  shuttles: number;
  suicide: { turns: number; energy: number };
  /** As things stood before the latest volley, for the Repairs card. */
  beforeVolley: { weapons: Record<WeaponId, Weapon>; overloadPool: Energy } | null;
}

export type Payload =
  | { kind: 'drone' }
  | { kind: 'suicide-shuttle'; warhead: number }
  | { kind: 'plasma'; type: PlasmaType; flown: number; enveloping: boolean };

export interface Seeker extends Piece {
  launcher: ShipId;
  target: PieceId;
  damage: number;
  payload: Payload;
  /** A drone is removed at the end of this turn. */
  lastTurn: number | null;
  hetAt: Clock | null;
  /** Once it has reached a ship, it travels with it. */
  contact: { shield: Shield; state: 'impacted' | 'held' | 'released' } | null;
  /** When each ship last fired phasers at it from range 1. */
  phaseredAt: Record<ShipId, Clock>;
}

/** How a weapon is fired. */
export type Profile =
  | { type: PhaserType }
  | { type: 'photon'; mode: FiringMode; overload: Energy }
  | { type: 'disruptor' | PlasmaType; mode: FiringMode };

export interface DeclaredShot {
  ship: ShipId;
  weapon: WeaponId;
  target: PieceId;
  profile: Profile;
  /** Its share of the interference, once all fire has been declared. */
  penalty?: number;
}

/** One ship's fire, or the seekers, on one shield. */
export interface Volley {
  target: ShipId;
  attacker: ShipId | null;
  cause: 'fire' | 'seekers' | 'envelope' | 'splash' | 'terrain' | 'breakdown';
  /** Two, on a shield boundary; all six, for an enveloping torpedo. */
  shields: Shield[];
  damage: number;
  /** The volley that this splashed from, and how far. */
  splashOf?: { ship: ShipId; damage: number; range: number };
  /** `extra` names the shields that take the odd points of an enveloping torpedo. */
  braced: { shield: Shield; reinforcement: number; extra?: Shield[] } | null;
}

/** A volley's internal damage, part-way through the chart. */
export interface Internals {
  ship: ShipId;
  points: number;
  /** The once-a-volley cells already used, as `row:column`. */
  used: string[];
  /** A hit that waits for the owner to pick its box. */
  hit: ChartHit | null;
}

export interface ChartHit {
  dice: number[];
  row: number;
  column: number;
}

export type HouseRules = {
  secondReinforcement: boolean;
  zeroEnergyTurn: boolean;
  cards: boolean;
  bluffPenalty: boolean;
  splash: boolean;
  interference: boolean;
  damconHits: boolean;
  plasmaModes: boolean;
  tractorSmoothing: boolean;
  fcCloak: boolean;
  erratic: boolean;
};

export interface Grip {
  holder: ShipId;
  captive: ShipId;
  /** Effective points of tractor, paid for this turn. */
  strength: number;
}

export interface Link extends Grip {
  /** Moves chosen in this impulse that wait for the other ship's. */
  pulls: { ship: ShipId; direction: Facing }[];
  owed: Facing[];
}

export const TERRAINS = ['asteroids', 'dust', 'planet'] as const;
export type Terrain = (typeof TERRAINS)[number];

export interface Research {
  name: string;
  hex: Hex;
  needed: number;
  /** Victory points for each side that gathers enough. */
  award: number;
  gathered: Record<SideId, number>;
}

/** The moments for a card at which nothing else is being asked. */
export type CardWindow = 'damaged' | 'doomed' | 'breakdown' | 'transporter' | 'boarding' | 'after-repairs';

export interface Battle extends OpenState {
  map: HexMap;
  turnLimit: number;
  houseRules: HouseRules;
  tables: Tables;
  designs: Record<string, Design>;
  turn: number;
  /** 0 before the turn's first. */
  impulse: number;
  ships: Record<ShipId, Ship>;
  seekers: Record<SeekerId, Seeker>;
  seekersLaunched: number;
  moves: number;
  /** What has been settled in this impulse, or before the turn's first, as `matter:piece`. */
  settled: string[];
  /** Who said yes to this impulse's call for activity. */
  caller: SeatId | null;
  /** The seats still to be asked in a me-too step. */
  toAsk: SeatId[];
  declared: DeclaredShot[];
  volleys: Volley[];
  internals: Internals | null;
  conceded: SideId[];
  /** By hex number. */
  terrain: Record<string, Terrain>;
  research: Research | null;
  /** Whether the caller has done anything since saying yes. */
  callerActed: boolean;
  /** Recent fire from effective range. */
  interference: { target: ShipId; weapons: number; at: Clock }[];
  links: Link[];
  auction: (Grip & { bidder: ShipId }) | null;
  /** Failed high energy turns, which a card may yet save. `margin` is how far the roll would have to fall. */
  breakdowns: { ship: ShipId; margin: number }[];
  /** Announced, and waiting for the target's chance to raise a shield. */
  transport: TransporterOrder | null;
  window: { moment: CardWindow; ships: ShipId[] } | null;
  /** A card that another side's ship may accept. */
  offer: { ship: ShipId; sort: CardSort } | null;
}

export interface Plot {
  speed: number;
  /** The tubes to arm or hold. Any other loses what it had. */
  load: WeaponId[];
  modes: Record<WeaponId, FiringMode>;
  /** Plasma launchers that stay a turn short of finished. */
  delay?: WeaponId[];
  /** On the first turn, what its mixed racks hold. */
  loadouts?: Record<WeaponId, Loadout>;
  reverse?: boolean;
  /** Pays to keep these going from last turn. */
  cloak?: boolean;
  erratic?: boolean;
  /** Energy toward a suicide shuttle. */
  suicide?: number;
  /** The hand after discarding and drawing, where no tractor phase lies between the draw and the plot. */
  hand?: CardSort[];
  cards?: CardPlay[];
}

export interface Move {
  maneuver: Maneuver;
  /** Pays to stay in the hex. */
  cancel?: boolean;
  /** Makes a high energy turn to this facing instead, and is then asked again. */
  het?: Facing;
  cards?: CardPlay[];
}

/** fc-madness/secrecy: all that a side keeps from the others. */
export interface Secrets {
  plots: Record<ShipId, Plot>;
  modes: Record<ShipId, Plot['modes']>;
  moves: Record<ShipId, Move>;
  hands: Record<ShipId, CardSort[]>;
  /** The hands to come, until everyone has drawn. */
  draws: Record<ShipId, CardSort[]>;
}
