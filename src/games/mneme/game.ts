import * as z from 'zod';
import type { Ruleset } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { withGoalMarks } from '#kit/goal-marks';
import { withMissionCues } from '#kit/goals';
import { progressText } from '#kit/sentences';
import { mnemeMachine } from '#machines/mneme/machine';
import { CATALOGUE } from '#rules/mneme/catalogue/index';
import { edits } from '#rules/mneme/edits';
import { VISIBILITY } from '#rules/mneme/events';
import { violations } from '#rules/mneme/invariants';
import { missionRules } from '#rules/mneme/missions';
import { scenarioReader } from '#rules/mneme/scenario/set-up';
import { battleSchema } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { toTheRulebook } from '#rules/mneme/upgrades';
import { concede, scoreGame, scoring } from '#rules/mneme/victory';
import { captain } from './captain';
import { cuesOf, stridesOf, together } from './cues';
import { describe } from './log/describe';
import { exchanges } from './log/exchanges';
import { polls } from './polls';
import { refereeTools } from './referee';
import { sceneOf, wrecksOf } from './scene';
import { type MnemeOrders, standingOrders } from './standing-orders';
import { unitCard } from './unit-cards';

const ruleset: Ruleset<Mneme> = {
  id: 'mneme',
  catalogue: CATALOGUE,
  machine: mnemeMachine,
  format: { open: battleSchema, secrets: z.null(), upgrades: [toTheRulebook] },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: (tx) => scoreGame(tx, 'stopped'),
  violations,
  disguise: () => null,
};

export const game: GameModule<Mneme, MnemeOrders> = {
  ruleset,
  scenarios: scenarioReader,
  standingOrders,
  polls,
  captain,
  referee: refereeTools,
  describe,
  exchanges,
  missions: missionRules,
  scoring,
  unitCard,
  scene: withGoalMarks(sceneOf),
  wrecks: wrecksOf,
  cues: withMissionCues(cuesOf),
  strides: stridesOf,
  together,
  progress: ({ round, roundLimit }) => progressText('Round', round, roundLimit),
  progressInTurn: ({ turn, ships }) => (turn ? `${ships[turn.ship]?.name}’s turn` : undefined),
};
