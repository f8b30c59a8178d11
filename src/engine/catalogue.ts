import type { Rule, RuleId } from './contract';

export type RuleTexts = Record<RuleId, readonly [title: string, text: string]>;

export function catalogueOf(byOrigin: Record<Rule['origin'], RuleTexts>): Rule[] {
  return (['source', 'base', 'house'] as const).flatMap((origin) =>
    Object.entries(byOrigin[origin]).map(([id, [title, text]]) => ({ id, title, text, origin })),
  );
}
