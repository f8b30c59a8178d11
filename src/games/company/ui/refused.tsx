import type { Refusal } from '../../../engine/contract';
import { Objection } from '../../../ui/parts/panel';
import { RuleLink } from '../../../ui/parts/rule-link';

export function Refused({ refusal }: { refusal: Refusal | undefined }) {
  return <Objection>{refusal && <RuleLink rule={refusal.rule}>{refusal.reason}</RuleLink>}</Objection>;
}
