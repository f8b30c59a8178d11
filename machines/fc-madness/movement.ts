import { sufferBreakdowns } from '#rules/fc-madness/movement/het';
import { callLateMoves, isAnyShipWaiting, nextToMove } from '#rules/fc-madness/movement/move-order';
import { revealSealedMoves } from '#rules/fc-madness/movement/moves';
import { cardWindowQuestion, consentQuestion } from '#rules/fc-madness/questions/cards';
import { accelerateQuestion, pivotQuestion } from '#rules/fc-madness/questions/helm';
import { moveQuestion, sealedMoveQuestion } from '#rules/fc-madness/questions/move';
import { steerQuestion } from '#rules/fc-madness/questions/steer';
import { homeSeekers } from '#rules/fc-madness/seekers/homing';
import type { Battle } from '#rules/fc-madness/state';
import { finishTowing } from '#rules/fc-madness/tractors/towing';
import { damage } from './damage';
import { act, ask, fork, phase } from './steps';

const breakdown = phase(
  { id: 'breakdown', title: 'Breakdown' },
  {
    cards: ask({ id: 'breakdown-cards', title: 'Helm cards', question: cardWindowQuestion, next: 'suffer' }),
    suffer: act({ id: 'break-down', title: 'Break down', rule: sufferBreakdowns, next: '#move-ships' }),
  },
);

const ifBrokenDown = { when: (battle: Battle) => battle.breakdowns.length > 0, to: 'breakdown' };
const ifSeekersFly = { when: (battle: Battle) => Object.keys(battle.seekers).length > 0, to: 'seekers' };

export const movement = phase(
  { id: 'movement', title: 'Movement' },
  {
    accelerate: ask({ id: 'accelerate', title: 'Accelerations', question: accelerateQuestion, next: 'anyOffer' }),
    anyOffer: fork({
      id: 'any-offer',
      title: 'Is a card offered?',
      branches: [{ when: (battle) => battle.offer !== null, to: 'consent' }],
      otherwise: 'ships',
    }),
    consent: ask({ id: 'consent', title: 'Accept the card?', question: consentQuestion, next: 'accelerate' }),
    ships: ask({ id: 'move-ships', title: 'Ships, slowest first', question: moveQuestion, next: 'whatNext' }),
    whatNext: fork({
      id: 'move-tie',
      title: 'Enemies tied to move?',
      branches: [ifBrokenDown, { when: (battle) => nextToMove(battle).length > 0, to: 'sealMoves' }],
      otherwise: 'pivots',
    }),
    sealMoves: ask({ id: 'seal-moves', title: 'Secret moves', question: sealedMoveQuestion, next: 'revealMoves' }),
    revealMoves: act({ id: 'reveal-moves', title: 'Move at once', rule: revealSealedMoves, next: 'ships' }),
    pivots: ask({ id: 'pivots', title: 'Turns on the spot', question: pivotQuestion, next: 'anyLate' }),
    anyLate: fork({
      id: 'any-late',
      title: 'Is any ship still to move?',
      branches: [
        ifBrokenDown,
        { when: isAnyShipWaiting, to: 'late' },
        { when: (battle) => battle.links.length + battle.volleys.length > 0, to: 'tow' },
        ifSeekersFly,
      ],
      otherwise: '#call',
    }),
    breakdown,
    late: act({ id: 'late-moves', title: 'Those that move last', rule: callLateMoves, next: 'ships' }),
    tow: act({ id: 'finish-towing', title: 'Owed moves', rule: finishTowing, next: 'damage' }),
    damage: damage('movement', '#home-seekers'),
    seekers: act({ id: 'home-seekers', title: 'Seekers home', rule: homeSeekers, next: 'steer' }),
    steer: ask({ id: 'steer-seekers', title: 'Steer seekers', question: steerQuestion, next: '#defensive-fire' }),
  },
);
