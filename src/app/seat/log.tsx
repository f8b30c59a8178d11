import { useMemo, useState } from 'react';
import type { StepId } from '#engine/contract';
import { outlineOf } from '#engine/outline';
import type { GameModule } from '#kit/game-module';
import { Choice, Toggle } from '#kit/ui/controls/controls.tsx';
import { useStore } from '#kit/ui/store';
import { SequenceDiagram } from '../parts/sequence-diagram';
import type { Playback } from '../playback/playback';
import { LogLines } from './log-lines';

function LiveSequence({ game, step }: { game: GameModule; step: StepId }) {
  const outlines = useMemo(() => outlineOf(game.ruleset.machine), [game]);
  return (
    <section className="live-sequence" aria-label="Sequence of play">
      <SequenceDiagram outlines={outlines} current={step} />
    </section>
  );
}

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
        <LiveSequence game={game} step={step} />
      )}
    </section>
  );
}
