import type { GameEvent, Result, SeatId, SideId, VisibilityRules } from '../../engine/contract';
import { everyone, ownSideOnly } from '../../engine/views';
import type { Facing, Hex } from '../../geometry/hex';
import type { FcRuleId } from './catalogue';
import type { Edit } from './edits';
import type { Energy } from './energy';
import type { Box, ChartHit, DeclaredShot, Maneuver, PieceId, Plot, SeekerId, Shield, ShipId, WeaponId } from './state';

export interface Modifier {
  rule: FcRuleId;
  reason: string;
  /** Added to the die, where low is good. */
  amount: number;
}

export interface ShotResult {
  range: number;
  die: number;
  modifiers: Modifier[];
  /** The highest modified die that hits; null for a phaser, which reads its damage from a table. */
  needed: number | null;
  damage: number;
}

export type SeekerFate = 'shot-down' | 'collided' | 'expired' | 'unguided' | 'no-target' | 'left-map';

interface Payloads {
  turnBegan: { turn: number };
  powerCounted: { ship: ShipId; output: number; batteries: Energy; housekeeping: Energy; paid: boolean };
  wentWithoutPower: { ship: ShipId; shieldsDropped: boolean };
  seekerKept: { ship: ShipId; seeker: SeekerId; shield: Shield };
  seekerReleased: { ship: ShipId; seeker: SeekerId };
  plotSealed: { side: SideId; ship: ShipId; plot: Plot };
  plotRevealed: { ship: ShipId; speed: number; movement: Energy; loading: Energy; lost: WeaponId[] };
  shieldsRegenerated: { ship: ShipId; boxes: number[]; cost: Energy };
  impulseBegan: { turn: number; impulse: number };
  moved: { piece: PieceId; maneuver: Maneuver | 'het'; from: Hex; to: Hex; facing: Facing };
  pivoted: { ship: ShipId; facing: Facing };
  disengaged: { ship: ShipId };
  seekerImpacted: { seeker: SeekerId; ship: ShipId; shield: Shield };
  seekerRemoved: { seeker: SeekerId; fate: SeekerFate };
  addFired: { ship: ShipId; weapon: WeaponId; seeker: SeekerId; die: number; needed: number; hit: boolean };
  seekerHeld: { ship: ShipId; seeker: SeekerId };
  seekersStruck: { ship: ShipId; seekers: SeekerId[]; shield: Shield; damage: number };
  activityCalled: { seat: SeatId };
  fireDeclared: { ship: ShipId; shots: DeclaredShot[]; cost: Energy };
  shotResolved: DeclaredShot & ShotResult;
  volleyAbsorbed: {
    ship: ShipId;
    attacker: ShipId | null;
    shield: Shield;
    damage: number;
    reinforcement: number;
    cost: Energy;
    shieldLost: number;
    armorLost: number;
    internals: number;
  };
  boxLost: { ship: ShipId; box: Box; hit: ChartHit };
  shipDestroyed: { ship: ShipId; hit: ChartHit };
  launched: { ship: ShipId; weapon: WeaponId; seeker: SeekerId; target: PieceId };
  capacitorShrank: { ship: ShipId; lost: Energy };
  energyStored: { ship: ShipId; capacitor: Energy; overload: Energy };
  surplusDiscarded: { ship: ShipId; kept: Energy; lost: Energy };
  boxRepaired: { ship: ShipId; box: Box; paid: number; finished: boolean };
  reloaded: { ship: ShipId; weapon: WeaponId; rounds: number };
  shieldsShifted: { ship: ShipId; from: Shield; to: Shield; boxes: number };
  conceded: { side: SideId };
  gameEnded: { result: Result };
  edited: { edit: Edit };
}

export type FcEvent = {
  [Type in keyof Payloads]: GameEvent & { type: Type; rule: FcRuleId } & Payloads[Type];
}[keyof Payloads];

export type EventOf<Type extends FcEvent['type']> = Extract<FcEvent, { type: Type }>;

/** fc-madness/secrecy */
export const VISIBILITY: VisibilityRules<FcEvent> = {
  plotSealed: ownSideOnly,

  turnBegan: everyone,
  powerCounted: everyone,
  wentWithoutPower: everyone,
  seekerKept: everyone,
  seekerReleased: everyone,
  plotRevealed: everyone,
  shieldsRegenerated: everyone,
  impulseBegan: everyone,
  moved: everyone,
  pivoted: everyone,
  disengaged: everyone,
  seekerImpacted: everyone,
  seekerRemoved: everyone,
  addFired: everyone,
  seekerHeld: everyone,
  seekersStruck: everyone,
  activityCalled: everyone,
  fireDeclared: everyone,
  shotResolved: everyone,
  volleyAbsorbed: everyone,
  boxLost: everyone,
  shipDestroyed: everyone,
  launched: everyone,
  capacitorShrank: everyone,
  energyStored: everyone,
  surplusDiscarded: everyone,
  boxRepaired: everyone,
  reloaded: everyone,
  shieldsShifted: everyone,
  conceded: everyone,
  gameEnded: everyone,
  edited: everyone,
};
