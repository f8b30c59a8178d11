import type { Ruleset } from '#engine/contract';
import type { GameModule } from '#kit/game-module';
import { withGoalMarks } from '#kit/goal-marks';
import { withMissionCues } from '#kit/goals';
import { flashpointMachine } from '#machines/flashpoint/machine';
import { CATALOGUE } from '#rules/flashpoint/catalogue/index';
import { edits } from '#rules/flashpoint/edits';
import { VISIBILITY } from '#rules/flashpoint/events';
import { disguise, violations } from '#rules/flashpoint/invariants';
import { missionRules } from '#rules/flashpoint/missions';
import { scenarioReader } from '#rules/flashpoint/scenario/set-up';
import { secretsSchema, warSchema } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { concede, scoreAsItStands, scoring } from '#rules/flashpoint/victory';
import { systemOf } from '#rules/flashpoint/war';
import { captain } from './captain';
import { cuesOf, stridesOf, together } from './cues';
import { logLineOf, progressOf } from './describe';
import { exchanges } from './exchanges';
import { refereeTools } from './referee';
import { sceneOf, wrecksOf } from './scene';
import { type FlashpointOrders, standingOrders } from './standing-orders';
import { unitCard } from './unit-cards';

const ruleset: Ruleset<Flashpoint> = {
  id: 'flashpoint',
  catalogue: CATALOGUE,
  machine: flashpointMachine,
  format: { open: warSchema, secrets: secretsSchema, upgrades: [] },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: scoreAsItStands,
  violations,
  disguise,
};

export const game: GameModule<Flashpoint, FlashpointOrders> = {
  ruleset,
  scenarios: scenarioReader,
  standingOrders,
  captain,
  referee: refereeTools,
  describe: ({ event, after }) => logLineOf(after.open, event),
  exchanges,
  missions: missionRules,
  scoring,
  unitCard,
  scene: withGoalMarks(sceneOf),
  wrecks: wrecksOf,
  strides: stridesOf,
  cues: withMissionCues(cuesOf),
  together,
  progress: progressOf,
  progressInTurn: (war) => (war.battle && war.dayLimit !== null ? systemOf(war, war.battle.system).name : undefined),
};
