import { useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import type { Decision, View } from '#engine/contract';
import type { QuestionId } from '#engine/history';
import { useStore } from '#kit/ui/store';
import { useTable } from './table-context';

export interface Screen {
  /** All that the page may show now. Nothing on the page reads the match's own state. */
  view: View;
  decision: Decision | undefined;
  question: QuestionId | undefined;
  /** The view is one seat's own: the curtain is up, or its player peeks. */
  isPrivate: boolean;
  /** The player who is deciding holds the peek key. */
  setPeeking(peeking: boolean): void;
}

export function useScreen(): Screen {
  const { actor, playback, host } = useTable();
  const shown = useStore(playback.shown).view;
  const decision = useSelector(actor, ({ context }) => context.decision);
  const question = useSelector(actor, ({ context }) => context.question);
  const isBehindCurtain = useSelector(actor, (state) => state.matches({ asking: 'behindCurtain' }));
  const isInTheOpen = useSelector(actor, (state) => state.matches({ asking: 'inTheOpen' }));
  // A peek belongs to one decision, so a key that is still down never shows the next player's secrets.
  const [peekFor, setPeekFor] = useState<Decision>();

  const isPrivate = isBehindCurtain || (isInTheOpen && peekFor === decision && host.screenViewer.length === 0);
  const view = useMemo(
    () => (isPrivate && decision ? host.match.viewAt(decision.seat) : shown),
    [isPrivate, decision, host, shown],
  );
  return { view, decision, question, isPrivate, setPeeking: (peeking) => setPeekFor(peeking ? decision : undefined) };
}
