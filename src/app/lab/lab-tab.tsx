import './lab.css';
import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { parse } from 'yaml';
import { COMPUTER_PLAYERS, type ComputerKind } from '#engine/players';
import { makeScenarioText } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { reportOn } from '#simulation/report';
import { isSame } from '#support/same';
import { capitalised } from '#support/words';
import { type BenchProps, tryOut, withOwnData } from '../workshop/bench';
import { OneOf } from '../workshop/one-of';
import { Problems } from '../workshop/problems';
import { LabGraphs } from './lab-graphs';
import { useLab } from './use-lab';

const GAME_COUNTS = [20, 100, 300, 1000].map((value) => ({ value, label: String(value) }));
const PLAYERS = (Object.keys(COMPUTER_PLAYERS) as ComputerKind[]).map((value) => ({
  value,
  label: capitalised(value),
}));

function Experiment({ draft, bench, shelf }: BenchProps & { draft: Data }) {
  const { loaded, problems } = useMemo(
    () => tryOut(bench.game, withOwnData(draft, { bench, shelf })),
    [draft, bench, shelf],
  );
  const sides = loaded?.scenario.sides.map(({ name }) => name) ?? [];
  const [players, setPlayers] = useState(sides.map((): ComputerKind => 'captain'));
  const [games, setGames] = useState(100);
  const { running, latest, outcomes, problem, start, stop } = useLab();
  const scenarioText = useMemo(() => (loaded ? makeScenarioText(loaded.written) : ''), [loaded]);
  if (!loaded) return <Problems problems={problems} />;
  const job = { scenarioText, seed: 1, players, audit: false };
  // Results are shown only under the settings that gave them.
  const isStale = latest !== undefined && !isSame(latest, { games, job });
  const results = isStale ? [] : outcomes;

  return (
    <div className="experiment">
      {loaded.scenario.sides.map(({ id, name }, side) => (
        <Row key={id} label={<SideMark side={side}>{name}</SideMark>}>
          <Choice
            label={`Who plays ${name}`}
            options={PLAYERS}
            value={players[side] ?? 'captain'}
            onChange={(player) => setPlayers(players.with(side, player))}
          />
        </Row>
      ))}
      <Row label="Games">
        <Choice label="Games" options={GAME_COUNTS} value={games} onChange={setGames} />
      </Row>
      <div className="row">
        <Button className="button primary" onPress={running ? stop : () => start({ games, job })}>
          {running ? 'Cancel' : 'Play the games'}
        </Button>
        {running && <progress aria-label="Games played" value={outcomes.length} max={running.games} />}
        <span role="status">
          {isStale
            ? 'The settings have changed since the last run.'
            : (running || results.length > 0) && `${results.length} played`}
        </span>
      </div>
      {problem && !isStale && <p className="problem">{problem}</p>}
      {results.length > 0 && <LabGraphs report={reportOn(results, sides.length)} sides={sides} />}
    </div>
  );
}

export function LabTab(props: BenchProps) {
  const { bench, shelf } = props;
  const drafts = useMemo((): Data[] => {
    const shipped = SHIPPED_SCENARIOS.filter(({ ruleset }) => ruleset === bench.ruleset);
    return [...shelf.scenarios, ...shipped.map(({ text }) => parse(text))];
  }, [bench, shelf]);
  const [chosen, setChosen] = useState(0);
  const draft = drafts[chosen];
  return (
    <div className="bench tables">
      <nav className="item-list" aria-label="Scenarios">
        <p className="quiet">
          Computer players fight a scenario many times, with your units and tables, to show whether it is fair.
        </p>
        <OneOf names={drafts.map(({ title }) => String(title))} chosen={chosen} onChoose={setChosen} />
      </nav>
      <section aria-label="Balance lab">{draft && <Experiment key={chosen} {...props} draft={draft} />}</section>
    </div>
  );
}
