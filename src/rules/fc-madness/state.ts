import type { OpenState, SeatId, SideId } from '../../engine/contract';
import type { Facing, Hex, HexMap } from '../../geometry/hex';
import type { Design } from './design';
import type { Energy } from './energy';
import type { Boxes, System } from './systems';
import type { PhaserType, Tables } from './tables';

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

export const FIRING_MODES = ['standard', 'overload', 'proximity'] as const;
export type FiringMode = (typeof FIRING_MODES)[number];

/** All that decides where a piece may move next. */
export interface Track {
  hex: Hex;
  facing: Facing;
  /** Hexes entered since the last turn. */
  straight: number;
  maySlip: boolean;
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
  ammunition: number;
}

/** One box of a sheet. */
export type Box = { system: System } | { weapon: WeaponId };

export interface Ship extends Piece {
  design: string;
  seat: SeatId;
  status: 'active' | 'destroyed' | 'disengaged' | 'removed';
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
}

export interface Seeker extends Piece {
  launcher: ShipId;
  target: PieceId;
  damage: number;
  /** It is removed at the end of this turn. */
  lastTurn: number;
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
  | { type: 'disruptor'; mode: FiringMode };

export interface DeclaredShot {
  ship: ShipId;
  weapon: WeaponId;
  target: PieceId;
  profile: Profile;
}

/** One ship's fire, or the seekers, on one shield. */
export interface Volley {
  target: ShipId;
  attacker: ShipId | null;
  /** Two, on a shield boundary. */
  shields: Shield[];
  damage: number;
  braced: { shield: Shield; reinforcement: number } | null;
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

export interface HouseRules {
  secondReinforcement: boolean;
  zeroEnergyTurn: boolean;
}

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
}

export interface Plot {
  speed: number;
  /** The tubes to arm or hold. Any other loses what it had. */
  load: WeaponId[];
  modes: Record<WeaponId, FiringMode>;
}

/** fc-madness/secrecy: all that a side keeps from the others. */
export interface Secrets {
  plots: Record<ShipId, Plot>;
  modes: Record<ShipId, Plot['modes']>;
  moves: Record<ShipId, Maneuver>;
}
