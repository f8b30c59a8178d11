import { useMemo } from 'react';
import type { StepId } from '#engine/contract';
import { outlineOf } from '#engine/outline';
import type { GameModule } from '#kit/game-module';
import { SequenceDiagram } from '../parts/sequence-diagram';

export function LiveSequence({ game, step }: { game: GameModule; step: StepId }) {
  const outlines = useMemo(() => outlineOf(game.ruleset.machine), [game]);
  return (
    <section className="live-sequence" aria-label="Sequence of play">
      <SequenceDiagram outlines={outlines} current={step} />
    </section>
  );
}
