import type { Decision, Question, Transaction, View } from '#engine/contract';
import { refusalUnder } from '#engine/refusals';
import type { MnemeRuleId } from './catalogue';
import type { Edit } from './edits';
import type { MnemeEvent } from './events';
import type { Battle, ShipId } from './state';

export interface MnemeDecision extends Decision {
  kind: 'orders' | 'react' | 'failed-repair';
  ship: ShipId;
}

export interface Mneme {
  open: Battle;
  /** Everything in this game is on the table. */
  secrets: null;
  event: MnemeEvent;
  decision: MnemeDecision;
  edit: Edit;
}

export type MnemeView = View<Mneme>;
export type MnemeTransaction = Transaction<Mneme>;
export type MnemeQuestion<Answer> = Question<Mneme, MnemeDecision, Answer>;

export const refusal = refusalUnder<MnemeRuleId>;
