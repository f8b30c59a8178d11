import type { OpenState, SeatId, SideId } from '../../engine/contract';
import type { Facing, Hex, HexMap } from '../../geometry/hex';
import type { Action, Mode } from './actions/action';
import type { MnemeRuleId } from './catalogue';
import type { Design, Gun, MissileKind, Role, Weapon } from './design';
import type { ReactionType, Source } from './reactions/reaction';
import type { Part, Tables } from './tables';

export type ShipId = string;
export type Skill = 'Leadership' | 'Tactics' | 'Comms' | 'Engineering' | 'Piloting' | 'Gunnery';
export const MORALES = ['panicked', 'cowed', 'indifferent', 'resolved', 'committed'] as const;
export type Morale = (typeof MORALES)[number];

export interface Modifier {
  label: string;
  value: number;
  rule: MnemeRuleId;
}

/** Lasts until the ship's next turn. */
export interface Bonus extends Modifier {
  on: 'next-roll' | 'every-roll' | 'significant-action';
}

export interface Station {
  role: Role;
  skill: number;
  isAutomated: boolean;
  wounds: number;
  /** In minor actions. */
  actionsLeft: number;
  /** Still to be spent. */
  reactions: Source[];
  /** This round. */
  reactionsMade: number;
  /** This round, for the penalty on mixing them. */
  skillsUsed: Skill[];
  /** Until its next turn: it has focused, or has staked all on one reaction. */
  commitment: 'focused' | 'single' | null;
  bonuses: Bonus[];
}

export interface System {
  id: string;
  part: Part;
  hp: number;
  /** One more than `hp` when it is destroyed. */
  damage: number;
  /** The last round of a temporary repair, and of a shutdown. */
  patchedUntil: number;
  offUntil: number;
  weapons: Weapon[];
}

/** What the crew's last turn has left in force. */
export interface Stance {
  /** What Evade adds to an attacker's target number. */
  evasion: number;
  attackRun: number;
  painted: ShipId | null;
  isRedLined: boolean;
  thrustSpent: number;
  fired: (Gun | 'missiles')[];
}

export interface RoundRecord {
  hasActed: boolean;
  pilotWasBusy: boolean;
  wentBallistic: boolean;
  tradedInitiative: boolean;
  systemsHit: string[];
  failedMorale: boolean;
  sandCastIn: Hex | null;
}

export type Fate = 'destroyed' | 'powerless' | 'crewless' | 'jumped' | 'adrift' | 'removed';

export interface Ship {
  id: ShipId;
  name: string;
  side: SideId;
  seat: SeatId;
  design: string;
  status: 'active' | 'docked' | Fate;
  carrier: ShipId | null;
  hex: Hex;
  heading: Facing;
  /** Null until it is rolled. */
  initiative: number | null;
  /** Higher goes first. It is 0 until the ship has rolled off in a tie. */
  tieBreak: number;
  rush: { round: number; bonus: number } | null;
  crew: Station[];
  systems: System[];
  missiles: number;
  sand: number;
  spares: number;
  /** Per cent of the tank. */
  fuel: number;
  morale: Morale;
  /** The setbacks that it has rolled morale for. */
  setbacks: string[];
  lock: { target: ShipId; bonus: number } | null;
  isJammed: boolean;
  isBallistic: boolean;
  isDark: boolean;
  hasJumpPlot: boolean;
  isJumping: boolean;
  stance: Stance;
  thisRound: RoundRecord;
}

export interface Salvo {
  id: string;
  owner: ShipId;
  operator: Role;
  target: ShipId;
  kind: MissileKind;
  count: number;
  hex: Hex;
  heading: Facing;
  launchedIn: number;
  guidedIn: number;
  flown: number;
  isFromBay: boolean;
}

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
}

export interface Outcome extends Task {
  dice: number[];
  total: number;
  targetNumber: number;
  /** Above 0 on a success, and below it on a failure. */
  effect: number;
}

export interface Attack {
  attacker: ShipId;
  role: Role;
  target: ShipId;
  weapon: Gun | MissileKind;
  /** Barrels, or missiles still flying. */
  count: number;
  salvo: string | null;
  mode: Mode;
  /** Those that no reaction can change. */
  dms: Modifier[];
  /** Taken off the damage. */
  sand: number;
}

/** A reaction that has been paid for. */
export interface Spent {
  role: Role;
  dms: Modifier[];
}

export interface Declared extends Spent {
  ship: ShipId;
  type: ReactionType;
  system: string | null;
  helper: Spent | null;
  /** Null until it is rolled, and for a reaction with no roll of its own. */
  effect: number | null;
}

export type WindowKind = 'task' | 'beam' | 'intercept' | 'impact' | 'damage' | 'morale';

export interface ReactionWindow {
  kind: WindowKind;
  /** Yet to declare, highest initiative first. */
  waiting: ShipId[];
  declared: Declared[];
}

export interface Turn {
  ship: ShipId;
  /** The officers who have had no orders yet. */
  unordered: Role[];
  queue: Action[];
  /** The one whose roll is at hand. */
  action: Action | null;
  /** Salvos that have reached their targets, and have yet to attack. */
  arrivals: { salvo: string; mode: Mode; dms: Modifier[] }[];
}

export interface Hit {
  attacker: ShipId;
  target: ShipId;
  points: number;
  isInternal: boolean;
}

export type HouseRules = {
  mixedSkills: boolean;
  fullRepairCost: boolean;
  sandAtAnyRange: boolean;
  bareGunnerDm: boolean;
};

export interface Battle extends OpenState {
  houseRules: HouseRules;
  map: HexMap;
  tables: Tables;
  designs: Record<string, Design>;
  round: number;
  roundLimit: number;
  /** Its side wins if it lasts to the limit, and loses if it does not. */
  convoy: ShipId | null;
  ships: Record<ShipId, Ship>;
  salvos: Salvo[];
  salvosLaunched: number;
  /** The order of this round's turns. */
  order: ShipId[];
  turn: Turn | null;
  attack: Attack | null;
  /** It stays until the roll that it answers has been made. */
  window: ReactionWindow | null;
  /** These land at the end of the round. */
  hits: Hit[];
  /** Failed repairs, which the engineer may still force. */
  botches: { ship: ShipId; system: string }[];
}
