import type { Result, SideId, VisibilityRules } from '#engine/contract';
import { everyone } from '#engine/views';
import type { Hex } from '#geometry/hex';
import { MISSION_VISIBILITY, type MissionEvent } from '#rules/shared/missions/contract';
import type { Action } from './actions/action';
import type { MnemeRuleId } from './catalogue';
import type { Condition } from './damage/systems';
import type { Role } from './design';
import type { Edit } from './edits';
import type { ReactionType } from './reactions/reaction';
import type { Attack, Fate, Modifier, Morale, Outcome, Salvo, ShipId } from './state';

type Payload =
  | { type: 'initiativeRolled'; ship: ShipId; dice: number[]; dms: Modifier[]; total: number }
  | { type: 'tieBroken'; ship: ShipId; die: number }
  | { type: 'roundBegan'; round: number }
  | { type: 'turnBegan'; ship: ShipId }
  | { type: 'damageLands' }
  | { type: 'rolled'; ship: ShipId; outcome: Outcome }
  | { type: 'acted'; ship: ShipId; action: Action; effect: number }
  | { type: 'actionDropped'; ship: ShipId; action: Action; reason: string }
  | { type: 'moved'; ship: ShipId; path: Hex[]; how: 'maneuver' | 'range-check' | 'drift' }
  | { type: 'wentBallistic'; ship: ShipId; isIdle: boolean }
  | { type: 'salvoLaunched'; ship: ShipId; salvo: Salvo }
  | { type: 'salvoMoved'; ship: ShipId; salvo: Salvo; path: Hex[]; isGuided: boolean }
  | { type: 'salvoLost'; ship: ShipId; salvo: Salvo }
  | { type: 'attackDeclared'; ship: ShipId; attack: Attack }
  | { type: 'initiativeTraded'; ship: ShipId; role: Role; initiative: number }
  | { type: 'reactionDeclared'; ship: ShipId; role: Role; reaction: ReactionType; dms: Modifier[] }
  | {
      type: 'missilesStopped';
      ship: ShipId;
      salvo: string;
      by: 'guns' | 'sand' | 'jammers';
      count: number;
      left: number;
    }
  | { type: 'sandCast'; ship: ShipId; attack: Attack; points: number }
  | { type: 'attackMissed'; ship: ShipId; attack: Attack; wasDodged: boolean }
  | { type: 'attackHit'; ship: ShipId; attack: Attack; terms: Modifier[]; points: number }
  | { type: 'rammed'; ship: ShipId; by: ShipId; terms: Modifier[]; points: number }
  | { type: 'hitLocated'; ship: ShipId; table: LocationTable; total: number; points: number }
  | { type: 'damaged'; ship: ShipId; system: string; points: number; condition: Condition }
  | { type: 'crewHit'; ship: ShipId; total: number }
  | { type: 'wounded'; ship: ShipId; role: Role; points: number; isOut: boolean }
  | { type: 'irradiated'; ship: ShipId; role: Role; rads: number }
  | { type: 'cargoLost'; ship: ShipId; percent: number }
  | { type: 'boardingFought'; ship: ShipId; loser: 'boarders' | 'defenders'; percent: number; left: number }
  | { type: 'fuelLost'; ship: ShipId; percent: number }
  | { type: 'repaired'; ship: ShipId; system: string; points: number; spares: number; condition: Condition }
  | { type: 'shutDown'; ship: ShipId; system: string }
  | {
      type: 'moraleRolled';
      ship: ShipId;
      setbacks: string[];
      dice: number[];
      leadership: number;
      /** Null for a roll on the table of states. */
      targetNumber: number | null;
      morale: Morale;
    }
  | { type: 'moraleRestored'; ship: ShipId }
  | { type: 'shipOut'; ship: ShipId; fate: Fate }
  | { type: 'conceded'; side: SideId }
  | { type: 'gameEnded'; result: Result }
  | { type: 'edited'; edit: Edit };

export type LocationTable = 'external' | 'internal' | 'smallCraft';
export type MnemeEvent = (Payload & { rule: MnemeRuleId }) | MissionEvent;
export type EventOf<Type extends MnemeEvent['type']> = Extract<MnemeEvent, { type: Type }>;

export const VISIBILITY: VisibilityRules<MnemeEvent> = {
  ...MISSION_VISIBILITY,
  initiativeRolled: everyone,
  tieBroken: everyone,
  roundBegan: everyone,
  turnBegan: everyone,
  damageLands: everyone,
  rolled: everyone,
  acted: everyone,
  actionDropped: everyone,
  moved: everyone,
  wentBallistic: everyone,
  salvoLaunched: everyone,
  salvoMoved: everyone,
  salvoLost: everyone,
  attackDeclared: everyone,
  initiativeTraded: everyone,
  reactionDeclared: everyone,
  missilesStopped: everyone,
  sandCast: everyone,
  attackMissed: everyone,
  attackHit: everyone,
  rammed: everyone,
  hitLocated: everyone,
  damaged: everyone,
  crewHit: everyone,
  wounded: everyone,
  irradiated: everyone,
  cargoLost: everyone,
  boardingFought: everyone,
  fuelLost: everyone,
  repaired: everyone,
  shutDown: everyone,
  moraleRolled: everyone,
  moraleRestored: everyone,
  shipOut: everyone,
  conceded: everyone,
  gameEnded: everyone,
  edited: everyone,
};
