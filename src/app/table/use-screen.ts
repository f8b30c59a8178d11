import { useSelector } from '@xstate/react';
import { useMemo, useState } from 'react';
import type { SeatId, View } from '#engine/contract';
import type { QuestionId } from '#engine/history';
import { useStore } from '#kit/ui/store';
import type { Ask } from '#machines/table/asks';
import { askedAtScreen, thinkingSeats } from '#machines/table/screen';
import { isSame } from '#support/same';
import { useTable } from './table-context';

export interface Screen {
  /** All that the page may show now. Nothing on the page reads the match's own state. */
  view: View;
  poll: readonly Ask[];
  panels: readonly Ask[];
  /** The one of `panels` that is in sight. */
  front: Ask | undefined;
  bringForward(ask: Ask | undefined): void;
  /** The seats that the game waits for, here or on phones. */
  thinking: readonly SeatId[];
  isCurtainDown: boolean;
  /** The view is one side's own: the curtain is up, or its player peeks. */
  isPrivate: boolean;
  /** The player who is deciding holds the peek key. */
  setPeeking(peeking: boolean): void;
}

export function useScreen(): Screen {
  const { actor, playback, host } = useTable();
  const shown = useStore(playback.shown).view;
  const { poll, panels, thinking, curtain } = useSelector(
    actor,
    ({ context, value }) => ({ ...askedAtScreen(context), thinking: thinkingSeats(context), curtain: value.curtain }),
    isSame,
  );
  const [forward, setForward] = useState<QuestionId>();
  const front = panels.find(({ question }) => question === forward) ?? panels[0];
  // A peek belongs to one question, so a key that is still down never shows the next player's secrets.
  const [peekFor, setPeekFor] = useState<QuestionId>();
  if (peekFor !== undefined && peekFor !== front?.question) setPeekFor(undefined);

  const isPeeking = curtain === 'away' && peekFor === front?.question && host.screenViewer.length === 0;
  const isPrivate = front !== undefined && (isPeeking || (curtain === 'lifted' && host.needsCurtain(front.decision)));
  const seat = isPrivate && front.decision.seat;
  const view = useMemo(() => (seat ? host.match.viewAt(seat) : shown), [seat, host, shown]);
  return {
    ...{ view, poll, panels, front, thinking, isPrivate },
    isCurtainDown: curtain === 'down',
    bringForward: (ask) => setForward(ask?.question),
    setPeeking: (peeking) => setPeekFor(peeking ? front?.question : undefined),
  };
}
