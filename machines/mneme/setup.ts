import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { rollAction, takeNextAction } from '#rules/mneme/actions/taking';
import { fightBoardings } from '#rules/mneme/boarding';
import { strike } from '#rules/mneme/combat/attack';
import { beginSalvoAttack, driftSalvos } from '#rules/mneme/combat/salvos';
import { landHits, worsenDamage } from '#rules/mneme/damage/hits';
import { removeLosses } from '#rules/mneme/damage/losses';
import { driftShips } from '#rules/mneme/helm';
import { rollInitiative } from '#rules/mneme/initiative';
import { missionRules } from '#rules/mneme/missions';
import { rollMorale, rollStartingMorale } from '#rules/mneme/morale';
import { dropBotches } from '#rules/mneme/questions/failed-repair';
import { awaitsOrders } from '#rules/mneme/questions/orders';
import { applyReactions, closeWindow, openWindow, rollReactions } from '#rules/mneme/reactions/window';
import { beginRound, beginTurn, endTurn, isLastRound, nextToAct } from '#rules/mneme/round';
import type { Mneme } from '#rules/mneme/types';
import { isDecided, judgeMission, scoreGame } from '#rules/mneme/victory';
import { bringArrivals } from '#rules/shared/missions/arrivals';

const { types, guardsFrom, actionsFrom } = setupParts<Mneme>();

const guards = guardsFrom({
  awaitsOrders,
  hasActionQueued: ({ turn }) => Boolean(turn?.queue.length),
  hasActionToRoll: ({ turn }) => Boolean(turn?.action),
  hasAttack: ({ attack }) => attack !== null,
  hasSalvoArriving: ({ turn }) => Boolean(turn?.arrivals.length),
  hasShipToAct: (battle) => nextToAct(battle) !== undefined,
  isDecided,
  isLastRound,
  isOver: ({ result }) => result !== null,
});

const actions = actionsFrom({
  judgeGoals: (tx) => judgeMission(tx, 'mid-turn'),
  judgeGoalsAtTurnEnd: (tx) => judgeMission(tx, 'turn-end'),
  bringArrivals: (tx) => bringArrivals(missionRules, tx, { turn: tx.open.round + 1 }),
  applyReactions,
  beginRound,
  beginSalvoAttack,
  beginTurn,
  closeWindow,
  driftSalvos,
  driftShips,
  dropBotches,
  endTurn,
  fightBoardings,
  landHits,
  openBeamWindow: (tx) => openWindow(tx, 'beam'),
  openDamageWindow: (tx) => openWindow(tx, 'damage'),
  openImpactWindow: (tx) => openWindow(tx, 'impact'),
  openInterceptWindow: (tx) => openWindow(tx, 'intercept'),
  openMoraleWindow: (tx) => openWindow(tx, 'morale'),
  openTaskWindow: (tx) => openWindow(tx, 'task'),
  removeLosses,
  rollAction,
  rollInitiative,
  rollMorale,
  rollReactions,
  rollStartingMorale,
  scoreGame,
  strike,
  takeNextAction,
  worsenDamage,
});

export const mneme = setup({ types, guards, actions });

export const { ask, act, fork, phase, end, sequence } = stepsOf<Mneme, keyof typeof guards, keyof typeof actions>();
