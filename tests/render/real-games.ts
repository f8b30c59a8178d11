import { loadShipped } from '#files/load-shipped';
import { playOut } from '#simulation/play-out';
import { getOrCreate } from '#support/lookup';

const PLAYED = new Map();

async function play(scenario) {
  const loaded = await loadShipped(scenario);
  const { match, fault } = playOut(loaded, { seed: 1, players: ['captain'], audit: false });
  if (fault) throw fault;
  const sides = match.open.sides.map(({ id }) => id);
  return { game: loaded.game, match, events: match.seenEvents(sides, 0) };
}

/** A whole game between captains, with every event, open or secret. */
export const realGame = (scenario) => getOrCreate(PLAYED, scenario, () => play(scenario));
