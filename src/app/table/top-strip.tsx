import { seatOf, sideIndex } from '#engine/roster';
import { titlesAt } from '#engine/runner';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { addressOf } from '../address';
import { Countdown } from '../parts/countdown';
import { ProjectorButton } from '../projector/projector-button';
import { RefereeButton } from '../referee/referee-button';
import { GameMenu } from './game-menu';
import { PaceControls } from './pace-controls';
import { StandingOrdersButton } from './standing-orders-button';
import { useTable } from './table-context';
import { UndoButton } from './undo-button';
import type { Screen } from './use-screen';

export function TopStrip({ screen: { view, decision }, deadline }: { screen: Screen; deadline: number | undefined }) {
  const { coach, game, host } = useTable();
  const { match } = host;
  const seat = decision && seatOf(view.open, decision.seat);
  const phases = titlesAt(match.ruleset.machine, match.position.step).slice(1).slice(-2);

  return (
    <header className="top-strip">
      <a href={addressOf()}>Holotable</a>
      <h1>{game.progress(view.open)}</h1>
      {seat && (
        <p>
          <span className="phase">{phases.join(' › ')}</span>
          <SideMark side={sideIndex(view.open, seat.side)}>{seat.name} to decide</SideMark>
          {deadline !== undefined && <Countdown deadline={deadline} />}
        </p>
      )}
      <div className="tools">
        <PaceControls />
        <StandingOrdersButton view={view} />
        <ProjectorButton />
        {!coach && <RefereeButton />}
        <UndoButton />
        <GameMenu />
      </div>
    </header>
  );
}
