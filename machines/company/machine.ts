import { bailOutQuestion } from '#rules/company/questions/bail-out';
import { deployQuestion } from '#rules/company/questions/deploy';
import { groupMoveQuestion } from '#rules/company/questions/group-move';
import { orderQuestion } from '#rules/company/questions/order';
import { rerollQuestion } from '#rules/company/questions/re-roll';
import { act, ask, company, end, fork, phase, sequence } from './setup';

const whenDecided = { guard: 'isDecided', target: '#score' } as const;

const deployment = phase(
  { id: 'deployment', title: 'Deployment', always: whenDecided },
  {
    next: fork(
      { id: 'next-to-deploy', title: 'Has everyone deployed?' },
      { guard: 'hasSideToDeploy', target: 'muster' },
      { target: 'rollOff' },
    ),
    muster: act({ id: 'muster', title: 'Line up', action: 'musterNextSide', target: 'arrange' }),
    arrange: ask({ id: 'deploy', title: 'Deployment', question: deployQuestion, target: 'next' }),
    rollOff: act({ id: 'roll-off', title: 'Roll to go first', action: 'rollOff', target: '#turn' }),
  },
);

const reinforcements = phase(
  { id: 'reinforcements', title: 'Reinforcements' },
  {
    late: act({ id: 'arrivals', title: 'Late units arrive', action: 'bringArrivals', target: 'arrive' }),
    arrive: act({
      id: 'wave-arrives',
      title: 'A wave arrives, if one is due',
      action: 'musterWave',
      target: 'arrange',
    }),
    arrange: ask({ id: 'deploy-wave', title: 'Place the wave', question: deployQuestion, target: '#what-next' }),
  },
);

const groupMove = phase(
  { id: 'group-move', title: 'Leader’s order' },
  {
    follow: ask({ id: 'follow', title: 'Free moves', question: groupMoveQuestion, target: 'close' }),
    close: act({ id: 'end-group-move', title: 'The rest stay', action: 'endGroupMove', target: '#what-next' }),
  },
);

const attack = phase(
  { id: 'attack', title: 'Attack' },
  {
    roll: act({ id: 'roll-attack', title: 'Roll 2D6', action: 'rollAttack', target: 'reroll' }),
    reroll: ask({ id: 're-roll', title: 'Re-roll', question: rerollQuestion, target: 'resolve' }),
    resolve: act({ id: 'resolve-attack', title: 'Compare with armour', action: 'resolveAttack', target: 'passengers' }),
    passengers: act({
      id: 'roll-bail-outs',
      title: 'Attack any passengers',
      action: 'rollBailOuts',
      target: 'bailOut',
    }),
    bailOut: ask({ id: 'bail-out', title: 'Bail out', question: bailOutQuestion, target: 'stranded' }),
    stranded: act({ id: 'lose-stranded', title: 'Lose the stranded', action: 'loseStranded', target: 'advance' }),
    advance: act({ id: 'advance', title: 'Advance', action: 'advance', target: '#what-next' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'One side’s turn', always: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'Take 2 AP', action: 'beginTurn', target: 'reinforcements' }),
    reinforcements,
    whatNext: fork(
      { id: 'what-next', title: 'What next?' },
      whenDecided,
      { guard: 'hasGroupMove', target: 'groupMove' },
      { guard: 'hasAttack', target: 'attack' },
      { target: 'goals' },
    ),
    goals: act({ id: 'order-goals', title: 'Any goal met?', action: 'judgeGoals', target: 'anyAp' }),
    anyAp: fork(
      { id: 'any-ap', title: 'Any AP left?' },
      whenDecided,
      { guard: 'hasAp', target: 'order' },
      { guard: 'mayRollForAp', target: 'extraAp' },
      { target: 'due' },
    ),
    order: ask({ id: 'order', title: 'Orders', question: orderQuestion, target: 'whatNext' }),
    groupMove,
    attack,
    extraAp: act({ id: 'extra-ap', title: 'Roll for another AP', action: 'rollForAp', target: 'whatNext' }),
    due: act({ id: 'turn-goals', title: 'Goals fall due', action: 'judgeGoalsAtTurnEnd', target: 'next' }),
    next: fork(
      { id: 'next-turn', title: 'Was that the last turn?' },
      whenDecided,
      { guard: 'isLastTurn', target: '#score' },
      { target: 'begin' },
    ),
  },
);

/** company/sequence */
export const companyMachine = company.createMachine(
  sequence('company', {
    deployment,
    turn,
    score: act({ id: 'score', title: 'Count objectives', action: 'scoreGame', target: 'over' }),
    over: end({ id: 'over', title: 'Game over' }),
  }),
);
