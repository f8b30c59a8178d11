import { type ReactNode, useState } from 'react';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import type { Bench } from './bench';

/** What a game's sheets and map expect around them, away from a table. */
export function BenchContexts({ bench, children }: { bench: Bench; children: ReactNode }) {
  const [map] = useState(() => new MapChannel());
  return (
    <RulesContext value={bench.game.ruleset.catalogue}>
      <GlossaryContext value={bench.ui.glossary}>
        <MapContext value={map}>{children}</MapContext>
      </GlossaryContext>
    </RulesContext>
  );
}
