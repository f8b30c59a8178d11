import type { Decision, Question, Refusal, SeatId, Transaction, View } from '#engine/contract';
import { refusalUnder } from '#engine/refusals';
import { required } from '#support/lookup';
import type { FcRuleId } from './catalogue';
import type { Edit } from './edits';
import type { FcEvent } from './events';
import type { Battle, CardWindow, Secrets, SeekerId, ShipId } from './state';

export type ShipMatter =
  | 'no-power'
  | 'held-seekers'
  | 'plot'
  | 'regenerate'
  | 'move'
  | 'esg'
  | 'anti-drones'
  | 'defensive-phasers'
  | 'defensive-tractors'
  | 'brace'
  | 'pick-box'
  | 'store-energy'
  | 'repair'
  | 'draw'
  | 'auction'
  | 'rotate'
  | 'consent';

export type SeatMatter = 'accelerate' | 'pivot' | 'call' | 'fire' | 'systems' | 'launch' | 'brake' | 'penalty';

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

export interface InterferenceDecision extends Decision {
  kind: 'interference';
  ship: ShipId;
  target: ShipId;
}

export interface WindowDecision extends Decision {
  kind: 'cards';
  ship: ShipId;
  moment: CardWindow;
}

export type FcDecision =
  | { [Kind in ShipMatter]: ShipDecision<Kind> }[ShipMatter]
  | { [Kind in SeatMatter]: SeatDecision<Kind> }[SeatMatter]
  | SteerDecision
  | InterferenceDecision
  | WindowDecision;

export interface Fc {
  open: Battle;
  secrets: Secrets;
  event: FcEvent;
  decision: FcDecision;
  edit: Edit;
}

export type FcView = View<Fc>;
export type FcTransaction = Transaction<Fc>;
export type ShipQuestion<Kind extends ShipMatter, Answer> = Question<Fc, ShipDecision<Kind>, Answer>;
export type SeatQuestion<Kind extends SeatMatter, Answer> = Question<Fc, SeatDecision<Kind>, Answer>;

export const refusal = refusalUnder<FcRuleId>;

export function notYours(rule: FcRuleId, id: string): Refusal {
  return refusal(rule, `"${id}" is not one of your ships.`);
}

export function switchedOff(rule: FcRuleId): Refusal {
  return refusal(rule, 'That house rule is off.');
}

export function rollDie(tx: FcTransaction, seat: SeatId, purpose: string, rule: FcRuleId): number {
  return required(tx.roll({ seat, count: 1, purpose, rule })[0], 'die');
}
