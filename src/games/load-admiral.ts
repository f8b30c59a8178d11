import { Admiral } from '#admiral/admiral';
import type { Tactics } from '#admiral/tactics';
import type { Consult } from '#engine/counsel';
import { entryOf, getOrCreate } from '#support/lookup';
import { loadGame, refuseUnknownRuleset } from './registry';

const TACTICS = import.meta.glob<Tactics>('./*/admiral/index.ts', { import: 'tactics' });

export async function loadAdmiral(ruleset: string): Promise<Admiral> {
  const loadTactics = entryOf(TACTICS, `./${ruleset}/admiral/index.ts`) ?? refuseUnknownRuleset(ruleset);
  return new Admiral(...(await Promise.all([loadGame(ruleset), loadTactics()])));
}

/** An admiral for any game, who thinks in the caller's thread. */
export function makeConsult(): Consult {
  const admirals = new Map<string, Promise<Admiral>>();
  return async (briefing) =>
    (await getOrCreate(admirals, briefing.ruleset, () => loadAdmiral(briefing.ruleset))).counsel(briefing);
}
