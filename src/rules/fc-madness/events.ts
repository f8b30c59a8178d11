import type { EventsOf, SeatId, SideId, VisibilityRules } from '#engine/contract';
import { everyone, ownSideOnly } from '#engine/views';
import type { Facing, Hex } from '#geometry/hex';
import type { EndingPayloads } from '#rules/shared/endings';
import { MISSION_VISIBILITY, type MissionEvent } from '#rules/shared/missions/contract';
import type { CardPlay } from './cards/deck';
import type { FcRuleId } from './catalogue';
import type { Edit } from './edits';
import type { Energy } from './energy';
import type {
  Box,
  ChartHit,
  DeclaredShot,
  Maneuver,
  PieceId,
  Plot,
  SeekerId,
  Shield,
  ShipId,
  Terrain,
  Volley,
  WeaponId,
} from './state';
import type { Engine } from './systems';

export interface Modifier {
  rule: FcRuleId;
  reason: string;
  /** Added to the die, where low is good. */
  amount: number;
}

export interface ShotResult {
  /** As the weapon sees it, after any card or cloak. */
  range: number;
  /** The total of its dice, or 0 for a hit that needs no roll. */
  die: number;
  modifiers: Modifier[];
  /** The highest modified die that hits; null for a weapon that reads its damage from a table. */
  needed: number | null;
  damage: number;
}

export type SeekerFate = 'shot-down' | 'collided' | 'expired' | 'unguided' | 'no-target' | 'left-map' | 'crashed';

/** What a referee changed: the ship's own sheet, a friend that might have given it a card, any ship, or a switch. */
export type UnsealingCause = 'sheet' | 'friend' | 'position' | 'house-rule';

