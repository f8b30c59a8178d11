import { sequenceOfPlay } from '#engine/sequence-of-play';
import { mayRollForAp, rollForAp } from '#rules/company/action-points';
import { advance, resolveAttack, rollAttack } from '#rules/company/attack';
import { muster, musterNextSide } from '#rules/company/deployment';
import { endGroupMove } from '#rules/company/leaders';
import { bailOutQuestion } from '#rules/company/questions/bail-out';
import { deployQuestion } from '#rules/company/questions/deploy';
import { groupMoveQuestion } from '#rules/company/questions/group-move';
import { orderQuestion } from '#rules/company/questions/order';
import { rerollQuestion } from '#rules/company/questions/re-roll';
import { isAnyBailingOut, loseStranded, rollBailOuts } from '#rules/company/transports';
import { beginTurn, isLastTurn, rollOff } from '#rules/company/turn';
import type { Company } from '#rules/company/types';
import { isDecided, scoreGame } from '#rules/company/victory';

const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Company>();

const whenDecided = { when: isDecided, to: '#score' };

const deployment = phase(
  { id: 'deployment', title: 'Deployment', exit: whenDecided },
  {
    next: fork({
      id: 'next-to-deploy',
      title: 'Has everyone deployed?',
      branches: [{ when: ({ toDeploy }) => toDeploy.length > 0, to: 'muster' }],
      otherwise: 'rollOff',
    }),
    muster: act({ id: 'muster', title: 'Line up', rule: musterNextSide, next: 'arrange' }),
    arrange: ask({ id: 'deploy', title: 'Deployment', question: deployQuestion, next: 'next' }),
    rollOff: act({ id: 'roll-off', title: 'Roll to go first', rule: rollOff, next: '#turn' }),
  },
);

const reinforcements = phase(
  { id: 'reinforcements', title: 'Reinforcements' },
  {
    arrive: act({
      id: 'wave-arrives',
      title: 'A wave arrives, if one is due',
      rule: (tx) => muster(tx, tx.open.activeSide),
      next: 'arrange',
    }),
    arrange: ask({ id: 'deploy-wave', title: 'Place the wave', question: deployQuestion, next: '#what-next' }),
  },
);

const groupMove = phase(
  { id: 'group-move', title: 'Leader’s order' },
  {
    follow: ask({ id: 'follow', title: 'Free moves', question: groupMoveQuestion, next: 'close' }),
    close: act({ id: 'end-group-move', title: 'The rest stay', rule: endGroupMove, next: '#what-next' }),
  },
);

const attack = phase(
  { id: 'attack', title: 'Attack' },
  {
    roll: act({ id: 'roll-attack', title: 'Roll 2D6', rule: rollAttack, next: 'reroll' }),
    reroll: ask({ id: 're-roll', title: 'Re-roll', question: rerollQuestion, next: 'resolve' }),
    resolve: act({ id: 'resolve-attack', title: 'Compare with armour', rule: resolveAttack, next: 'passengers' }),
    passengers: act({
      id: 'roll-bail-outs',
      title: 'Attack any passengers',
      onlyIf: isAnyBailingOut,
      rule: rollBailOuts,
      next: 'bailOut',
    }),
    bailOut: ask({ id: 'bail-out', title: 'Bail out', question: bailOutQuestion, next: 'stranded' }),
    stranded: act({
      id: 'lose-stranded',
      title: 'Lose the stranded',
      onlyIf: isAnyBailingOut,
      rule: loseStranded,
      next: 'advance',
    }),
    advance: act({ id: 'advance', title: 'Advance', rule: advance, next: '#what-next' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'One side’s turn', exit: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'Take 2 AP', rule: beginTurn, next: 'reinforcements' }),
    reinforcements,
    whatNext: fork({
      id: 'what-next',
      title: 'What next?',
      branches: [
        whenDecided,
        { when: (battle) => battle.group !== null, to: 'groupMove' },
        { when: (battle) => battle.attack !== null, to: 'attack' },
        { when: (battle) => battle.ap > 0, to: 'order' },
        { when: mayRollForAp, to: 'extraAp' },
        { when: isLastTurn, to: '#score' },
      ],
      otherwise: 'begin',
    }),
    order: ask({ id: 'order', title: 'Orders', question: orderQuestion, next: 'whatNext' }),
    groupMove,
    attack,
    extraAp: act({ id: 'extra-ap', title: 'Roll for another AP', rule: rollForAp, next: 'whatNext' }),
  },
);

/** company/sequence */
export const companyMachine = chart('company', {
  deployment,
  turn,
  score: act({ id: 'score', title: 'Count objectives', rule: scoreGame, next: 'over' }),
  over: end({ id: 'over', title: 'Game over' }),
});
