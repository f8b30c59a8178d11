import type { Refusal } from '#engine/contract';
import { RuleLink } from './rule-link';

interface Props {
  summary: string;
  /** Those with no refusal are passed over. */
  options: readonly { label?: string; refusal?: Refusal }[];
}

/** What cannot be done and why, folded away until it is asked for. */
export function WhyNot({ summary, options }: Props) {
  const refused = options.flatMap(({ label, refusal }) => (refusal ? [{ label, refusal }] : []));
  if (refused.length === 0) return null;
  return (
    <details className="quiet">
      <summary>{summary}</summary>
      {refused.map(({ label, refusal }, index) => (
        <p key={index}>
          {label && `${label}: `}
          <RuleLink rule={refusal.rule}>{refusal.reason}</RuleLink>
        </p>
      ))}
    </details>
  );
}
