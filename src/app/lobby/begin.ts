import { rosterOf } from '#engine/scenario';
import { newMatch } from '#files/new-match';
import type { LoadedScenario } from '#files/scenario-file';
import { seedTyped } from '../start/seed';
import { beginGame } from '../storage/open-game';
import { A_PERSON, type Choices } from './choices';

export async function begin(
  loaded: LoadedScenario,
  { players, houseRules, openHands, seed, hasPicked }: Choices,
): Promise<undefined> {
  const seats = rosterOf(loaded.scenario.sides).seats.map(({ id }) => ({ id, ...(players[id] ?? A_PERSON) }));
  const people = seats.filter(({ plays }) => plays === 'human' || plays === 'phone');
  const scenario = hasPicked ? { ...loaded.scenario, limit: undefined } : loaded.scenario;
  const match = newMatch(
    { ...loaded, scenario },
    {
      seed: seedTyped(seed.trim()),
      houseRules,
      seatNames: Object.fromEntries(seats.map(({ id, name }) => [id, name.trim()])),
      typedBy: people.filter(({ realDice }) => realDice).map(({ id }) => id),
    },
  );
  const kinds = Object.fromEntries(seats.map(({ id, plays }) => [id, plays === 'phone' ? 'human' : plays]));
  const onPhones = people.filter(({ plays }) => plays === 'phone').map(({ id }) => id);
  await beginGame({ game: loaded.game, match }, { openHands, players: kinds }, 'pushState', { onPhones });
}
