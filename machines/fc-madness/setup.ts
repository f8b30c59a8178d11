import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { chargeSolePayer } from '#rules/fc-madness/activity/bluff';
import { openMeToo } from '#rules/fc-madness/activity/me-too';
import { dealCards } from '#rules/fc-madness/cards/hands';
import { rollInternals } from '#rules/fc-madness/damage/damage-chart';
import { offerLateRepairs } from '#rules/fc-madness/damage/repairs';
import { absorbVolley } from '#rules/fc-madness/damage/volleys';
import { resolveFire } from '#rules/fc-madness/fire/exchange';
import { pulseRuns } from '#rules/fc-madness/fire/pulses';
import { gatherInformation } from '#rules/fc-madness/labs';
import { callMarines, fightBoardingActions } from '#rules/fc-madness/marines/boarding';
import { completeTransport } from '#rules/fc-madness/marines/transporters';
import { missionRules } from '#rules/fc-madness/missions';
import { sufferBreakdowns } from '#rules/fc-madness/movement/het';
import { callLateMoves, isAnyShipWaiting, nextToMove } from '#rules/fc-madness/movement/move-order';
import { revealSealedMoves } from '#rules/fc-madness/movement/moves';
import { burnEngines } from '#rules/fc-madness/power/doubling';
import { countPower } from '#rules/fc-madness/power/power';
import { checkPlots, revealPlots } from '#rules/fc-madness/power/revealing';
import { plotQuestion } from '#rules/fc-madness/questions/plot';
import { isAnyShipThreatened, strike } from '#rules/fc-madness/seekers/defensive-fire';
import { homeSeekers } from '#rules/fc-madness/seekers/homing';
import { nextLinkToKeep, reopenLink } from '#rules/fc-madness/tractors/auction';
import { finishTowing } from '#rules/fc-madness/tractors/towing';
import {
  beginImpulse,
  beginTurn,
  closeTurn,
  discardSurplus,
  isLastImpulse,
  shrinkCapacitors,
} from '#rules/fc-madness/turn';
import type { Fc } from '#rules/fc-madness/types';
import { isDecided, isLastTurn, judgeMission, scoreGame } from '#rules/fc-madness/victory';
import { bringArrivals } from '#rules/shared/missions/arrivals';

const { types, guardsFrom, actionsFrom } = setupParts<Fc>();

const guards = guardsFrom({
  hasAuction: (battle) => battle.auction !== null,
  hasBreakdown: (battle) => battle.breakdowns.length > 0,
  hasCaller: (battle) => battle.caller !== null,
  hasCardOffer: (battle) => battle.offer !== null,
  hasInternals: (battle) => battle.internals !== null,
  hasLinkToKeep: (battle) => nextLinkToKeep(battle) !== undefined,
  hasMoveTie: (battle) => nextToMove(battle).length > 0,
  hasPulses: (battle) => pulseRuns(battle).length > 0,
  hasSeekers: (battle) => Object.keys(battle.seekers).length > 0,
  hasTowOrVolley: (battle) => battle.links.length + battle.volleys.length > 0,
  hasTransport: (battle) => battle.transport !== null,
  hasVolley: (battle) => battle.volleys.length > 0,
  isAnyShipThreatened,
  isAnyShipWaiting,
  isDecided,
  isLastImpulse,
  isLastTurn,
  isPlotOwed: (battle) => plotQuestion.owed(battle).length > 0,
});

const actions = actionsFrom({
  judgeGoals: (tx) => judgeMission(tx, 'mid-turn'),
  judgeGoalsAtTurnEnd: (tx) => judgeMission(tx, 'turn-end'),
  bringArrivals: (tx) => bringArrivals(missionRules, tx),
  absorbVolley,
  beginImpulse,
  beginTurn,
  burnEngines,
  callLateMoves,
  callMarines,
  chargeSolePayer,
  checkPlots,
  closeTurn,
  completeTransport,
  countPower,
  dealCards,
  discardSurplus,
  fightBoardingActions,
  finishTowing,
  gatherInformation,
  homeSeekers,
  offerLateRepairs,
  openMeToo,
  reopenLink,
  resolveFire,
  revealPlots,
  revealSealedMoves,
  rollInternals,
  scoreGame,
  shrinkCapacitors,
  strike,
  sufferBreakdowns,
});

export const fcMadness = setup({ types, guards, actions });

export const { ask, act, fork, phase, end, sequence } = stepsOf<Fc, keyof typeof guards, keyof typeof actions>();
