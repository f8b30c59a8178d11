import { loadCoaching, newFirstGame } from '#lessons/first-game';
import { required } from '#support/lookup';
import { useLoaded } from '../parts/use-loaded';
import { beginGame } from '../storage/open-game';

/** Begins a coached game, then gives way to that game's own address, so a reload resumes it. */
export function FirstGame({ ruleset }: { ruleset: string }) {
  useLoaded(async () => {
    const { table, ...game } = await newFirstGame(required(await loadCoaching(ruleset), 'coach'));
    await beginGame(game, table, 'replaceState');
  });
  return null;
}
