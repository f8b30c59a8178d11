import './lobby.css';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import { Random } from '#engine/random';
import { LARGEST_SEED } from '#engine/scenario';
import { loadShipped } from '#files/load-shipped';
import { quickBattle } from '#files/quick-battle';
import { loadWorkshop, shippedData } from '#games/load-workshop';
import { FIRST_SCENARIOS, RULESET_IDS, titleOfRuleset } from '#games/registry';
import { seatsIn } from '#kit/seating';
import { Choice } from '#kit/ui/controls/controls.tsx';
import { sequence } from '#support/lists';
import { PageHeader } from '../parts/page-parts';
import { useAttempt } from '../parts/use-attempt';
import { setUpOwnScenario } from '../start/own-scenario';
import { A_PERSON } from './choices';

const GAMES = RULESET_IDS.map((id, value) => ({ value, label: titleOfRuleset(id) }));
const SIZES = ['Skirmish', 'Battle', 'Large battle'].map((label, value) => ({ value, label }));
const PLAYERS = sequence(8, 1).map((value) => ({ value, label: String(value) }));

export function QuickBattlePage() {
  const [wish, setWish] = useState({ game: 0, size: 0, players: 2 });
  const [attempt, outcome] = useAttempt();

  async function draw(): Promise<undefined> {
    const { game, written, scenario } = await loadShipped(FIRST_SCENARIOS[wish.game] ?? '');
    const [workshop, shipped] = await Promise.all([loadWorkshop(scenario.ruleset), shippedData(scenario.ruleset)]);
    const designs = shipped.designs.map((design) => workshop.designSchema.parse(design));
    const random = Random.seeded(Math.floor(Math.random() * LARGEST_SEED));
    const draft = quickBattle({ game, workshop }, written, designs, wish, random);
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
