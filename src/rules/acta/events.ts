import type { EventsOf, SideId, VisibilityRules } from '#engine/contract';
import { everyone } from '#engine/views';
import type { Point } from '#geometry/point';
import type { EndingPayloads } from '#rules/shared/endings';
import { MISSION_VISIBILITY, type MissionEvent } from '#rules/shared/missions/contract';
import type { ActaRuleId } from './catalogue';
import type { Trait } from './design';
import type { Edit } from './edits';
import type { ActionId, Drain } from './movement/action-list';
import type { Battle, DefenceKind, Lock, PieceId, Ship, Shot, Wave } from './state';
import type { Location } from './tables';
import type { Factor } from './types';

/** A die, or two, and what is added. */
export interface Score {
  dice: number[];
  factors: Factor[];
  total: number;
}

export type Fate = 'hulk' | 'destroyed' | 'burning' | 'exploded';

/** Attack dice, after any re-rolls. */
interface ToHit {
  dice: number[];
  needed: number;
  factors: Factor[];
  hits: number;
}

/** `piece` is always the one that the event is chiefly about. */
interface Payloads extends EndingPayloads {
  fleetPicked: { side: SideId };
  placed: { piece: PieceId };
  deployed: { side: SideId };
  turnBegan: { turn: number };
  phaseBegan: { phase: Battle['phase'] };
  initiativeRolled: { scores: (Score & { side: SideId })[]; winner: SideId | null };
  rerollForced: { side: SideId };
  firstMoverChosen: { side: SideId };
  actionDeclared: { piece: PieceId; action: ActionId; drain: Drain | null };
  actionLost: { piece: PieceId; action: ActionId };
  checked: { piece: PieceId; purpose: string; score: Score; needed: number; passed: boolean };
  opposed: { piece: PieceId; against: PieceId; purpose: string; scores: [Score, Score]; won: boolean };
  moved: { piece: PieceId; how: 'ahead' | 'astern' | 'shift' | 'drift' | 'fly'; inches: number; via: Point[] };
  withdrew: { piece: PieceId; how: 'edge' | 'warp' };
  cloakChanged: { piece: PieceId; cloak: Ship['cloak'] };
  shieldsBoosted: { piece: PieceId; points: number };
  shieldsLapsed: { piece: PieceId; points: number };
  held: { piece: PieceId; target: PieceId };
  released: { piece: PieceId; target: PieceId };
  raided: { piece: PieceId; target: PieceId; dice: number[]; lost: number; criticals: number };
  shuttleLaunched: { piece: PieceId; shuttle: PieceId };
  shuttleRecovered: { piece: PieceId; ship: PieceId };
  shuttleLost: { piece: PieceId };
  lockedOn: { piece: PieceId; target: PieceId; effect: Lock['effect'] };
  attackDeclared: { piece: PieceId; shots: Shot[] };
  shotLost: { piece: PieceId; line: number; reason: string };
  /** `from` is null for asteroids. */
  salvoRolled: ToHit & {
    piece: PieceId;
    from: PieceId | null;
    weapon: string;
    weaponType: string | null;
    sixes: number;
    range: number | null;
    rerolled: number;
  };
  waveLaunched: { piece: PieceId; target: PieceId; kind: Wave['kind']; strength: number };
  waveClosed: { piece: PieceId };
  waveThinned: { piece: PieceId; by: 'bleed' | 'range' | 'evasion'; stopped: number };
  defended: {
    piece: PieceId;
    kind: DefenceKind;
    stopped: number;
    dice: number[];
    needed: number | null;
    ratingLost: boolean;
  };
  waveStruck: { piece: PieceId; weapon: string; points: number };
  stealthRolled: {
    piece: PieceId;
    needed: number;
    factors: Factor[];
    points: number;
    saved: number;
    piercing: boolean;
  };
  shieldsHit: { piece: PieceId; points: number; halvedFrom: number | null; absorbed: number };
  hullRolled: {
    piece: PieceId;
    dice: number[];
    factors: Factor[];
    piercing: number;
    damage: number;
    criticals: number;
  };
  doorsHeld: { piece: PieceId; points: number; saved: number };
  hullDamaged: { piece: PieceId; points: number };
  criticalHit: { piece: PieceId; location: Location; level: number; repeated: boolean };
  lost: { piece: PieceId; of: Trait | number };
  marinesKilled: { piece: PieceId; marines: number };
  crippled: { piece: PieceId };
  wrecked: { piece: PieceId; fate: Fate; score: Score | null };
  repairRolled: { piece: PieceId; location: Location; score: Score; levels: number };
  escalationRolled: { piece: PieceId; location: Location; die: number; worse: boolean };
  reloaded: { piece: PieceId; lines: number[] };
  rackDepleted: { piece: PieceId; dice: number };
  edited: { edit: Edit; piece: PieceId };
}

export type ActaEvent = EventsOf<Payloads, ActaRuleId> | MissionEvent;
export type EventOf<Type extends ActaEvent['type']> = Extract<ActaEvent, { type: Type }>;

export const VISIBILITY: VisibilityRules<ActaEvent> = {
  ...MISSION_VISIBILITY,
  fleetPicked: everyone,
  placed: everyone,
  deployed: everyone,
  turnBegan: everyone,
  phaseBegan: everyone,
  initiativeRolled: everyone,
  rerollForced: everyone,
  firstMoverChosen: everyone,
  actionDeclared: everyone,
  actionLost: everyone,
  checked: everyone,
  opposed: everyone,
  moved: everyone,
  withdrew: everyone,
  cloakChanged: everyone,
  shieldsBoosted: everyone,
  shieldsLapsed: everyone,
  held: everyone,
  released: everyone,
  raided: everyone,
  shuttleLaunched: everyone,
  shuttleRecovered: everyone,
  shuttleLost: everyone,
  lockedOn: everyone,
  attackDeclared: everyone,
  shotLost: everyone,
  salvoRolled: everyone,
  waveLaunched: everyone,
  waveClosed: everyone,
  waveThinned: everyone,
  defended: everyone,
  waveStruck: everyone,
  stealthRolled: everyone,
  shieldsHit: everyone,
  hullRolled: everyone,
  doorsHeld: everyone,
  hullDamaged: everyone,
  criticalHit: everyone,
  lost: everyone,
  marinesKilled: everyone,
  crippled: everyone,
  wrecked: everyone,
  repairRolled: everyone,
  escalationRolled: everyone,
  reloaded: everyone,
  rackDepleted: everyone,
  edited: everyone,
  conceded: everyone,
  gameEnded: everyone,
};
