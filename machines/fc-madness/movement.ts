import { cardWindowQuestion, consentQuestion } from '#rules/fc-madness/questions/cards';
import { accelerateQuestion, pivotQuestion } from '#rules/fc-madness/questions/helm';
import { moveQuestion, sealedMoveQuestion } from '#rules/fc-madness/questions/move';
import { steerQuestion } from '#rules/fc-madness/questions/steer';
import { damage } from './damage';
import { act, ask, fork, phase } from './setup';

const breakdown = phase(
  { id: 'breakdown', title: 'Breakdown' },
  {
    cards: ask({ id: 'breakdown-cards', title: 'Helm cards', question: cardWindowQuestion, target: 'suffer' }),
    suffer: act({ id: 'break-down', title: 'Break down', action: 'sufferBreakdowns', target: '#move-ships' }),
  },
);

const ifBrokenDown = { guard: 'hasBreakdown', target: 'breakdown' } as const;
const ifSeekersFly = { guard: 'hasSeekers', target: 'seekers' } as const;

export const movement = phase(
  { id: 'movement', title: 'Movement' },
  {
    accelerate: ask({ id: 'accelerate', title: 'Accelerations', question: accelerateQuestion, target: 'anyOffer' }),
    anyOffer: fork(
      { id: 'any-offer', title: 'Is a card offered?' },
      { guard: 'hasCardOffer', target: 'consent' },
      { target: 'ships' },
    ),
    consent: ask({ id: 'consent', title: 'Accept the card?', question: consentQuestion, target: 'accelerate' }),
    ships: ask({ id: 'move-ships', title: 'Ships, slowest first', question: moveQuestion, target: 'whatNext' }),
    whatNext: fork(
      { id: 'move-tie', title: 'Enemies tied to move?' },
      ifBrokenDown,
      { guard: 'hasMoveTie', target: 'sealMoves' },
      { target: 'pivots' },
    ),
    sealMoves: ask({ id: 'seal-moves', title: 'Secret moves', question: sealedMoveQuestion, target: 'revealMoves' }),
    revealMoves: act({ id: 'reveal-moves', title: 'Move at once', action: 'revealSealedMoves', target: 'ships' }),
    pivots: ask({ id: 'pivots', title: 'Turns on the spot', question: pivotQuestion, target: 'anyLate' }),
    anyLate: fork(
      { id: 'any-late', title: 'Is any ship still to move?' },
      ifBrokenDown,
      { guard: 'isAnyShipWaiting', target: 'late' },
      { guard: 'hasTowOrVolley', target: 'tow' },
      ifSeekersFly,
      { target: '#call' },
    ),
    breakdown,
    late: act({ id: 'late-moves', title: 'Those that move last', action: 'callLateMoves', target: 'ships' }),
    tow: act({ id: 'finish-towing', title: 'Owed moves', action: 'finishTowing', target: 'damage' }),
    damage: damage('movement', '#home-seekers'),
    seekers: act({ id: 'home-seekers', title: 'Seekers home', action: 'homeSeekers', target: 'steer' }),
    steer: ask({ id: 'steer-seekers', title: 'Steer seekers', question: steerQuestion, target: '#defensive-fire' }),
  },
);
