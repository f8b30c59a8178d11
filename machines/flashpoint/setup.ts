import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { missionRules } from '#rules/flashpoint/missions';
import { endBattle } from '#rules/flashpoint/sequence/aftermath';
import { beginDay, isCampaignOver, noteIntruders } from '#rules/flashpoint/sequence/campaign';
import { awaitsScan, beginBattle, nextFlashpoint, scanUnasked } from '#rules/flashpoint/sequence/opening';
import { beginRound, beginTurn, endTurn, nextTurn } from '#rules/flashpoint/sequence/turns';
import { countIdlers, isDecided } from '#rules/flashpoint/sequence/verdict';
import type { Flashpoint } from '#rules/flashpoint/types';
import { judgeMission, scoreAsItStands } from '#rules/flashpoint/victory';
import { isCampaign } from '#rules/flashpoint/war';
import { bringArrivals } from '#rules/shared/missions/arrivals';

const { types, guardsFrom, actionsFrom } = setupParts<Flashpoint>();

const isOver = ({ result }: Flashpoint['open']) => result !== null;

const guards = guardsFrom({
  awaitsScan,
  hasFlashpoint: (war) => nextFlashpoint(war) !== undefined,
  hasTurnLeft: (war) => nextTurn(war) !== undefined,
  isBattleOver: (war) => isOver(war) || isDecided(war),
  isCampaignOver,
  isOver,
});

const actions = actionsFrom({
  judgeGoals: (tx) => judgeMission(tx, 'mid-turn'),
  judgeGoalsAtTurnEnd: (tx) => judgeMission(tx, 'turn-end'),
  judgeGoalsAtRoundEnd: (tx) => judgeMission(tx, isCampaign(tx.open) ? 'mid-turn' : 'turn-end'),
  bringArrivals: (tx) => bringArrivals(missionRules, tx),
  bringArrivalsToBattle(tx) {
    if (!isCampaign(tx.open)) bringArrivals(missionRules, tx);
  },
  beginBattle,
  beginDay,
  beginRound,
  beginTurn,
  countIdlers,
  endBattle,
  endTurn,
  noteIntruders,
  scanUnasked,
  scoreAsItStands,
});

export const flashpoint = setup({ types, guards, actions });

export const { ask, act, fork, phase, end, sequence } = stepsOf<
  Flashpoint,
  keyof typeof guards,
  keyof typeof actions
>();
