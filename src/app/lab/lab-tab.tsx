import './lab.css';
import { useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { parse } from 'yaml';
import { COMPUTER_KINDS, type ComputerKind } from '#engine/players';
import { withOwnData } from '#files/own-data';
import { makeScenarioText } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { pointsBySide, sidesIn } from '#kit/drafts';
import { Choice, Row } from '#kit/ui/controls/controls.tsx';
import { SideMark } from '#kit/ui/sheet/side.tsx';
import { reportOn } from '#simulation/report';
import { isSame } from '#support/same';
import { capitalised } from '#support/words';
import { ForcePicker } from '../lobby/force-picker';
import { type BenchProps, tryOut, useStanding } from '../workshop/bench';
import { listingsFor } from '../workshop/listings';
import { OneOf } from '../workshop/one-of';
import { Problems } from '../workshop/problems';
import { LabGraphs } from './lab-graphs';
import { useLab } from './use-lab';

const GAME_COUNTS = [20, 100, 300, 1000].map((value) => ({ value, label: String(value) }));
const PLAYERS = COMPUTER_KINDS.map((value) => ({
  value,
  label: capitalised(value),
}));

function Experiment({ asWritten, bench, shelf }: BenchProps & { asWritten: Data }) {
  const [draft, setDraft] = useState(asWritten);
  const [picking, setPicking] = useState<number>();
  const whole = useMemo(() => withOwnData(bench, shelf, draft), [draft, bench, shelf]);
  const trial = useMemo(() => tryOut(bench.game, whole), [bench, whole]);
  const [{ loaded, problems }, standing] = [trial, useStanding(bench, whole, trial)];
  const listings = useMemo(() => listingsFor(bench, shelf, draft), [draft, bench, shelf]);
  const points = pointsBySide(
    draft,
    bench.workshop,
    listings.map(({ written }) => written),
  );
  const sides = sidesIn(draft).map(({ name }) => String(name));
  const [players, setPlayers] = useState(sides.map((): ComputerKind => 'captain'));
  const [games, setGames] = useState(100);
  const { running, latest, outcomes, problem, start, stop } = useLab();
  const scenarioText = useMemo(() => (loaded ? makeScenarioText(loaded.written) : ''), [loaded]);
  if (!standing) return <Problems problems={problems} within={whole} />;
  const job = { scenarioText, seed: 1, players, audit: false };
  // Results are shown only under the settings that gave them.
  const isStale = latest !== undefined && !isSame(latest, { games, job });
  const results = isStale ? [] : outcomes;

  return (
    <div className="experiment">
      {standing.open.sides.map(({ id, name }, side) => (
        <Row key={id} label={<SideMark side={side}>{name}</SideMark>}>
          <Choice
            label={`Who plays ${name}`}
            options={PLAYERS}
            value={players[side] ?? 'captain'}
            onChange={(player) => setPlayers(players.with(side, player))}
          />
          <Button className="button" aria-label={`Choose forces for ${name}`} onPress={() => setPicking(side)}>
            Forces: {points[side]} points
          </Button>
        </Row>
      ))}
      {picking === undefined ? (
        <Problems problems={problems} within={whole} />
      ) : (
        <ForcePicker
          {...{ bench, shelf, draft, listings, problems }}
          side={picking}
          opening={bench.game.scene(standing)}
          onChange={setDraft}
          onClose={() => setPicking(undefined)}
        />
      )}
      <Row label="Games">
        <Choice label="Games" options={GAME_COUNTS} value={games} onChange={setGames} />
      </Row>
      <div className="row">
        <Button
          className="button primary"
          isDisabled={!loaded && !running}
          onPress={running ? stop : () => start({ games, job })}
        >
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
      <section aria-label="Balance lab">{draft && <Experiment key={chosen} {...props} asWritten={draft} />}</section>
    </div>
  );
}
