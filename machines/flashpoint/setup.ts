import { setup } from 'xstate';
import { setupParts, stepsOf } from '#engine/steps';
import { endBattle } from '#rules/flashpoint/sequence/aftermath';
import { beginDay, isCampaignOver, noteIntruders } from '#rules/flashpoint/sequence/campaign';
import { awaitsScan, beginBattle, nextFlashpoint, scanUnasked } from '#rules/flashpoint/sequence/opening';
import { beginRound, beginTurn, endTurn, nextTurn } from '#rules/flashpoint/sequence/turns';
import { countIdlers, isDecided } from '#rules/flashpoint/sequence/verdict';
import type { Flashpoint } from '#rules/flashpoint/types';
import { scoreAsItStands } from '#rules/flashpoint/victory';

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
