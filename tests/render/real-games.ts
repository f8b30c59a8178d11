import { loadShipped } from '#files/load-shipped';
import { playOut } from '#simulation/play-out';

/** A whole game between captains, or random players, with every event as the referee sees it. */
export async function realGame(scenario, player = 'captain') {
  const loaded = await loadShipped(scenario);
  const { match, fault } = playOut(loaded, { seed: 1, players: [player], audit: false });
  if (fault) throw fault;
  const sides = match.open.sides.map(({ id }) => id);
  return { game: loaded.game, match, events: match.seenEvents(sides, 0) };
}
