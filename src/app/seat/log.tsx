import { lazy, Suspense, useState } from 'react';
import type { StepId } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import { useStore } from '#kit/ui/store';
import type { Playback } from '../playback/playback';
import { LogLines } from './log-lines';

const LiveSequence = lazy(() => import('./live-sequence').then((part) => ({ default: part.LiveSequence })));

const PANES = [
  { value: 'log', label: 'Log' },
  { value: 'sequence', label: 'Sequence of play' },
];

/** What has happened, or where in the turn the game is. */
export function Log({ game, playback, step }: { game: GameModule; playback: Playback; step: StepId }) {
  const transcript = useStore(playback.shown);
  const [pane, setPane] = useState('log');
  const [withDetails, setWithDetails] = useState(false);
  return (
    <section className="log" aria-label="Log">
      <header className="row">
        <Choice label="Show" options={PANES} value={pane} onChange={setPane} />
        {pane === 'log' && (
          <Toggle isOn={withDetails} onChange={setWithDetails}>
            Every move
          </Toggle>
        )}
      </header>
      {pane === 'log' ? (
        <LogLines game={game} transcript={transcript} withDetails={withDetails} />
      ) : (
        <Suspense>
          <LiveSequence game={game} step={step} />
        </Suspense>
      )}
    </section>
  );
}