interface Payloads extends EndingPayloads {
  turnBegan: { turn: number };
  powerCounted: { ship: ShipId; output: number; batteries: Energy; housekeeping: Energy; paid: boolean };
  housekeepingPaid: { ship: ShipId; cost: Energy };
  wentWithoutPower: { ship: ShipId; shieldsDropped: boolean };
  seekerKept: { ship: ShipId; seeker: SeekerId; shield: Shield };
  seekerReleased: { ship: ShipId; seeker: SeekerId };
  plotSealed: { side: SideId; ship: ShipId; plot: Plot };
  orderUnsealed: { ship: ShipId; order: 'plot' | 'move'; cause: UnsealingCause };
  plotRevealed: {
    ship: ShipId;
    speed: number;
    reverse: boolean;
    movement: Energy;
    loading: Energy;
    upkeep: Energy;
    lost: WeaponId[];
  };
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
  weaponsHeld: { ship: ShipId; weapons: WeaponId[] };
  shotResolved: DeclaredShot & ShotResult & { lostToCloak: number; pulse?: number; lostToField?: number };
  fieldCharged: { ship: ShipId; energy: number };
  /** `cancelled` is what other ships' fields took from its `points`. */
  fieldBurst: { ship: ShipId; energy: number; points: number; cancelled: number };
  fieldHit: { ship: ShipId; target: PieceId; damage: number };
  enginesDoubled: { ship: ShipId; engines: Engine[]; energy: number };
  engineBurnt: { ship: ShipId; engine: Engine };
  rotationFixed: { ship: ShipId; rotation: number };
  fighterCrippled: { ship: ShipId; speed: number };
  pulsesEnded: { ship: ShipId; weapon: WeaponId; lost: number };
  burntOut: { ship: ShipId; weapon: WeaponId };
  volleyAbsorbed: {
    ship: ShipId;
    attacker: ShipId | null;
    cause: Volley['cause'];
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
  launched: { ship: ShipId; seeker: SeekerId; target: PieceId };
  capacitorShrank: { ship: ShipId; lost: Energy };
  energyStored: { ship: ShipId; capacitor: Energy; overload: Energy };
  surplusDiscarded: { ship: ShipId; kept: Energy; lost: Energy };
  boxRepaired: { ship: ShipId; box: Box; paid: number; finished: boolean };
  reloaded: { ship: ShipId; weapon: WeaponId; rounds: number };
  shieldsShifted: { ship: ShipId; from: Shield; to: Shield; boxes: number };
  decelerated: { ship: ShipId; facing: Facing; cost: Energy };
  hetMade: { ship: ShipId; facing: Facing; cost: Energy; failsOn: number | null; failed: boolean };
  brokeDown: { ship: ShipId; facing: Facing; warpLost: number };
  accelerated: { ship: ShipId; cost: Energy };
  braked: { ship: ShipId; reinforcement: Energy };
  terrainMet: { piece: PieceId; terrain: Terrain; speed: number; damage: number };
  crashed: { ship: ShipId };
  penaltyCharged: { ship: ShipId; cost: Energy; deferred: boolean };
  erraticChanged: { ship: ShipId; on: boolean };
  cloakChanged: { ship: ShipId; state: 'fading' | 'hidden' | 'returning' | 'visible' };
  shieldChanged: { ship: ShipId; shield: Shield; dropped: boolean };
  tractorBid: {
    ship: ShipId;
    other: ShipId;
    resisting: boolean;
    strength: number;
    standing: number;
    price: Energy;
    cost: Energy;
  };
  linkSettled: { ship: ShipId; captive: ShipId; holds: boolean; strength: number };
  pulled: { ship: ShipId; maneuver: Maneuver };
  pullsSmoothed: { ship: ShipId; outcome: 'cancelled' | 'owed' };
  dragged: { ship: ShipId; ships: ShipId[]; direction: Facing };
  shuttleLaunched: { ship: ShipId; shuttle: ShipId };
  shuttleLanded: { ship: ShipId; shuttle: ShipId };
  shuttleHit: { ship: ShipId; damage: number; destroyed: boolean };
  torpedoDelayed: { ship: ShipId; weapon: WeaponId };
  torpedoLost: { ship: ShipId; weapon: WeaponId };
  transportAnnounced: { ship: ShipId; other: ShipId; blocked: boolean };
  transported: { ship: ShipId; other: ShipId; squads: number; fetch: boolean };
  raided: { ship: ShipId; other: ShipId; box: Box; destroyed: boolean; returned: boolean };
  marinesFought: { ship: ShipId; side: SideId; squads: number; casualties: number };
  shipTaken: { ship: ShipId; side: SideId };
  researched: { ship: ShipId; range: number; points: number; total: number };
  cardsDrawn: { ship: ShipId; count: number };
  cardPlayed: { ship: ShipId; play: CardPlay };
  offerAnswered: { ship: ShipId; accepted: boolean };
  excessIgnored: { ship: ShipId };
  loadoutChanged: { ship: ShipId; weapon: WeaponId; drones: number; rounds: number };
  edited: { edit: Edit };
}

export type FcEvent = EventsOf<Payloads, FcRuleId> | MissionEvent;

export type EventOf<Type extends FcEvent['type']> = Extract<FcEvent, { type: Type }>;

/** fc-madness/secrecy */
export const VISIBILITY: VisibilityRules<FcEvent> = {
  ...MISSION_VISIBILITY,
  plotSealed: ownSideOnly,

  turnBegan: everyone,
  powerCounted: everyone,
  housekeepingPaid: everyone,
  wentWithoutPower: everyone,
  seekerKept: everyone,
  seekerReleased: everyone,
  orderUnsealed: everyone,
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
  weaponsHeld: everyone,
  shotResolved: everyone,
  pulsesEnded: everyone,
  burntOut: everyone,
  fieldCharged: everyone,
  fieldBurst: everyone,
  fieldHit: everyone,
  enginesDoubled: everyone,
  engineBurnt: everyone,
  rotationFixed: everyone,
  fighterCrippled: everyone,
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
  decelerated: everyone,
  hetMade: everyone,
  brokeDown: everyone,
  accelerated: everyone,
  braked: everyone,
  terrainMet: everyone,
  crashed: everyone,
  penaltyCharged: everyone,
  erraticChanged: everyone,
  cloakChanged: everyone,
  shieldChanged: everyone,
  tractorBid: everyone,
  linkSettled: everyone,
  pulled: everyone,
  pullsSmoothed: everyone,
  dragged: everyone,
  shuttleLaunched: everyone,
  shuttleLanded: everyone,
  shuttleHit: everyone,
  torpedoDelayed: everyone,
  torpedoLost: everyone,
  transportAnnounced: everyone,
  transported: everyone,
  raided: everyone,
  marinesFought: everyone,
  shipTaken: everyone,
  researched: everyone,
  cardsDrawn: everyone,
  cardPlayed: everyone,
  offerAnswered: everyone,
  excessIgnored: everyone,
  loadoutChanged: everyone,
  conceded: everyone,
  gameEnded: everyone,
  edited: everyone,
};
