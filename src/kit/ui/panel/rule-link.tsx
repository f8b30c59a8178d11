import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import { Dialog, Heading, Popover } from 'react-aria-components';
import type { Rule, RuleId } from '#engine/contract';

export const RulesContext = createContext<readonly Rule[]>([]);

export const ORIGINS: Record<Rule['origin'], string> = {
  source: 'From the source',
  base: 'From the base game',
  house: 'House rule',
};

interface Props {
  rule: RuleId;
  /** Shown under the rule, such as the arithmetic that applied it. It is drawn only once opened. */
  more?: ReactNode;
  children?: ReactNode;
}

function RuleCard({ rule: id, more }: Props) {
  const rule = useContext(RulesContext).find((each) => each.id === id);
  return (
    <Dialog className="rule-card">
      <Heading slot="title">{rule?.title ?? id}</Heading>
      <p>{rule?.text}</p>
      {more}
      <p className="quiet">{rule ? `${ORIGINS[rule.origin]} · ${id}` : 'This rule is no longer in the catalogue.'}</p>
    </Dialog>
  );
}

interface CardLinkProps {
  card: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** Text that opens a card. A log has hundreds, so a closed one is no more than a plain button. */
export function CardLink({ card, className = '', children }: CardLinkProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        ref={button}
        type="button"
        className={`rule-link ${className}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <Popover className="popover rule-popover" placement="start" triggerRef={button} isOpen onOpenChange={setOpen}>
          {card}
        </Popover>
      )}
    </>
  );
}

/** Text that opens the rule behind it. */
export function RuleLink({ rule, more, children }: Props) {
  return <CardLink card={<RuleCard rule={rule} more={more} />}>{children}</CardLink>;
}
