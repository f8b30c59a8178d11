import './terms.css';
import { createContext, Fragment, type ReactNode, useContext, useId, useMemo, useRef, useState } from 'react';
import { Tooltip, TooltipTrigger } from 'react-aria-components';
import { type Glossary, meaningOf, phrasesOf } from '#kit/glossary';
import { ClosesWithTrigger } from './closes-with-trigger';

export const GlossaryContext = createContext<Glossary>({});

/** It is no button, so Enter still takes the panel's obvious step while a term has the focus. */
function Defined({ meaning, children }: { meaning: string; children: ReactNode }) {
  const [word, id] = [useRef<HTMLElement>(null), useId()];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <dfn
        ref={word}
        className="term"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus is how a keyboard, or a tap, opens its meaning
        tabIndex={0}
        aria-describedby={isOpen ? id : undefined}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setOpen(true)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setOpen(false)}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
      >
        {children}
      </dfn>
      {isOpen && (
        <TooltipTrigger isOpen onOpenChange={setOpen}>
          <Tooltip className="tooltip meaning" offset={6} triggerRef={word}>
            <ClosesWithTrigger trigger={word} />
            <span id={id}>{meaning}</span>
          </Tooltip>
        </TooltipTrigger>
      )}
    </>
  );
}

/** Anything that stands for a term of the glossary. Inside a button, use `Glossed`. */
export function Term({ name, children = name }: { name: string; children?: ReactNode }) {
  const meaning = meaningOf(useContext(GlossaryContext), name);
  return meaning ? <Defined meaning={meaning}>{children}</Defined> : children;
}

/** Text in which each term of the glossary explains itself on hover, focus or tap. */
export function Explained({ children: text }: { children: string }) {
  const glossary = useContext(GlossaryContext);
  const phrases = useMemo(() => phrasesOf(glossary, text).map((phrase, key) => ({ ...phrase, key })), [glossary, text]);
  return phrases.map(({ key, text, meaning }) => (
    <Fragment key={key}>{meaning ? <Defined meaning={meaning}>{text}</Defined> : text}</Fragment>
  ));
}
