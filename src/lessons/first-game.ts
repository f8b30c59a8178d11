import { loadShipped } from '#files/load-shipped';
import { newMatch } from '#files/new-match';
import type { Coaching } from '#kit/coaching';
import { entryOf, required } from '#support/lookup';

const COACHINGS = import.meta.glob<Coaching>('../games/*/coaching.ts', { import: 'coaching' });

export async function loadCoaching(ruleset: string): Promise<Coaching | undefined> {
  return entryOf(COACHINGS, `../games/${ruleset}/coaching.ts`)?.();
}

/** The match of a coached game, and who sits where. */
export async function newFirstGame({ title, scenario: id, preset, turnLimit, learner }: Coaching, seed?: number) {
  const { game, scenario } = await loadShipped(id);
  const { houseRules, openHands = false } = required(
    game.scenarios.presets?.find((each) => each.title === preset),
    `preset "${preset}"`,
  );
  const shortened = { ...scenario, title, turnLimit };
  const match = newMatch({ game, scenario: shortened }, { seed, houseRules });
  const players = match.open.seats.map(({ id }) => [id, id === learner ? 'human' : 'captain'] as const);
  return { game, match, table: { openHands, players: Object.fromEntries(players), coached: { explained: [] } } };
}
