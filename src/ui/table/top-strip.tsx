import { titlesAt } from '../../engine/runner';
import { seatOf, sideIndex } from '../../engine/views';
import { addressOf } from '../address';
import { SideMark } from '../parts/side';
import { GameMenu } from './game-menu';
import { PaceControls } from './pace-controls';
import { StandingOrdersButton } from './standing-orders';
import { useTable } from './table-context';
import { UndoButton } from './undo-button';
import type { Screen } from './use-screen';

export function TopStrip({ screen: { view, decision } }: { screen: Screen }) {
  const { game, sitting } = useTable();
  const { match } = sitting;
  const seat = decision && seatOf(view.open, decision.seat);
  const phases = titlesAt(match.ruleset.chart, match.position.step).slice(1).slice(-2);

  return (
    <header className="top-strip">
      <a href={addressOf()}>Holotable</a>
      <h1>{game.progress(view.open)}</h1>
      {seat && (
        <p>
          <span className="phase">{phases.join(' › ')}</span>
          <SideMark side={sideIndex(view.open, seat.side)}>{seat.name} to decide</SideMark>
        </p>
      )}
      <div className="tools">
        <PaceControls />
        <StandingOrdersButton view={view} />
        <UndoButton />
        <GameMenu />
      </div>
    </header>
  );
}
