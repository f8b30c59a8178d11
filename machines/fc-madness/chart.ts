import { strike } from '../../src/rules/fc-madness/defensive-fire';
import { revealPlots } from '../../src/rules/fc-madness/plot';
import { countPower } from '../../src/rules/fc-madness/power';
import { defensivePhasersQuestion } from '../../src/rules/fc-madness/questions/defensive-phasers';
import { heldSeekersQuestion } from '../../src/rules/fc-madness/questions/held-seekers';
import { noPowerQuestion } from '../../src/rules/fc-madness/questions/no-power';
import { plotQuestion } from '../../src/rules/fc-madness/questions/plot';
import { regenerateQuestion } from '../../src/rules/fc-madness/questions/regenerate';
import { repairQuestion } from '../../src/rules/fc-madness/questions/repair';
import { storeEnergyQuestion } from '../../src/rules/fc-madness/questions/store-energy';
import { beginTurn, closeTurn, discardSurplus, shrinkCapacitors } from '../../src/rules/fc-madness/turn';
import { isDecided, isLastTurn, scoreGame } from '../../src/rules/fc-madness/victory';
import { damage } from './damage';
import { impulse } from './impulse';
import { act, ask, chart, end, fork, phase } from './steps';

const power = phase(
  { id: 'power', title: 'Power' },
  {
    count: act({ id: 'count-power', title: 'Pay housekeeping', rule: countPower, next: 'short' }),
    short: ask({ id: 'no-power', title: 'Ships that cannot pay', question: noPowerQuestion, next: '#tractors' }),
  },
);

const tractors = phase(
  { id: 'tractors', title: 'Tractors' },
  {
    keep: ask({ id: 'held-seekers', title: 'Keep or release', question: heldSeekersQuestion, next: 'engage' }),
    engage: ask({
      id: 'engage-released',
      title: 'Fire on the released',
      question: defensivePhasersQuestion,
      next: 'strike',
    }),
    strike: act({ id: 'released-strike', title: 'Survivors strike', rule: strike, next: 'damage' }),
    damage: damage('released', '#speed-and-loading'),
  },
);

const speedAndLoading = phase(
  { id: 'speed-and-loading', title: 'Speed and loading' },
  {
    plot: ask({ id: 'plot', title: 'Choose in secret', question: plotQuestion, next: 'reveal' }),
    reveal: act({ id: 'reveal-plots', title: 'Reveal', rule: revealPlots, next: '#regenerate' }),
  },
);

const endOfTurn = phase(
  { id: 'end-of-turn', title: 'End of turn' },
  {
    count: act({ id: 'count-leftovers', title: 'Count what is left', rule: shrinkCapacitors, next: 'store' }),
    store: ask({
      id: 'store-energy',
      title: 'Overloads and capacitor',
      question: storeEnergyQuestion,
      next: 'discard',
    }),
    discard: act({ id: 'discard-surplus', title: 'Discard the surplus', rule: discardSurplus, next: 'repair' }),
    repair: ask({ id: 'repair', title: 'Repairs', question: repairQuestion, next: 'close' }),
    close: act({ id: 'close-turn', title: 'Clear used weapons', rule: closeTurn, next: 'anotherTurn' }),
    anotherTurn: fork({
      id: 'another-turn',
      title: 'Was that the last turn?',
      branches: [{ when: isLastTurn, to: '#score' }],
      otherwise: '#begin-turn',
    }),
  },
);

/** fc-madness/sequence */
export const fcMadnessChart = chart('fc-madness', {
  turn: phase(
    { id: 'turn', title: 'Turn', exit: { when: isDecided, to: '#score' } },
    {
      begin: act({ id: 'begin-turn', title: 'New turn', rule: beginTurn, next: 'power' }),
      power,
      tractors,
      speedAndLoading,
      regenerate: ask({
        id: 'regenerate',
        title: 'Shield regeneration',
        question: regenerateQuestion,
        next: 'impulse',
      }),
      impulse,
      endOfTurn,
    },
  ),
  score: act({ id: 'score', title: 'Scoring', rule: (referee) => scoreGame(referee), next: 'over' }),
  over: end({ id: 'over', title: 'Game over' }),
});
