import './terms.css';
import { Children, createContext, type ReactNode, useContext, useEffect, useMemo } from 'react';
import { Focusable, Tooltip, type TooltipProps, TooltipTrigger } from 'react-aria-components';
import { type Definition, definitionsIn } from '#kit/glossary';
import { groupBy } from '#support/lists';
import { capitalised } from '#support/words';
import { type Store, useStore } from '../store';
import { ClosesWithTrigger } from './closes-with-trigger';
import { GlossaryContext } from './terms';

/** Gathers the terms on a panel's buttons, where there is no pointer to hover over them. */
export const ButtonTermsContext = createContext<Store<readonly Definition[]> | undefined>(undefined);

interface Placed {
  /** Above the button, unless given. */
  placement?: TooltipProps['placement'];
  children: ReactNode;
}

/** Gives a button a meaning, which shows on hover or focus. */
export function Hinted({ hint, placement, children }: { hint: ReactNode } & Placed) {
  if (!hint) return children;
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {children}
      <Tooltip className="tooltip meaning hint" offset={6} placement={placement}>
        <ClosesWithTrigger />
        {hint}
      </Tooltip>
    </TooltipTrigger>
  );
}

const linesOf = (definitions: readonly Definition[]) =>
  definitions.map(({ term, meaning }) => (
    <p key={term}>
      <b>{capitalised(term)}.</b> {meaning}
    </p>
  ));

const plainTextOf = (face: ReactNode) =>
  Children.toArray(face)
    .filter((part) => typeof part === 'string')
    .join(' ');

/** Explains the terms in the plain text of a button's face, since a `Term` cannot go inside a button. */
export function Glossed({ face, ...placed }: { face: ReactNode } & Placed) {
  const [glossary, gathered] = [useContext(GlossaryContext), useContext(ButtonTermsContext)];
  const text = plainTextOf(face);
  const definitions = useMemo(() => definitionsIn(glossary, text), [glossary, text]);
  useEffect(() => {
    if (!gathered || definitions.length === 0) return;
    gathered.set([...gathered.get(), ...definitions]);
    return () => gathered.set(gathered.get().filter((each) => !definitions.includes(each)));
  }, [gathered, definitions]);
  return <Hinted hint={definitions.length > 0 && linesOf(definitions)} {...placed} />;
}

/** A fold's heading, which explains its terms. */
export function Summary({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <Glossed face={children}>
      <Focusable>
        <summary className={className}>{children}</summary>
      </Focusable>
    </Glossed>
  );
}

export function ButtonTerms({ gathered }: { gathered: Store<readonly Definition[]> }) {
  const definitions = groupBy(useStore(gathered), ({ meaning }) => meaning).flatMap((alike) => alike.slice(0, 1));
  if (definitions.length === 0) return null;
  return (
    <details className="quiet button-terms">
      <summary>What the buttons mean</summary>
      {linesOf(definitions)}
    </details>
  );
}
