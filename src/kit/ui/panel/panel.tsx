import './panel.css';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Refusal } from '#engine/contract';
import type { Definition } from '#kit/glossary';
import { useKeyOnce } from '../input/keys';
import { IS_TOUCH } from '../input/pointer';
import { Store } from '../store';
import { ButtonTerms, ButtonTermsContext, Glossed } from '../terms/hints';
import { Explained } from '../terms/terms';
import { useAnnouncement } from './announcements';
import { RuleLink } from './rule-link';

interface PanelProps {
  /** One plain question. */
  question: string;
  hint?: ReactNode;
  /** Always in sight, however long the rest is. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Panel({ question, hint, actions, children }: PanelProps) {
  useAnnouncement(question);
  const [gathered] = useState(() => (IS_TOUCH ? new Store<readonly Definition[]>([]) : undefined));
  return (
    <ButtonTermsContext value={gathered}>
      <h2 className="question">{question}</h2>
      {hint && <p className="quiet">{typeof hint === 'string' ? <Explained>{hint}</Explained> : hint}</p>}
      {children && (
        <div className="panel-body">
          {children}
          {gathered && <ButtonTerms gathered={gathered} />}
        </div>
      )}
      {actions && <div className="panel-actions">{actions}</div>}
    </ButtonTermsContext>
  );
}

export interface ActionProps {
  onPress(): void;
  /** The obvious next step. Enter takes it. */
  primary?: boolean;
  hotkey?: string;
  isDisabled?: boolean;
  /** The terms to explain, if they are not those on its face. */
  terms?: string;
  children: ReactNode;
}

/** Where team-mates' panels share one screen, each hands its obvious step to a button that takes them all. */
export const SharedStepContext = createContext<((step: ActionProps | undefined) => void) | undefined>(undefined);

export function Action(props: ActionProps) {
  const { onPress, hotkey, isDisabled, children } = props;
  const share = useContext(SharedStepContext);
  const primary = props.primary && !share;
  useEffect(() => {
    if (!share || !props.primary) return;
    share(props);
    return () => share(undefined);
  });
  const keys = [primary && 'enter', hotkey].filter(Boolean).join(', ');
  useKeyOnce(keys || undefined, onPress, !isDisabled);
  return (
    // The pointer rests on the obvious step, so its hint keeps clear of the panel.
    <Glossed face={props.terms ?? children} placement={primary ? 'end' : 'top'}>
      <Button className={primary ? 'button primary' : 'button'} onPress={onPress} isDisabled={isDisabled}>
        {children}
        {keys && <kbd aria-hidden>{hotkey?.replace('escape', 'esc').toUpperCase() ?? '↵'}</kbd>}
      </Button>
    </Glossed>
  );
}

/** Why something cannot be done, said before it is tried. */
export function Objection({ children }: { children: ReactNode }) {
  return children ? (
    <p className="objection" role="status">
      {typeof children === 'string' ? <Explained>{children}</Explained> : children}
    </p>
  ) : null;
}

/** An objection that opens the rule behind it. */
export function Refused({ refusal }: { refusal: Refusal | undefined }) {
  return <Objection>{refusal && <RuleLink rule={refusal.rule}>{refusal.reason}</RuleLink>}</Objection>;
}
