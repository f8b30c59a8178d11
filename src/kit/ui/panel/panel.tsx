import './panel.css';
import { createContext, type ReactNode, useContext, useEffect } from 'react';
import { Button } from 'react-aria-components';
import type { Refusal } from '#engine/contract';
import { useKeyOnce } from '../input/keys';
import { Explained, Hinted } from '../terms/terms';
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
  return (
    <>
      <h2 className="question">{question}</h2>
      {hint && <p className="quiet">{typeof hint === 'string' ? <Explained>{hint}</Explained> : hint}</p>}
      {children && <div className="panel-body">{children}</div>}
      {actions && <div className="panel-actions">{actions}</div>}
    </>
  );
}

export interface ActionProps {
  onPress(): void;
  /** The obvious next step. Enter takes it. */
  primary?: boolean;
  hotkey?: string;
  isDisabled?: boolean;
  /** What it means, on hover or focus. */
  hint?: string;
  children: ReactNode;
}

/** Where team-mates' panels share one screen, each hands its obvious step to a button that takes them all. */
export const SharedStepContext = createContext<((step: ActionProps | undefined) => void) | undefined>(undefined);

export function Action(props: ActionProps) {
  const { onPress, hotkey, isDisabled, hint, children } = props;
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
    <Hinted hint={hint}>
      <Button className={primary ? 'button primary' : 'button'} onPress={onPress} isDisabled={isDisabled}>
        {children}
        {keys && <kbd aria-hidden>{hotkey?.replace('escape', 'esc').toUpperCase() ?? '↵'}</kbd>}
      </Button>
    </Hinted>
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
