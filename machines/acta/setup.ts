import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { checkStrain, escalate } from '#rules/acta/damage/escalation';
import { makePlainRepairs } from '#rules/acta/damage/repairs';
import { blowUpBurning } from '#rules/acta/damage/wrecks';
import { endAttack, fireShots, hasShotsLeft } from '#rules/acta/fire/attack';
import { yetToAttack } from '#rules/acta/fire/declaration';
import { evade, ramWithShuttle, shuttleToStrike, strikeHome } from '#rules/acta/fire/waves';
import { rollForDeployment } from '#rules/acta/fleets/deployment';
import { missionRules } from '#rules/acta/missions';
import { endActivation, struggle, yetToMove } from '#rules/acta/movement/activation';
import { drift, makeMove } from '#rules/acta/movement/moves';
import { tidyUp } from '#rules/acta/turn/end-phase';
import { rollInitiative } from '#rules/acta/turn/initiative';
import { beginPhase, beginTurn, isLastTurn } from '#rules/acta/turn/sequence';
import type { Acta } from '#rules/acta/types';
import { isDecided, judgeMission, scoreGame } from '#rules/acta/victory';
import { bringArrivals } from '#rules/shared/missions/arrivals';

const { types, guardsFrom, actionsFrom } = setupParts<Acta>();

const guards = guardsFrom({
  hasShipToAttack: (battle) => yetToAttack(battle).length > 0,
  hasShipToMove: (battle) => yetToMove(battle).length > 0,
  hasShotsLeft,
  hasShuttleInContact: (battle) => shuttleToStrike(battle) !== undefined,
  hasWave: ({ wave }) => wave !== null,
  isDecided,
  isLastTurn,
});

const actions = actionsFrom({
  judgeGoals: (tx) => judgeMission(tx, 'mid-turn'),
  judgeGoalsAtTurnEnd: (tx) => judgeMission(tx, 'turn-end'),
  bringArrivals: (tx) => bringArrivals(missionRules, tx),
  beginAttack: (tx) => beginPhase(tx, 'attack'),
  beginEndPhase: (tx) => beginPhase(tx, 'end'),
  beginMovement: (tx) => beginPhase(tx, 'movement'),
  beginTurn,
  blowUpBurning,
  checkStrain,
  drift,
  endActivation,
  endAttack,
  escalate,
  evade,
  fireShots,
  makeMove,
  makePlainRepairs,
  ramWithShuttle,
  rollForDeployment,
  rollInitiative,
  scoreGame,
  strikeHome,
  struggle,
  tidyUp,
});

export const acta = setup({ types, guards, actions });

export const { ask, act, fork, phase, end, sequence } = stepsOf<Acta, keyof typeof guards, keyof typeof actions>();
