import { dealCards } from '#rules/fc-madness/cards/hands';
import { offerLateRepairs } from '#rules/fc-madness/damage/repairs';
import { gatherInformation } from '#rules/fc-madness/labs';
import { callMarines, fightBoardingActions } from '#rules/fc-madness/marines/boarding';
import { countPower } from '#rules/fc-madness/power/power';
import { checkPlots, revealPlots } from '#rules/fc-madness/power/revealing';
import { cardWindowQuestion, drawQuestion } from '#rules/fc-madness/questions/cards';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { heldSeekersQuestion } from '#rules/fc-madness/questions/held-seekers';
import { noPowerQuestion } from '#rules/fc-madness/questions/no-power';
import { plotQuestion } from '#rules/fc-madness/questions/plot';
import { regenerateQuestion } from '#rules/fc-madness/questions/regenerate';
import { cardRepairQuestion, repairQuestion } from '#rules/fc-madness/questions/repair';
import { storeEnergyQuestion } from '#rules/fc-madness/questions/store-energy';
import { auctionQuestion, rotateQuestion } from '#rules/fc-madness/questions/tractor-links';
import { strike } from '#rules/fc-madness/seekers/defensive-fire';
import { nextLinkToKeep, reopenLink } from '#rules/fc-madness/tractors/auction';
import { beginTurn, closeTurn, discardSurplus, shrinkCapacitors } from '#rules/fc-madness/turn';
import { isDecided, isLastTurn, scoreGame } from '#rules/fc-madness/victory';
import { damage } from './damage';
import { impulse } from './impulse';
import { act, ask, chart, end, fork, phase } from './steps';

const power = phase(
  { id: 'power', title: 'Power' },
  {
    count: act({ id: 'count-power', title: 'Pay housekeeping', rule: countPower, next: 'short' }),
    short: ask({ id: 'no-power', title: 'Ships that cannot pay', question: noPowerQuestion, next: '#cards' }),
  },
);

const cards = phase(
  { id: 'cards', title: 'Command cards' },
  {
    draw: ask({ id: 'draw', title: 'Discard and draw', question: drawQuestion, next: 'deal' }),
    deal: act({ id: 'deal-cards', title: 'Show how many', rule: dealCards, next: '#tractors' }),
  },
);

const tractors = phase(
  { id: 'tractors', title: 'Tractors' },
  {
    anyLink: fork({
      id: 'any-link',
      title: 'Is a link still to be kept?',
      branches: [{ when: (battle) => nextLinkToKeep(battle) !== undefined, to: 'reopen' }],
      otherwise: 'rotate',
    }),
    reopen: act({ id: 'reopen-link', title: 'The beam needs fresh energy', rule: reopenLink, next: 'auction' }),
    auction: ask({ id: 'keep-link', title: 'Tractor auction', question: auctionQuestion, next: 'anyLink' }),
    rotate: ask({ id: 'rotate', title: 'Rotations', question: rotateQuestion, next: 'keep' }),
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
    plot: ask({ id: 'plot', title: 'Choose in secret', question: plotQuestion, next: 'check' }),
    check: act({ id: 'check-plots', title: 'Do they still stand?', rule: checkPlots, next: 'anyOwed' }),
    anyOwed: fork({
      id: 'any-plot-owed',
      title: 'Must any be chosen again?',
      branches: [{ when: (battle) => plotQuestion.owed(battle).length > 0, to: 'plot' }],
      otherwise: 'reveal',
    }),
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
      next: 'labs',
    }),
    labs: act({ id: 'labs', title: 'Labs', rule: gatherInformation, next: 'boarding' }),
    boarding: phase(
      { id: 'boarding', title: 'Boarding actions' },
      {
        call: act({ id: 'call-marines', title: 'Find the fights', rule: callMarines, next: 'cards' }),
        cards: ask({ id: 'boarding-cards', title: 'Leadership cards', question: cardWindowQuestion, next: 'fight' }),
        fight: act({
          id: 'marines-fight',
          title: 'Marines fight',
          rule: fightBoardingActions,
          next: '#discard-surplus',
        }),
      },
    ),
    discard: act({ id: 'discard-surplus', title: 'Discard the surplus', rule: discardSurplus, next: 'repair' }),
    repair: ask({ id: 'repair', title: 'Repairs', question: repairQuestion, next: 'late' }),
    late: phase(
      { id: 'after-repairs', title: 'After repairs' },
      {
        offer: act({ id: 'offer-late-repairs', title: 'Find work undone', rule: offerLateRepairs, next: 'cards' }),
        cards: ask({ id: 'late-cards', title: 'Damage Control cards', question: cardWindowQuestion, next: 'repair' }),
        repair: ask({
          id: 'late-repair',
          title: 'Repairs and reloads',
          question: cardRepairQuestion,
          next: '#close-turn',
        }),
      },
    ),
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
export const fcMadnessMachine = chart('fc-madness', {
  turn: phase(
    { id: 'turn', title: 'Turn', exit: { when: isDecided, to: '#score' } },
    {
      begin: act({ id: 'begin-turn', title: 'New turn', rule: beginTurn, next: 'power' }),
      power,
      cards,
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
  score: act({ id: 'score', title: 'Scoring', rule: (tx) => scoreGame(tx), next: 'over' }),
  over: end({ id: 'over', title: 'Game over' }),
});
