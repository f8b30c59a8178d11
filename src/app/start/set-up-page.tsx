import { useState } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { sideIndex } from '#engine/roster';
import { type Preset, rosterOf } from '#engine/scenario';
import { keepsSecrets } from '#engine/views';
import { newMatch } from '#files/new-match';
import type { LoadedScenario } from '#files/scenario-file';
import { titleOfRuleset } from '#games/registry';
import { houseRuleOf } from '#kit/game-module';
import { Choice, Row, Toggle } from '#kit/ui/controls/controls.tsx';
import { useGuardedPanel } from '#kit/ui/input/press-guard';
import { withId } from '#support/lists';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { useLoaded } from '../parts/use-loaded';
import { beginGame } from '../storage/open-game';
import { scenarioToSetUp } from './own-scenario';
import { withSeatForEachShip } from './seat-for-each';
import { type SeatChoices, SeatRow } from './seat-row';
import { parseSeed } from './seed';

const A_PERSON: SeatChoices = { name: '', player: 'human', realDice: false };

function SetUp({ asWritten }: { asWritten: LoadedScenario }) {
  const [split] = useState(() => withSeatForEachShip(asWritten));
  const [isSplit, setSplit] = useState(false);
  const loaded = (isSplit && split) || asWritten;
  const { game, scenario } = loaded;
  const roster = rosterOf(scenario.sides);
  const [seats, setSeats] = useState<Record<string, SeatChoices>>({});
  const [houseRules, setHouseRules] = useState(scenario.houseRules);
  const [openHands, setOpenHands] = useState(false);
  const [seed, setSeed] = useState('');
  const [attempt, outcome] = useAttempt();
  useGuardedPanel('whoever sets up');

  const [hasSecrets] = useState(() => keepsSecrets(game.scenarios.setUp(scenario).game));

  const presets: Preset[] = [
    { title: 'Standard', hint: 'The rules as the scenario sets them.', openHands: false, houseRules: {} },
    ...(game.scenarios.presets ?? []),
  ];
  const rulesOf = (preset: Preset) => ({ ...scenario.houseRules, ...preset.houseRules });
  const preset = presets.find(
    (each) =>
      each.openHands === openHands && Object.entries(rulesOf(each)).every(([key, isOn]) => houseRules[key] === isOn),
  );

  function choosePreset(chosen: Preset | undefined) {
    if (!chosen) return;
    setOpenHands(chosen.openHands);
    setHouseRules(rulesOf(chosen));
  }

  async function begin(): Promise<undefined> {
    const chosen = Object.entries(seats).filter(([id]) => withId(roster.seats, id));
    const match = newMatch(loaded, {
      seed: parseSeed(seed.trim()),
      houseRules,
      seatNames: Object.fromEntries(chosen.map(([id, { name }]) => [id, name.trim()])),
      typedBy: chosen.filter(([, { player, realDice }]) => realDice && player === 'human').map(([id]) => id),
    });
    await beginGame(
      { game, match },
      { openHands, players: Object.fromEntries(chosen.map(([id, { player }]) => [id, player])) },
    );
  }

  return (
    <main className="page">
      <PageHeader title={scenario.title}>
        <p>
          {titleOfRuleset(scenario.ruleset)}, up to {scenario.turnLimit} turns. {scenario.summary}
        </p>
      </PageHeader>
      <section>
        <h2>Players</h2>
        {split && (
          <Toggle isOn={isSplit} onChange={setSplit}>
            A player for each ship
          </Toggle>
        )}
        <ul className="card">
          {roster.seats.map(({ id, name, side }) => (
            <SeatRow
              key={id}
              title={name}
              side={sideIndex(roster, side)}
              choices={seats[id] ?? A_PERSON}
              onChange={(choices) => setSeats({ ...seats, [id]: choices })}
            />
          ))}
        </ul>
      </section>
      <section>
        <h2>House rules</h2>
        <div className="card">
          {presets.length > 1 && (
            <Row label={preset?.hint ?? 'Your own mix.'}>
              <Choice
                label="Preset"
                options={presets.map((value) => ({ value, label: value.title }))}
                value={preset}
                onChange={choosePreset}
              />
            </Row>
          )}
          {hasSecrets && (
            <Toggle isOn={openHands} onChange={setOpenHands} hint="No curtain: all orders are given in plain sight.">
              Open hands
            </Toggle>
          )}
          {game.scenarios.switches.map(({ key }) => {
            const { title, text } = houseRuleOf(game, key);
            return (
              <Toggle
                key={key}
                isOn={houseRules[key] === true}
                onChange={(on) => setHouseRules({ ...houseRules, [key]: on })}
                hint={text}
              >
                {title}
              </Toggle>
            );
          })}
        </div>
      </section>
      <footer className="begin">
        {outcome}
        <TextField value={seed} onChange={setSeed} inputMode="numeric">
          <Label>Seed for the dice</Label>
          <Input placeholder="None: fresh dice" />
        </TextField>
        <Button className="button primary" onPress={() => attempt(begin)}>
          Begin
        </Button>
      </footer>
    </main>
  );
}

export function SetUpPage({ source }: { source: string }) {
  const loaded = useLoaded(() => scenarioToSetUp(source));
  return loaded ? <SetUp asWritten={loaded} /> : null;
}
