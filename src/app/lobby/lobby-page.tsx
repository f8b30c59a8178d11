import './lobby.css';
import type { LoadedScenario } from '#files/scenario-file';
import { useLoaded } from '../parts/use-loaded';
import { scenarioToSetUp } from '../start/own-scenario';
import { type Bench, loadBench, useShelf } from '../workshop/bench';
import { BenchContexts } from '../workshop/bench-contexts';
import { Lobby } from './lobby';

function Loaded({ asWritten, bench }: { asWritten: LoadedScenario; bench: Bench }) {
  const shelf = useShelf(bench);
  return (
    <BenchContexts bench={bench}>
      <Lobby asWritten={asWritten} bench={bench} shelf={shelf} />
    </BenchContexts>
  );
}

export function LobbyPage({ source }: { source: string }) {
  const loaded = useLoaded(async () => {
    const asWritten = await scenarioToSetUp(source);
    return { asWritten, bench: await loadBench(asWritten.scenario.ruleset) };
  });
  return loaded ? <Loaded {...loaded} /> : null;
}
