import type { Ruleset } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { withGoalMarks } from '#kit/goal-marks';
import { withMissionCues } from '#kit/goals';
import { progressText } from '#kit/sentences';
import { fcMadnessMachine } from '#machines/fc-madness/machine';
import { CATALOGUE } from '#rules/fc-madness/catalogue/index';
import { edits } from '#rules/fc-madness/edits';
import { VISIBILITY } from '#rules/fc-madness/events';
import { violations } from '#rules/fc-madness/invariants';
import { missionRules } from '#rules/fc-madness/missions';
import { scenarioReader } from '#rules/fc-madness/scenario/set-up';
import { disguise } from '#rules/fc-madness/secrecy/disguise';
import { battleSchema, secretsSchema } from '#rules/fc-madness/state';
import type { Fc } from '#rules/fc-madness/types';
import { UPGRADES } from '#rules/fc-madness/upgrades';
import { concede, scoreGame, scoring } from '#rules/fc-madness/victory';
import { captain } from './captain';
import { cuesOf, stridesOf, together } from './cues';
import { describe } from './log/describe';
import { exchanges } from './log/exchanges';
import type { FcOrders } from './orders-state';
import { polls } from './polls';
import { referee } from './referee';
import { sceneOf, wrecksOf } from './scene';
import { standingOrders } from './standing-orders';
import { unitCard } from './unit-cards';

const ruleset: Ruleset<Fc> = {
  id: 'fc-madness',
  catalogue: CATALOGUE,
  machine: fcMadnessMachine,
  format: { open: battleSchema, secrets: secretsSchema, upgrades: UPGRADES },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: (tx) => scoreGame(tx, 'stopped'),
  violations,
  disguise,
};

export const game: GameModule<Fc, FcOrders> = {
  ruleset,
  scenarios: scenarioReader,
  standingOrders,
  referee,
  polls,
  captain,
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
  progressInTurn: ({ impulse }) => (impulse > 0 ? `Impulse ${impulse}` : undefined),
};
