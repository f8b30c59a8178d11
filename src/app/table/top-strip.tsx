import { memo } from 'react';
import { titlesAt } from '#engine/runner';
import { addressOf } from '../address';
import { InviteButton } from '../inviting/invite-button';
import { Countdown } from '../parts/countdown';
import { FoldedTools } from '../parts/folded-tools';
import { ProjectorButton } from '../projector/projector-button';
import { RefereeButton } from '../referee/referee-button';
import { Thinking } from '../seat/thinking';
import { GameMenu } from './game-menu';
import { PaceControls } from './pace-controls';
import { StandingOrdersButton } from './standing-orders-button';
import { useTable } from './table-context';
import { UndoButton } from './undo-button';
import type { Screen } from './use-screen';

/** Each follows the game for itself, so they are not drawn again with every move. */
const Tools = memo(() => {
  const { coach } = useTable();
  return (
    <div className="tools">
      <FoldedTools label="More tools">
        <PaceControls />
        <StandingOrdersButton />
        {!coach && <InviteButton />}
        <ProjectorButton />
        {!coach && <RefereeButton />}
      </FoldedTools>
      <UndoButton />
      <GameMenu />
    </div>
  );
});

export function TopStrip({
  screen: { view, thinking, front, poll },
  deadline,
}: {
  screen: Screen;
  deadline: number | undefined;
}) {
  const { game, host } = useTable();
  const { match } = host;
  const here = [...poll, ...(front ? [front] : [])].map(({ decision }) => decision.seat);
  const named = thinking.filter((seat) => here.includes(seat) || host.onPhones.includes(seat));
  const [step, phase] = titlesAt(match.ruleset.machine, match.position.step).slice(1).reverse();

  return (
    <header className="top-strip">
      <a href={addressOf()}>Holotable</a>
      <h1>{game.progress(view.open)}</h1>
      {named.length > 0 && (
        <p>
          <span className="phase">
            {phase && <span>{phase} › </span>}
            {step}
          </span>
          <Thinking open={view.open} seats={named} />
          {deadline !== undefined && <Countdown deadline={deadline} />}
        </p>
      )}
      <Tools />
    </header>
  );
}
