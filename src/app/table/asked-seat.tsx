import { useSelector } from '@xstate/react';
import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import type { GameTypes, Refusal } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { SubmitOptions } from '#kit/ui/game-ui';
import type { Ask } from '#machines/table/asks';
import { sideAsked } from '#machines/table/screen';
import { SeatPanel } from '../seat/seat-panel';
import { Suggestion } from '../seat/suggestion';
import { Peek } from './peek';
import { useTable } from './table-context';
import type { Screen } from './use-screen';
import { useSubmit } from './use-submit';

interface Props {
  screen: Screen;
  ask: Ask;
  isHidden: boolean;
  children?: ReactNode;
}

/** A seat's panel at the shared screen, which adds the peek and the way back to a poll. */
export function AskedSeat({ screen, ask, isHidden, children }: Props) {
  const { actor, coach, game, host, ui } = useTable();
  const { view } = screen;
  const { question, decision, isOwed } = ask;
  const { seat } = decision;
  const orders = useSelector(actor, () => host.ordersOf(seat));
  const hasSpokenUp = useSelector(actor, ({ context }) => context.chosen === question);
  const [refusal, setRefusal] = useState<Refusal>();
  const [send, doubt] = useSubmit();
  const isWatched = host.screenViewer.length === 0;

  function submit(answer: unknown, { orders, vet }: SubmitOptions<GameTypes, unknown> = {}) {
    const refused = vet?.(host.match.viewAt(seat)) ?? host.refuseReply(question, { answer });
    setRefusal(refused);
    const input = isOwed ? ({ type: 'answer', seat, answer, by: 'player' } as const) : undefined;
    if (!refused) send({ type: 'REPLY', question, answer, orders }, input);
  }

  const tools = (
    <>
      {isWatched && decision.secret && (
        <span className="quiet">
          <Lock size={11} /> For your eyes only
        </span>
      )}
      {game.captain && !coach && isOwed && !isDiceDecision(decision) && (
        <Suggestion
          askCaptain={() => host.adviceOn(decision)}
          askAdmiral={() => host.counselOn(decision)}
          mayShow={sideAsked(host, ask) in view.secrets}
          submit={submit}
        />
      )}
      {isWatched && !decision.secret && <Peek isPeeking={screen.isPrivate} onChange={screen.setPeeking} />}
      {hasSpokenUp && (
        <Button className="chip" onPress={() => actor.send({ type: 'SPEAK_UP', question: undefined })}>
          Back to everyone
        </Button>
      )}
      {hasSpokenUp && !isOwed && (
        <Button className="chip" onPress={() => actor.send({ type: 'REPLY', question })}>
          Ask me in my turn
        </Button>
      )}
    </>
  );
  return (
    <SeatPanel {...{ ui, view, decision, orders, submit, refusal, tools, isHidden }}>
      {children}
      {doubt}
    </SeatPanel>
  );
}
