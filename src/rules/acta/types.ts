import type { Decision, Question, Transaction, View } from '#engine/contract';
import { refusalUnder } from '#engine/refusals';
import type { ActaRuleId } from './catalogue';
import type { Edit } from './edits';
import type { ActaEvent } from './events';
import type { Battle, PieceId } from './state';

export interface ActaDecision extends Decision {
  kind:
    | 'fleet'
    | 'deploy'
    | 're-roll'
    | 'first-move'
    | 'activate'
    | 'steer'
    | 'grapple'
    | 'raid'
    | 'shuttle'
    | 'scout'
    | 'attack'
    | 'defend'
    | 'repair';
  /** The piece that it is about. Where any may be activated, the one that is offered first. */
  piece?: PieceId;
}

export interface Acta {
  open: Battle;
  /** Everything in this game is on the table, cloaked ships included. */
  secrets: null;
  event: ActaEvent;
  decision: ActaDecision;
  edit: Edit;
}

export type ActaView = View<Acta>;
export type ActaTransaction = Transaction<Acta>;
export type ActaQuestion<Answer> = Question<Acta, ActaDecision, Answer>;

/** One term of a sum, with the rule that puts it there. */
export interface Factor {
  text: string;
  value: number;
  rule: ActaRuleId;
}

export function factor(text: string, value: number, rule: ActaRuleId): Factor[] {
  return value === 0 ? [] : [{ text, value, rule }];
}

export const totalOf = (factors: readonly Factor[]): number => factors.reduce((total, { value }) => total + value, 0);

export const refusal = refusalUnder<ActaRuleId>;
