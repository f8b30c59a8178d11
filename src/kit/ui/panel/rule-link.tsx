import { createContext, type ReactNode, useContext, useRef, useState } from 'react';
import { Dialog, Focusable, Heading, Popover } from 'react-aria-components';
import type { Rule, RuleId } from '#engine/contract';
import { meaningOf } from '#kit/glossary';
import { Hinted } from '../terms/hints';
import { GlossaryContext } from '../terms/terms';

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
  /** Shown on hover or focus. */
  hint?: string;
  children?: ReactNode;
}

/** Text that opens a card. A log has hundreds, so a closed one is no more than a plain button. */
export function CardLink({ card, className = '', hint, children }: CardLinkProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const link = (
    <button
      ref={button}
      type="button"
      className={`rule-link ${className}`}
      aria-expanded={isOpen}
      onClick={() => setOpen(true)}
    >
      {children}
    </button>
  );
  return (
    <>
      {hint ? (
        <Hinted hint={hint}>
          <Focusable>{link}</Focusable>
        </Hinted>
      ) : (
        link
      )}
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

/** A term that opens its rule. Hover or focus gives the glossary's meaning of `term`, or else the rule's own words. */
export function RuleTerm({ rule, term = '', more, children }: Props & { term?: string }) {
  const [glossary, rules] = [useContext(GlossaryContext), useContext(RulesContext)];
  const hint = meaningOf(glossary, term) ?? rules.find(({ id }) => id === rule)?.text;
  return (
    <CardLink card={<RuleCard rule={rule} more={more} />} hint={hint}>
      {children}
    </CardLink>
  );
}
