import './order-card.css';
import { useSelector } from '@xstate/react';
import { Lock } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { Decision, GameTypes, Refusal } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { QuestionId } from '#engine/history';
import { seatOf, sideIndex } from '#engine/roster';
import type { SubmitOptions } from '#kit/ui/game-ui';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { Refused } from '#kit/ui/panel/panel.tsx';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { DiceEntry } from './dice-entry';
import { Outcome } from './outcome';
import { Peek } from './peek';
import { Running } from './running';
import { Suggestion } from './suggestion';
import { useTable } from './table-context';
import type { Screen } from './use-screen';
import { useSubmit } from './use-submit';

const RefereeCard = lazy(() => import('../referee/referee-card').then((card) => ({ default: card.RefereeCard })));

function OpenQuestion({ screen, decision, question }: { screen: Screen; decision: Decision; question: QuestionId }) {
  const { actor, coach, game, host, ui } = useTable();
  const { view } = screen;
  const { match } = host;
  const orders = useSelector(actor, () => host.ordersOf(decision.seat));
  const [refusal, setRefusal] = useState<Refusal>();
  const seat = seatOf(view.open, decision.seat);
  const side = sideIndex(view.open, seat.side);
  const isHidden = host.screenViewer.length === 0;
  const [send, doubt] = useSubmit();
  useGuardedPanel(seat.id);

  function submit(answer: unknown, { orders, vet }: SubmitOptions<GameTypes, unknown> = {}) {
    const input = { type: 'answer', seat: seat.id, answer, by: 'player', question } as const;
    const refused = vet?.(match.viewAt(seat.id)) ?? match.refuseSubmission(input);
    if (refused) setRefusal(refused);
    else send(input, orders);
  }

  return (
    <section
      className="order-card"
      aria-label="Orders"
      data-decision={decision.kind}
      data-seat={seat.id}
      style={sideStyle(side)}
    >
      <header className="row">
        <SideMark side={side}>{seat.name}</SideMark>
        {isHidden && decision.secret && (
          <span className="quiet">
            <Lock size={11} /> For your eyes only
          </span>
        )}
        {game.captain && !coach && !isDiceDecision(decision) && (
          <Suggestion decision={decision} mayShow={seat.side in view.secrets} submit={submit} />
        )}
        {isHidden && !decision.secret && <Peek isPeeking={screen.isPrivate} onChange={screen.setPeeking} />}
      </header>
      {isDiceDecision(decision) ? (
        <DiceEntry decision={decision} submit={submit} />
      ) : (
        <ui.Panel view={view} decision={decision} orders={orders} submit={submit} />
      )}
      <Refused refusal={refusal} />
      {doubt}
    </section>
  );
}

export function OrderCard({ screen }: { screen: Screen }) {
  const { actor } = useTable();
  const isOver = useSelector(actor, (state) => state.matches('over'));
  const isRefereeing = useSelector(actor, ({ context }) => context.isRefereeing);
  const { view, decision, question } = screen;
  if (isRefereeing)
    return (
      <Suspense>
        <RefereeCard view={view} />
      </Suspense>
    );
  if (isOver && view.open.result) return <Outcome open={view.open} result={view.open.result} />;
  if (!decision || !question) return <Running open={view.open} />;
  // A new key gives each decision a blank panel, after an undo too.
  return <OpenQuestion key={question} question={question} screen={screen} decision={decision} />;
}
