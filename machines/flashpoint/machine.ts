import { sequenceOfPlay } from '#engine/sequence-of-play';
import { endBattle } from '#rules/flashpoint/aftermath';
import { beginDay, isCampaignOver, noteIntruders } from '#rules/flashpoint/campaign';
import { awaitsScan, beginBattle, nextFlashpoint, scanUnasked } from '#rules/flashpoint/opening';
import { deployQuestion } from '#rules/flashpoint/questions/deploy';
import { orderQuestion } from '#rules/flashpoint/questions/order';
import { scanQuestion } from '#rules/flashpoint/questions/scan';
import { upkeepQuestion } from '#rules/flashpoint/questions/upkeep';
import type { War } from '#rules/flashpoint/state';
import { beginRound, beginTurn, endTurn, nextTurn } from '#rules/flashpoint/turns';
import type { Flashpoint } from '#rules/flashpoint/types';
import { countIdlers, isDecided } from '#rules/flashpoint/verdict';
import { scoreAsItStands } from '#rules/flashpoint/victory';

const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Flashpoint>();

const isOver = (war: War) => war.result !== null;
const hasTurnLeft = (war: War) => nextTurn(war) !== undefined;
const whenDecided = { when: (war: War) => isOver(war) || isDecided(war), to: '#battle-over' };

const day = phase(
  { id: 'day', title: 'Campaign day', exit: { when: isOver, to: '#over' } },
  {
    dawn: act({ id: 'dawn', title: 'Cool down and repair', rule: beginDay, next: 'nextFleet' }),
    nextFleet: fork({
      id: 'next-fleet',
      title: 'Has every fleet had orders?',
      branches: [{ when: hasTurnLeft, to: 'begin' }],
      otherwise: 'intruders',
    }),
    begin: act({ id: 'begin-fleet-turn', title: 'The next fleet', rule: beginTurn, next: 'upkeep' }),
    upkeep: ask({ id: 'fleet-upkeep', title: 'Keep tractor locks', question: upkeepQuestion, next: 'orders' }),
    orders: ask({ id: 'fleet-orders', title: 'Fleet orders', question: orderQuestion, next: 'nextFleet' }),
    intruders: act({ id: 'find-intruders', title: 'Find where enemies meet', rule: noteIntruders, next: 'nextBattle' }),
    nextBattle: fork({
      id: 'next-battle',
      title: 'Is a system under attack?',
      branches: [
        { when: (war) => nextFlashpoint(war) !== undefined, to: '#battle' },
        { when: isCampaignOver, to: 'score' },
      ],
      otherwise: 'dawn',
    }),
    score: act({ id: 'score', title: 'Count the systems', rule: scoreAsItStands, next: '#over' }),
  },
);

const comScan = phase(
  { id: 'comscan', title: 'ComScan' },
  {
    alone: act({ id: 'scan-unasked', title: 'A lone ship sweeps', rule: scanUnasked, next: 'choose' }),
    choose: ask({ id: 'scan', title: 'Choose who sweeps', question: scanQuestion, next: 'found' }),
    found: fork({
      id: 'scan-made',
      title: 'Had any ship the AP?',
      branches: [{ when: awaitsScan, to: 'wait' }],
      otherwise: '#upkeep',
    }),
    wait: act({ id: 'wait-to-scan', title: 'Wait for the next round', rule: endTurn, next: '#next-turn' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'Turn', exit: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'Reinforcements arrive', rule: beginTurn, next: 'opening' }),
    opening: fork({
      id: 'needs-scan',
      title: 'Are the defenders hidden?',
      branches: [{ when: awaitsScan, to: 'comScan' }],
      otherwise: 'upkeep',
    }),
    comScan,
    upkeep: ask({ id: 'upkeep', title: 'Keep tractor locks', question: upkeepQuestion, next: 'orders' }),
    orders: ask({ id: 'orders', title: 'Orders', question: orderQuestion, next: '#next-turn' }),
  },
);

const battle = phase(
  { id: 'battle', title: 'Battle' },
  {
    begin: act({ id: 'begin-battle', title: 'The attacker leaves hyperspace', rule: beginBattle, next: 'setUp' }),
    setUp: phase(
      { id: 'set-up', title: 'Hidden set-up', exit: whenDecided },
      { deploy: ask({ id: 'deploy', title: 'Choose home grids', question: deployQuestion, next: '#begin-round' }) },
    ),
    round: act({ id: 'begin-round', title: 'New round: AP refresh', rule: beginRound, next: 'nextTurn' }),
    nextTurn: fork({
      id: 'next-turn',
      title: 'Attacker, defender, third parties, relief',
      branches: [whenDecided, { when: hasTurnLeft, to: 'turn' }],
      otherwise: 'endRound',
    }),
    turn,
    endRound: act({ id: 'end-round', title: 'Note who idles in deep space', rule: countIdlers, next: 'goesOn' }),
    goesOn: fork({ id: 'battle-goes-on', title: 'Is the system won?', branches: [whenDecided], otherwise: 'round' }),
    finished: fork({
      id: 'battle-over',
      title: 'Was the game called off?',
      branches: [{ when: isOver, to: '#over' }],
      otherwise: 'aftermath',
    }),
    aftermath: act({ id: 'end-battle', title: 'Conquest or retreat', rule: endBattle, next: 'onward' }),
    onward: fork({
      id: 'after-battle',
      title: 'Is it a campaign?',
      branches: [{ when: isOver, to: '#over' }],
      otherwise: '#next-battle',
    }),
  },
);

/** A single battle starts at `battle`, and never sees a day. */
export const flashpointMachine = chart('flashpoint', { day, battle, over: end({ id: 'over', title: 'Game over' }) });
