import { deployQuestion } from '#rules/flashpoint/questions/deploy';
import { orderQuestion } from '#rules/flashpoint/questions/order';
import { scanQuestion } from '#rules/flashpoint/questions/scan';
import { upkeepQuestion } from '#rules/flashpoint/questions/upkeep';
import { act, ask, end, flashpoint, fork, phase, sequence } from './setup';

const whenDecided = { guard: 'isBattleOver', target: '#battle-over' } as const;

const day = phase(
  { id: 'day', title: 'Campaign day', always: { guard: 'isOver', target: '#over' } },
  {
    dawn: act({ id: 'dawn', title: 'Cool down and repair', action: 'beginDay', target: 'arrivals' }),
    arrivals: act({ id: 'day-arrivals', title: 'Late ships arrive', action: 'bringArrivals', target: 'nextFleet' }),
    nextFleet: fork(
      { id: 'next-fleet', title: 'Has every fleet had orders?' },
      { guard: 'hasTurnLeft', target: 'begin' },
      { target: 'intruders' },
    ),
    begin: act({ id: 'begin-fleet-turn', title: 'The next fleet', action: 'beginTurn', target: 'upkeep' }),
    upkeep: ask({ id: 'fleet-upkeep', title: 'Keep tractor locks', question: upkeepQuestion, target: 'orders' }),
    orders: ask({ id: 'fleet-orders', title: 'Fleet orders', question: orderQuestion, target: 'nextFleet' }),
    intruders: act({
      id: 'find-intruders',
      title: 'Find where enemies meet',
      action: 'noteIntruders',
      target: 'nextBattle',
    }),
    nextBattle: fork(
      { id: 'next-battle', title: 'Is a system under attack?' },
      { guard: 'hasFlashpoint', target: '#battle' },
      { target: 'goals' },
    ),
    goals: act({ id: 'day-goals', title: 'Goals fall due', action: 'judgeGoalsAtTurnEnd', target: 'nextDay' }),
    nextDay: fork(
      { id: 'next-day', title: 'Was that the last day?' },
      { guard: 'isOver', target: '#over' },
      { guard: 'isCampaignOver', target: 'score' },
      { target: 'dawn' },
    ),
    score: act({ id: 'score', title: 'Count the systems', action: 'scoreAsItStands', target: '#over' }),
  },
);

const comScan = phase(
  { id: 'comscan', title: 'ComScan' },
  {
    alone: act({ id: 'scan-unasked', title: 'A lone ship sweeps', action: 'scanUnasked', target: 'choose' }),
    choose: ask({ id: 'scan', title: 'Choose who sweeps', question: scanQuestion, target: 'found' }),
    found: fork(
      { id: 'scan-made', title: 'Had any ship the AP?' },
      { guard: 'awaitsScan', target: 'wait' },
      { target: '#upkeep' },
    ),
    wait: act({ id: 'wait-to-scan', title: 'Wait for the next round', action: 'endTurn', target: '#next-turn' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'Turn', always: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'Reinforcements arrive', action: 'beginTurn', target: 'opening' }),
    opening: fork(
      { id: 'needs-scan', title: 'Are the defenders hidden?' },
      { guard: 'awaitsScan', target: 'comScan' },
      { target: 'upkeep' },
    ),
    comScan,
    upkeep: ask({ id: 'upkeep', title: 'Keep tractor locks', question: upkeepQuestion, target: 'orders' }),
    orders: ask({ id: 'orders', title: 'Orders', question: orderQuestion, target: 'goals' }),
    goals: act({ id: 'turn-goals', title: 'Any goal met?', action: 'judgeGoals', target: '#next-turn' }),
  },
);

const battle = phase(
  { id: 'battle', title: 'Battle' },
  {
    begin: act({ id: 'begin-battle', title: 'The attacker leaves hyperspace', action: 'beginBattle', target: 'setUp' }),
    setUp: phase(
      { id: 'set-up', title: 'Hidden set-up', always: whenDecided },
      { deploy: ask({ id: 'deploy', title: 'Choose home grids', question: deployQuestion, target: '#begin-round' }) },
    ),
    round: act({ id: 'begin-round', title: 'New round: AP refresh', action: 'beginRound', target: 'arrivals' }),
    arrivals: act({
      id: 'arrivals',
      title: 'Late ships near the system',
      action: 'bringArrivalsToBattle',
      target: 'nextTurn',
    }),
    nextTurn: fork(
      { id: 'next-turn', title: 'Attacker, defender, third parties, relief' },
      whenDecided,
      { guard: 'hasTurnLeft', target: 'turn' },
      { target: 'endRound' },
    ),
    turn,
    endRound: act({ id: 'end-round', title: 'Note who idles in deep space', action: 'countIdlers', target: 'goals' }),
    goals: act({ id: 'round-goals', title: 'Goals fall due', action: 'judgeGoalsAtRoundEnd', target: 'goesOn' }),
    goesOn: fork({ id: 'battle-goes-on', title: 'Is the system won?' }, whenDecided, { target: 'round' }),
    finished: fork(
      { id: 'battle-over', title: 'Was the game called off?' },
      { guard: 'isOver', target: '#over' },
      { target: 'aftermath' },
    ),
    aftermath: act({ id: 'end-battle', title: 'Conquest or retreat', action: 'endBattle', target: 'onward' }),
    onward: fork(
      { id: 'after-battle', title: 'Is it a campaign?' },
      { guard: 'isOver', target: '#over' },
      { target: '#next-battle' },
    ),
  },
);

/** A single battle starts at `battle`, and never sees a day. */
export const flashpointMachine = flashpoint.createMachine(
  sequence('flashpoint', { day, battle, over: end({ id: 'over', title: 'Game over' }) }),
);
