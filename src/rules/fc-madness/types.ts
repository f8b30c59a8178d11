import type { Decision, Question, Referee, Refusal, View } from '../../engine/contract';
import type { FcRuleId } from './catalogue';
import type { Edit } from './edits';
import type { FcEvent } from './events';
import type { Battle, Secrets, SeekerId, ShipId } from './state';

export type ShipMatter =
  | 'no-power'
  | 'held-seekers'
  | 'plot'
  | 'regenerate'
  | 'move'
  | 'anti-drones'
  | 'defensive-phasers'
  | 'defensive-tractors'
  | 'brace'
  | 'pick-box'
  | 'store-energy'
  | 'repair';

export type SeatMatter = 'call' | 'fire' | 'launch';

export interface ShipDecision<Kind extends ShipMatter = ShipMatter> extends Decision {
  kind: Kind;
  ship: ShipId;
}

export interface SeatDecision<Kind extends SeatMatter = SeatMatter> extends Decision {
  kind: Kind;
}

export interface SteerDecision extends Decision {
  kind: 'steer';
  seeker: SeekerId;
}

export type FcDecision =
  | { [Kind in ShipMatter]: ShipDecision<Kind> }[ShipMatter]
  | { [Kind in SeatMatter]: SeatDecision<Kind> }[SeatMatter]
  | SteerDecision;

export interface Fc {
  open: Battle;
  secrets: Secrets;
  event: FcEvent;
  decision: FcDecision;
  edit: Edit;
}

export type FcView = View<Fc>;
export type FcReferee = Referee<Fc>;
export type ShipQuestion<Kind extends ShipMatter, Answer> = Question<Fc, ShipDecision<Kind>, Answer>;
export type SeatQuestion<Kind extends SeatMatter, Answer> = Question<Fc, SeatDecision<Kind>, Answer>;

export function refusal(rule: FcRuleId, reason: string): Refusal {
  return { rule, reason };
}
