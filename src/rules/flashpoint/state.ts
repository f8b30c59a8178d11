import type { OpenState, SeatId, SideId } from '../../engine/contract';
import type { Design, WeaponType } from './design';
import type { FlashpointEvent } from './events';
import type { Grid, Heading, Place } from './map';
import type { Tables } from './tables';

export type UnitId = string;
export type SystemId = string;

/** Something done in this round that limits what a unit may still do. A weapon type means that the line has fired. */
export type Deed =
  WeaponType | 'attacked' | 'moved' | 'patrolled' | 'entered-deep-space' | 'recovered' | 'unloaded' | 'locked';

export interface Condition {
  /** The first is the one that is up. */
  banks: number[];
  armor: number;
  hull: number;
  systems: number;
  isCritical: boolean;
  isDisabled: boolean;
}

export interface Unit extends Condition {
  id: UnitId;
  name: string;
  design: string;
  side: SideId;
  seat: SeatId;
  /** A `reserve` waits to be called. An `inbound` unit is in hyperspace until its `dueRound`. */
  status: 'present' | 'reserve' | 'inbound' | 'withdrawn' | 'lost';
  dueRound: number;
  system: SystemId;
  /** Null while it is aboard something, not yet scanned, or in space in a system with no battle. */
  place: Place | null;
  heading: Heading;
  /** What it is aboard. For a boarding party, that is an enemy ship. */
  carrier: UnitId | null;
  /** Small craft without one are independent: fleet escorts. */
  mothership: UnitId | null;
  ap: number;
  deeds: Deed[];
  hasWarheads: boolean;
  isPatrolling: boolean;
  /** The patrol that it is locked in a dogfight with. */
  engaging: UnitId | null;
  towedBy: UnitId | null;
  isInterdicting: boolean;
  /** A defensive reinforcement, which acts last. */
  isRelief: boolean;
}

export const GOALS = ['space', 'invasion', 'conquest'] as const;
export type Goal = (typeof GOALS)[number];

export interface StarSystem {
  id: SystemId;
  name: string;
  holder: SideId;
  /** The other sides that have jumped in, first comer first. */
  intruders: SideId[];
  lastFoughtOn: number;
}

export interface Battle {
  system: SystemId;
  defender: SideId;
  /** The attacker, then any third parties. */
  challengers: SideId[];
  round: number;
  /** The defending seats that have yet to choose their home grids. */
  toDeploy: SeatId[];
  isScanned: boolean;
  isContested: boolean;
  /** For each challenger, the rounds in a row that it has ended with nothing outside deep space. */
  idleRounds: Record<SideId, number>;
}

export interface Turn {
  seat: SeatId;
  isRelief: boolean;
}

/** The public record of one turn, from which its forum post is written. */
export interface Post {
  seat: SeatId;
  day: number;
  battle: { system: SystemId; round: number } | null;
  events: FlashpointEvent[];
  /** The seat's units as the turn ended; null until then. */
  units: Unit[] | null;
}

/** A single battle is a war with one system and no days. */
export interface War extends OpenState {
  houseRules: { roundOnce: boolean };
  map: Grid[];
  tables: Tables;
  designs: Record<string, Design>;
  units: Record<UnitId, Unit>;
  systems: StarSystem[];
  goal: Goal;
  roundLimit: number;
  /** Null outside a campaign. */
  dayLimit: number | null;
  day: number;
  battle: Battle | null;
  turn: Turn | null;
  /** In this round or, between battles, on this day. */
  turnsTaken: Turn[];
  conceded: SideId[];
  /** The latest few, oldest first. */
  posts: Post[];
}

/** flashpoint/fog-of-war: what a side hides until a ComScan. */
export interface Secrets {
  stations: Record<UnitId, { grid: Place; heading: Heading }>;
  garrison: Unit[];
}
