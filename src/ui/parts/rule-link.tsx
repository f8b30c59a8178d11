import { createContext, type ReactNode, useContext } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Popover } from 'react-aria-components';
import type { Rule, RuleId } from '../../engine/contract';

export const RulesContext = createContext<readonly Rule[]>([]);

const ORIGINS: Record<Rule['origin'], string> = {
  source: 'From the source',
  base: 'From the base game',
  house: 'House rule',
};

function RuleCard({ id }: { id: RuleId }) {
  const rule = useContext(RulesContext).find((each) => each.id === id);
  return (
    <Dialog className="rule-card">
      <Heading slot="title">{rule?.title ?? id}</Heading>
      <p>{rule?.text}</p>
      <p className="quiet">{rule ? `${ORIGINS[rule.origin]} · ${id}` : 'This rule is no longer in the catalogue.'}</p>
    </Dialog>
  );
}

/** Text that opens the rule behind it. */
export function RuleLink({ rule, children }: { rule: RuleId; children: ReactNode }) {
  return (
    <DialogTrigger>
      <Button className="rule-link">{children}</Button>
      <Popover className="popover" placement="start">
        <RuleCard id={rule} />
      </Popover>
    </DialogTrigger>
  );
}
