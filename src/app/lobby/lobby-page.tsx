import './lobby.css';
import { useState } from 'react';
import type { LoadedScenario } from '#files/scenario-file';
import { MapChannel, MapContext } from '#kit/ui/map/map-channel';
import { RulesContext } from '#kit/ui/panel/rule-link.tsx';
import { GlossaryContext } from '#kit/ui/terms/terms.tsx';
import { useLoaded } from '../parts/use-loaded';
import { scenarioToSetUp } from '../start/own-scenario';
import { type Bench, loadBench, useShelf } from '../workshop/bench';
import { Lobby } from './lobby';

function Loaded({ asWritten, bench }: { asWritten: LoadedScenario; bench: Bench }) {
  const shelf = useShelf(bench);
  const [map] = useState(() => new MapChannel());
  return (
    <RulesContext value={bench.game.ruleset.catalogue}>
      <GlossaryContext value={bench.ui.glossary}>
        <MapContext value={map}>
          <Lobby asWritten={asWritten} bench={bench} shelf={shelf} />
        </MapContext>
      </GlossaryContext>
    </RulesContext>
  );
}

export function LobbyPage({ source }: { source: string }) {
  const loaded = useLoaded(async () => {
    const asWritten = await scenarioToSetUp(source);
    return { asWritten, bench: await loadBench(asWritten.scenario.ruleset) };
  });
  return loaded ? <Loaded {...loaded} /> : null;
}
