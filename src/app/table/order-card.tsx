import { useSelector } from '@xstate/react';
import { lazy, Suspense } from 'react';
import { Outcome } from './outcome';
import { Panels } from './panels';
import { Poll } from './poll';
import { Running } from './running';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

const RefereeCard = lazy(() => import('../referee/referee-card').then((card) => ({ default: card.RefereeCard })));

export function OrderCard({ screen }: { screen: Screen }) {
  const { actor } = useTable();
  const isOver = useSelector(actor, (state) => state.matches({ play: 'over' }));
  const isRefereeing = useSelector(actor, ({ context }) => context.isRefereeing);
  const { view, panels, poll } = screen;
  if (isRefereeing)
    return (
      <Suspense>
        <RefereeCard view={view} />
      </Suspense>
    );
  if (isOver && view.open.result) return <Outcome open={view.open} result={view.open.result} />;
  if (panels.length > 0) return <Panels screen={screen} />;
  return poll.length > 0 ? <Poll asks={poll} /> : <Running screen={screen} />;
}
