import type { Decision, Question, Refusal, Transaction, View } from '#engine/contract';
import { refusalUnder } from '#engine/refusals';
import type { FlashpointRuleId } from './catalogue';
import type { Edit } from './edit-schema';
import type { FlashpointEvent } from './event-schema';
import type { Secrets, Unit, War } from './state';

export interface FlashpointDecision extends Decision {
  kind: 'deploy' | 'scan' | 'upkeep' | 'order' | 'fleet-order';
}

export interface Flashpoint {
  open: War;
  secrets: Secrets;
  event: FlashpointEvent;
  decision: FlashpointDecision;
  edit: Edit;
}

export type FlashpointView = View<Flashpoint>;
export type FlashpointTransaction = Transaction<Flashpoint>;
export type FlashpointQuestion<Answer> = Question<Flashpoint, FlashpointDecision, Answer>;

/** One kind of order, which any number of units may be given at once. */
export interface OrderRule<Given = unknown> {
  /** It may also be given in a campaign's fleet orders. */
  betweenBattles?: boolean;
  refuse(war: War, unit: Unit, order: Given): Refusal | undefined;
  /** What units that could each obey alone cannot do together. */
  refuseTogether?(war: War, units: Unit[], order: Given): Refusal | undefined;
  apply(tx: FlashpointTransaction, units: Unit[], order: Given): void;
}

export const refusal = refusalUnder<FlashpointRuleId>;

export function refuseIf(isSo: boolean, rule: FlashpointRuleId, reason: string): Refusal | undefined {
  return isSo ? { rule, reason } : undefined;
}
