import type { OpenState, SeatId, SideId } from '../../engine/contract';
import type { Point } from '../../geometry/point';
import type { Disc, Rectangle, Stance } from '../../geometry/table';
import type { Design, Trait } from './design';
import type { ActionId, Drain } from './movement/action-list';
import type { Course } from './schemas';
import type { Location, Tables } from './tables';

export type PieceId = string;

interface PieceBasics extends Stance {
  id: PieceId;
  name: string;
  side: SideId;
  seat: SeatId;
}

export type LineUse = 'attack' | 'defence' | 'add';

/** acta/weapon-system: one line of the ship's sheet. */
export interface Line {
  dice: number;
  loaded: boolean;
  /** How it has been used this turn. */
  used: LineUse | null;
  /** ADD points that a combined rack has lost this turn. */
  ammoSpent: number;
}

/** A trait or a weapon line that is out of action, with the critical that took it. Null is for good. */
export interface Loss {
  of: Trait | number;
  cause: { location: Location; level: number } | null;
}

/** What a ship has done this turn. */
export interface Doings {
  action: ActionId | null;
  /** Whether the action's Crew Quality check, if it has one, was passed. */
  passed: boolean;
  drain: Drain | null;
  /** Degrees that a High Energy Turn tries for. */
  extraTurn: number;
  /** Ordinary shuttles ordered out, and whether each takes a marine. */
  launches: number;
  withMarines: boolean;
  moved: boolean;
  inches: number;
  shieldsDown: boolean;
  scouted: boolean;
  attacked: boolean;
  repaired: boolean;
  beamsUsed: number;
  /** The ships that have sent drones at it. */
  dronedBy: PieceId[];
}

export interface Ship extends PieceBasics {
  design: string;
  crew: number;
  /** A `burning` wreck drifts like a hulk, until it blows up. */
  status: 'active' | 'hulk' | 'burning' | 'destroyed' | 'withdrawn';
  blowsUpOn: number | null;
  /** Damage points left. Below zero only until its fate is rolled. */
  hull: number;
  shields: number;
  crippled: boolean;
  criticals: Record<Location, number>;
  losses: Loss[];
  lines: Line[];
  antiDrone: number;
  marines: number;
  shuttles: number;
  cloak: 'off' | 'engaging' | 'on';
  /** The ship in its tractor beam. */
  holding: PieceId | null;
  doings: Doings;
}

export interface Shuttle extends PieceBasics {
  suicide: boolean;
  marines: number;
  moved: boolean;
}

export type Piece = Ship | Shuttle;

export interface Feature extends Disc {
  kind: 'asteroids' | 'dust' | 'planet';
  /** The check that a ship must pass among asteroids. */
  density: number;
}

export interface Force {
  fleet: string;
  zone: Rectangle;
  /** The way that its ships face when they are lined up. */
  heading: number;
}

export interface Shot {
  line: number;
  target: PieceId;
  dice: number;
  /** It uses a scout's lock. */
  scouted: boolean;
}

export type DefenceKind = 'add' | 'rack' | 'drones' | 'phasers' | 'tractors';

/** Seekers on their way to one target. */
export interface Wave {
  kind: 'drone' | 'plasma' | 'shuttle';
  from: PieceId;
  seat: SeatId;
  origin: Point;
  target: PieceId;
  /** What is left of each weapon line's share. */
  salvos: { weapon: string; dice: number }[];
  stage: 'launched' | 'closing' | 'through';
  tried: DefenceKind[];
}

export interface Lock {
  scout: PieceId;
  target: PieceId;
  effect: 're-roll' | 'stealth';
}

export interface Initiative {
  winner: SideId;
  rerollSettled: boolean;
  firstToMove: SideId | null;
}

export interface Battle extends OpenState {
  table: { width: number; height: number };
  terrain: Feature[];
  tables: Tables;
  designs: Record<string, Design>;
  houseRules: { longSeekers: boolean; droneLimit: boolean };
  forces: Record<SideId, Force>;
  /** What a fleet may cost, and how many ships it may have. */
  limit: { points: number; ships: number } | null;
  ships: Record<PieceId, Ship>;
  shuttles: Record<PieceId, Shuttle>;
  /** Numbers the pieces that are added in play. */
  serial: number;
  turnLimit: number;
  turn: number;
  phase: 'set-up' | 'initiative' | 'movement' | 'attack' | 'end';
  toPick: SideId[];
  toDeploy: SideId[];
  /** The ship that the deploying side placed last. */
  inHand: PieceId | null;
  initiative: Initiative | null;
  /** The side that activates next, if it has a ship left. */
  nextSide: SideId;
  /** The ship that is being moved. `settled` once it has had its chance to grapple or raid. */
  moving: { ship: PieceId; course: Course | null; settled: boolean } | null;
  locks: Lock[];
  /** The declared shots that are still to be resolved. */
  attack: { ship: PieceId; shots: Shot[]; linesFired: number[] } | null;
  wave: Wave | null;
}

export const nothingDone = (): Doings => ({
  action: null,
  passed: false,
  drain: null,
  extraTurn: 0,
  launches: 0,
  withMarines: false,
  moved: false,
  inches: 0,
  shieldsDown: false,
  scouted: false,
  attacked: false,
  repaired: false,
  beamsUsed: 0,
  dronedBy: [],
});
