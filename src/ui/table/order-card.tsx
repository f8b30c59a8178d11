import './order-card.css';
import { useSelector } from '@xstate/react';
import { Lock } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { Decision, GameTypes, Refusal } from '../../engine/contract';
import { isDiceDecision } from '../../engine/dice-question';
import type { Input } from '../../engine/history';
import { seatOf, sideIndex } from '../../engine/roster';
import type { Submission } from '../parts/game-ui';
import { Objection } from '../parts/panel';
import { RuleLink } from '../parts/rule-link';
import { SideMark, sideStyle } from '../parts/side';
import { DiceEntry } from './dice-entry';
import { Outcome } from './outcome';
import { Peek } from './peek';
import { Running } from './running';
import { Suggestion } from './suggestion';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

const RefereeCard = lazy(() => import('../referee/referee-card').then((card) => ({ default: card.RefereeCard })));

function Asking({ screen, decision }: { screen: Screen; decision: Decision }) {
  const { actor, coach, game, sitting, ui } = useTable();
  const { view } = screen;
  const { match } = sitting;
  const orders = useSelector(actor, () => sitting.ordersOf(decision.seat));
  const [refusal, setRefusal] = useState<Refusal>();
  const seat = seatOf(view.open, decision.seat);
  const side = sideIndex(view.open, seat.side);
  const isHidden = sitting.screenViewer.length === 0;

  function submit(answer: unknown, { orders, vet }: Submission<GameTypes, unknown> = {}) {
    const input: Input = { type: 'answer', seat: seat.id, answer, by: 'player' };
    const refused = vet?.(match.viewAt(seat.id)) ?? match.refuse(input);
    if (refused) setRefusal(refused);
    else actor.send({ type: 'SUBMIT', input, orders });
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
        {isHidden && !decision.secret && <Peek onChange={screen.setPeeking} />}
      </header>
      {isDiceDecision(decision) ? (
        <DiceEntry decision={decision} submit={submit} />
      ) : (
        <ui.Panel view={view} decision={decision} orders={orders} submit={submit} />
      )}
      <Objection>
        {refusal && (
          <RuleLink rule={refusal.rule}>
            {seat.side in view.secrets || !refusal.publicReason
              ? refusal.reason
              : `${refusal.publicReason} Peek to see why.`}
          </RuleLink>
        )}
      </Objection>
    </section>
  );
}

export function OrderCard({ screen }: { screen: Screen }) {
  const { actor, sitting } = useTable();
  const isOver = useSelector(actor, (state) => state.matches('over'));
  const isRefereeing = useSelector(actor, ({ context }) => context.isRefereeing);
  const { view, decision } = screen;
  if (isRefereeing)
    return (
      <Suspense>
        <RefereeCard view={view} />
      </Suspense>
    );
  if (isOver && view.open.result) return <Outcome open={view.open} result={view.open.result} />;
  if (!decision) return <Running open={view.open} />;
  // A new key gives each decision a blank panel, after an undo too.
  return <Asking key={sitting.match.history.entries.length} screen={screen} decision={decision} />;
}
