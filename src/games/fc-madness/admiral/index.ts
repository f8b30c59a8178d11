import type { Tactics } from '#admiral/tactics';
import { activeShips } from '#rules/fc-madness/battle';
import type { Fc } from '#rules/fc-madness/types';
import { worthOfForces } from './forces';
import { facesCrawlers, guessCommander } from './habits';
import { plansFor } from './plans';
import { guessSecrets } from './secrets';

const PLAY_OUTS = 20;

export const tactics: Tactics<Fc> = {
  plans: ({ open }, { seat }) => plansFor(open, seat),
  // The plots, once they are shown, may call for another plan.
  stageOf: (battle, { seat }) => `turn ${battle.turn}${facesCrawlers(battle, seat) ? ' against slow ships' : ''}`,
  unitsInPlay: activeShips,
  effort: (_battle, _decision, ships) => PLAY_OUTS / ships,
  isFarEnough: (start, battle) => battle.turn > start.turn,
  guessSecrets,
  guessCommander,
  worthOfForces,
  worths: () => ({ point: 0.3, stepToGoal: 1, victory: 60, margin: 35 }),
};
