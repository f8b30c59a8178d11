import './lobby.css';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import { Random } from '#engine/random';
import { LARGEST_SEED } from '#engine/scenario';
import { soundOf } from '#files/designs';
import { loadShipped } from '#files/load-shipped';
import { tablesFor, tablesOf, withOwn } from '#files/own-data';
import { quickBattle } from '#files/quick-battle';
import { designsOf } from '#files/shelf';
import { FIRST_SCENARIOS, RULESET_IDS, titleOfRuleset } from '#games/registry';
import { seatsIn } from '#kit/seating';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { useStore } from '#kit/ui/store';
import { sequence } from '#support/lists';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { setUpOwnScenario } from '../start/own-scenario';
import { loadBench, shelfFor } from '../workshop/bench';
import { shelfOf } from '../workshop/shelf';
import { A_PERSON } from './choices';

const GAMES = RULESET_IDS.map((id, value) => ({ value, label: titleOfRuleset(id) }));
const SIZES = ['Skirmish', 'Battle', 'Large battle'].map((label, value) => ({ value, label }));
const SOURCES = [
  { value: 'shipped', label: 'Shipped' },
  { value: 'own', label: 'Yours' },
  { value: 'both', label: 'Both' },
] as const;
const PLAYERS = sequence(8, 1).map((value) => ({ value, label: String(value) }));

export function QuickBattlePage() {
  const [wish, setWish] = useState({ game: 0, size: 0, players: 2 });
  const [source, setSource] = useState<(typeof SOURCES)[number]['value']>('shipped');
  const hasOwn = useStore(shelfOf(RULESET_IDS[wish.game] ?? '')).designs.length > 0;
  const from = hasOwn ? source : 'shipped';
  const [attempt, outcome] = useAttempt();

  async function draw(): Promise<undefined> {
    const { written, scenario } = await loadShipped(FIRST_SCENARIOS[wish.game] ?? '');
    const bench = await loadBench(scenario.ruleset);
    const shelf = shelfFor(bench, shelfOf(bench.ruleset).get());
    const offered = [...(from === 'shipped' ? [] : shelf.designs), ...(from === 'own' ? [] : bench.shipped.designs)];
    const sound = soundOf(bench.workshop, offered).map(({ design }) => design);
    if (!sound.some(bench.workshop.forceOf)) throw new Error('None of your finished units can fight on its own.');
    const random = Random.seeded(Math.floor(Math.random() * LARGEST_SEED));
    const own = soundOf(bench.workshop, shelf.designs);
    const tables = tablesFor(
      bench,
      shelf,
      written,
      own.map(({ design }) => design),
    );
    const board =
      from === 'shipped'
        ? written
        : withOwn(
            written,
            own.map(({ written }) => written),
            tables,
          );
    // The lobby puts back those of the player's units that were drawn.
    const draft = withOwn(quickBattle(bench, board, sound, wish, random), designsOf(written), tablesOf(written));
    const opponents = wish.players === 1 ? seatsIn(draft, 1) : [];
    setUpOwnScenario(
      { written: draft },
      { players: Object.fromEntries(opponents.map(({ id }) => [id, { ...A_PERSON, plays: 'captain' }])) },
    );
  }

  return (
    <main className="page">
      <PageHeader title="Quick battle">
        <p>Two forces of about equal points, with a unit or more for each player. You can change them in the lobby.</p>
      </PageHeader>
      <div className="card quick-battle">
        <span>Game</span>
        <Choice label="Game" options={GAMES} value={wish.game} onChange={(game) => setWish({ ...wish, game })} />
        <span>Size</span>
        <Choice label="Size" options={SIZES} value={wish.size} onChange={(size) => setWish({ ...wish, size })} />
        <span>Players</span>
        <Choice
          label="Players"
          options={PLAYERS}
          value={wish.players}
          onChange={(players) => setWish({ ...wish, players })}
        />
        {hasOwn && (
          <>
            <span>Units</span>
            <Choice label="Units" options={SOURCES} value={source} onChange={setSource} />
          </>
        )}
      </div>
      <p className="quiet">
        One player faces the captain. In Company Action a side shares one seat, however many play it.
      </p>
      {outcome}
      <div className="actions">
        <Button className="button primary" onPress={() => attempt(draw)}>
          Draw the forces
        </Button>
      </div>
    </main>
  );
}
