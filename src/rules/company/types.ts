import type { Decision, Question, Transaction, View } from '#engine/contract';
import { refusalUnder } from '#engine/refusals';
import type { CompanyRuleId } from './catalogue';
import type { Edit } from './edits';
import type { CompanyEvent } from './events';
import type { Battle } from './state';

export interface CompanyDecision extends Decision {
  kind: 'deploy' | 'order' | 'group-move' | 're-roll' | 'bail-out';
}

export interface Company {
  open: Battle;
  /** Everything in this game is on the table. */
  secrets: null;
  event: CompanyEvent;
  decision: CompanyDecision;
  edit: Edit;
}

export type CompanyView = View<Company>;
export type CompanyTransaction = Transaction<Company>;
export type CompanyQuestion<Answer> = Question<Company, CompanyDecision, Answer>;

export const refusal = refusalUnder<CompanyRuleId>;
