import * as z from 'zod';
import type { Ruleset } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { withGoalMarks } from '#kit/goal-marks';
import { withMissionCues } from '#kit/goals';
import { progressText } from '#kit/sentences';
import { actaMachine } from '#machines/acta/machine';
import { CATALOGUE } from '#rules/acta/catalogue/index';
import { edits } from '#rules/acta/edits';
import { VISIBILITY } from '#rules/acta/events';
import { violations } from '#rules/acta/invariants';
import { missionRules } from '#rules/acta/missions';
import { scenarioReader } from '#rules/acta/scenario/set-up';
import { battleSchema } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import { concede, scoreGame, scoring } from '#rules/acta/victory';
import { captain } from './captain';
import { cuesOf, stridesOf, together } from './cues';
import { describe } from './log/describe';
import { exchanges } from './log/exchanges';
import { polls } from './polls';
import { refereeTools } from './referee';
import { sceneOf, wrecksOf } from './scene';
import { type ActaOrders, standingOrders } from './standing-orders';
import { unitCard } from './unit-cards';
import { PHASE_NAMES } from './words';

const ruleset: Ruleset<Acta> = {
  id: 'acta',
  catalogue: CATALOGUE,
  machine: actaMachine,
  format: { open: battleSchema, secrets: z.null(), upgrades: [] },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: (tx) => scoreGame(tx, 'stopped'),
  violations,
  disguise: () => null,
};

export const game: GameModule<Acta, ActaOrders> = {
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
  progress: ({ turn, turnLimit }) => progressText('Turn', turn, turnLimit),
  progressInTurn: ({ phase }) => PHASE_NAMES[phase],
};
