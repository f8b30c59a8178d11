import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { mayRollForAp, rollForAp } from '#rules/company/actions/action-points';
import { advance, resolveAttack, rollAttack } from '#rules/company/combat/attack';
import { muster, musterNextSide } from '#rules/company/deployment/muster';
import { missionRules } from '#rules/company/missions';
import { endGroupMove } from '#rules/company/movement/leaders';
import { loseStranded, rollBailOuts } from '#rules/company/movement/transports';
import { claimObjectives } from '#rules/company/objectives';
import { beginTurn, isLastTurn, rollOff } from '#rules/company/turn';
import type { Company } from '#rules/company/types';
import { isDecided, judgeMission, scoreGame } from '#rules/company/victory';
import { bringArrivals } from '#rules/shared/missions/arrivals';

const { types, guardsFrom, actionsFrom } = setupParts<Company>();

const guards = guardsFrom({
  hasAp: (battle) => battle.ap > 0,
  hasAttack: (battle) => battle.attack !== null,
  hasGroupMove: (battle) => battle.group !== null,
  hasSideToDeploy: ({ toDeploy }) => toDeploy.length > 0,
  isDecided,
  isLastTurn,
  mayRollForAp,
});

const actions = actionsFrom({
  judgeGoals: (tx) => judgeMission(tx, 'mid-turn'),
  judgeGoalsAtTurnEnd: (tx) => judgeMission(tx, tx.open.activeSide === tx.open.firstSide ? 'mid-turn' : 'turn-end'),
  bringArrivals(tx) {
    bringArrivals(missionRules, tx, { side: tx.open.activeSide });
    claimObjectives(tx);
  },
  advance,
  beginTurn,
  endGroupMove,
  loseStranded,
  musterNextSide,
  musterWave: (tx) => muster(tx, tx.open.activeSide),
  resolveAttack,
  rollAttack,
  rollBailOuts,
  rollForAp,
  rollOff,
  scoreGame,
});

export const company = setup({ types, guards, actions });

export const { ask, act, fork, phase, end, sequence } = stepsOf<Company, keyof typeof guards, keyof typeof actions>();
