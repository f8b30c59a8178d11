import { RULESET_IDS, titleOfRuleset } from '#games/registry';
import { preference } from '#kit/ui/preferences';

/** Empty for all games together. */
export const shownGame = preference('club.game', ['', ...RULESET_IDS], '');

export const titleOfStandings = (ruleset: string | undefined) =>
  `Standings: ${ruleset ? titleOfRuleset(ruleset) : 'all games'}`;
