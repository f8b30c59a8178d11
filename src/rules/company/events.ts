import type { EventsOf, SideId, VisibilityRules } from '#engine/contract';
import { everyone } from '#engine/views';
import type { Edge } from '#geometry/edges';
import type { Square } from '#geometry/square';
import type { EndingPayloads } from '#rules/shared/endings';
import { MISSION_VISIBILITY, type MissionEvent } from '#rules/shared/missions/contract';
import type { CompanyRuleId } from './catalogue';
import type { Dice, Effect, Mode, Reroll, Terms } from './combat/roll';
import type { Edit } from './edits';
import type { UnitId } from './state';

/** A rule that bore on an attack. */
export interface Factor {
  rule: CompanyRuleId;
  text: string;
}

interface Payloads extends EndingPayloads {
  edgeRolled: { side: SideId; edge: Edge };
  mustered: { side: SideId; units: UnitId[] };
  delayed: { side: SideId; units: UnitId[] };
  repositioned: { unit: UnitId; to: Square; displaced: UnitId | null };
  deployed: { side: SideId; units: UnitId[] };
  rolledOff: { faces: number[]; winner: SideId | null };
  turnBegan: { turn: number; side: SideId };
  freeApUsed: { unit: UnitId };
  apRolled: { side: SideId; die: number; needed: number; gained: boolean };
  passed: { side: SideId; unspent: number };
  /** `path` begins with the square that it left, if it was on the board. */
  moved: { unit: UnitId; path: Square[]; how: 'move' | 'follow' | 'advance' | 'fly' | 'set-down' | 'bail-out' };
  boarded: { unit: UnitId; path: Square[]; transport: UnitId };
  groupOrdered: { leader: UnitId; followers: UnitId[] };
  tookCover: { unit: UnitId };
  wentOnOverwatch: { unit: UnitId };
  reorganised: { unit: UnitId };
  promoted: { unit: UnitId };
  attackDeclared: { mode: Mode; attacker: UnitId; target: UnitId; supporters: UnitId[]; factors: Factor[] };
  attackRolled: { attacker: UnitId; target: UnitId; terms: Terms; dice: Dice; reroll: Reroll | null };
  attackLanded: { mode: Mode; attacker: UnitId; target: UnitId; supporters: UnitId[]; effect: Effect };
  mishap: { unit: UnitId; effect: Effect };
  bailOutRolled: { unit: UnitId; score: number; armour: number; effect: Effect };
  stranded: { unit: UnitId };
  objectiveTaken: { side: SideId; square: Square };
  edited: { edit: Edit };
}

export type CompanyEvent = EventsOf<Payloads, CompanyRuleId> | MissionEvent;

export type EventOf<Type extends CompanyEvent['type']> = Extract<CompanyEvent, { type: Type }>;

export const VISIBILITY: VisibilityRules<CompanyEvent> = {
  ...MISSION_VISIBILITY,
  edgeRolled: everyone,
  mustered: everyone,
  delayed: everyone,
  repositioned: everyone,
  deployed: everyone,
  rolledOff: everyone,
  turnBegan: everyone,
  freeApUsed: everyone,
  apRolled: everyone,
  passed: everyone,
  moved: everyone,
  boarded: everyone,
  groupOrdered: everyone,
  tookCover: everyone,
  wentOnOverwatch: everyone,
  reorganised: everyone,
  promoted: everyone,
  attackDeclared: everyone,
  attackRolled: everyone,
  attackLanded: everyone,
  mishap: everyone,
  bailOutRolled: everyone,
  stranded: everyone,
  objectiveTaken: everyone,
  conceded: everyone,
  gameEnded: everyone,
  edited: everyone,
};
