import * as z from 'zod';
import type { Ruleset } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { withGoalMarks } from '#kit/goal-marks';
import { withMissionCues } from '#kit/goals';
import { progressText } from '#kit/sentences';
import { companyMachine } from '#machines/company/machine';
import { CATALOGUE } from '#rules/company/catalogue/index';
import { edits } from '#rules/company/edits';
import { VISIBILITY } from '#rules/company/events';
import { violations } from '#rules/company/invariants';
import { missionRules } from '#rules/company/missions';
import { scenarioReader } from '#rules/company/scenario/set-up';
import { battleSchema } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { concede, scoreGame, scoring } from '#rules/company/victory';
import { captain } from './captain';
import { cuesOf, stridesOf } from './cues';
import { describe } from './describe';
import { exchanges } from './exchanges';
import { refereeTools } from './referee';
import { sceneOf, wrecksOf } from './scene';
import { type CompanyOrders, standingOrders } from './standing-orders';
import { unitCard } from './unit-cards';

const ruleset: Ruleset<Company> = {
  id: 'company',
  catalogue: CATALOGUE,
  machine: companyMachine,
  format: { open: battleSchema, secrets: z.null(), upgrades: [] },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: (tx) => scoreGame(tx, 'stopped'),
  violations,
  disguise: () => null,
};

export const game: GameModule<Company, CompanyOrders> = {
  ruleset,
  scenarios: scenarioReader,
  standingOrders,
  referee: refereeTools,
  captain,
  describe,
  exchanges,
  missions: missionRules,
  scoring,
  unitCard,
  scene: withGoalMarks(sceneOf),
  wrecks: wrecksOf,
  strides: stridesOf,
  cues: withMissionCues(cuesOf),
  together: (event) => (event.type === 'moved' && event.how === 'set-down' ? event.how : undefined),
  progress: ({ turn, turnLimit }) => progressText('Turn', turn, turnLimit),
};
