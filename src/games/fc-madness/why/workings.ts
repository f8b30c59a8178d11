import type { RuleId } from '#engine/contract';
import type { Working } from '#kit/teaching';
import type { EventOf, FcEvent } from '#rules/fc-madness/events';
import type { Battle } from '#rules/fc-madness/state';

/** What surrounds an event. */
export interface Circumstances {
  before: Battle;
  after: Battle;
  /** The faces rolled for it, in order. */
  dice: number[];
}

export type Workings = {
  [Type in FcEvent['type']]?: (event: EventOf<Type>, circumstances: Circumstances) => Working | undefined;
};

export type Line = string | false | Working['lines'][number];

export const cite = (rule: RuleId, text: string): Line => ({ text, rule });

export function linesOf(...lines: Line[]): Working['lines'] {
  return lines.filter((line) => line !== false).map((line) => (typeof line === 'string' ? { text: line } : line));
}
