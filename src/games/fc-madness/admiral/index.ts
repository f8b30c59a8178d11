import type { Tactics } from '#admiral/tactics';
import { activeShips } from '#rules/fc-madness/battle';
import type { Fc } from '#rules/fc-madness/types';
import { plansFor } from './plans';
import { guessSecrets } from './secrets';
import { strengthOf } from './strength';

/** Shared among the ships on the map, since a play-out costs more with each. */
const PLAY_OUTS = 20;

export const tactics: Tactics<Fc> = {
  plans: ({ open }, { seat }) => plansFor(open, seat),
  stageOf: ({ turn }) => `turn ${turn}`,
  effort: (battle) => Math.floor(PLAY_OUTS / activeShips(battle).length),
  isFarEnough: (start, battle) => battle.turn > start.turn,
  guessSecrets,
  strengthOf,
  worths: { victory: 60, margin: 25 },
};
