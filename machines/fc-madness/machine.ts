import { cardWindowQuestion, drawQuestion } from '#rules/fc-madness/questions/cards';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { heldSeekersQuestion } from '#rules/fc-madness/questions/held-seekers';
import { noPowerQuestion } from '#rules/fc-madness/questions/no-power';
import { plotQuestion } from '#rules/fc-madness/questions/plot';
import { regenerateQuestion } from '#rules/fc-madness/questions/regenerate';
import { cardRepairQuestion, repairQuestion } from '#rules/fc-madness/questions/repair';
import { storeEnergyQuestion } from '#rules/fc-madness/questions/store-energy';
import { auctionQuestion, rotateQuestion } from '#rules/fc-madness/questions/tractor-links';
import { damage } from './damage';
import { impulse } from './impulse';
import { act, ask, end, fcMadness, fork, phase, sequence } from './setup';

const power = phase(
  { id: 'power', title: 'Power' },
  {
    count: act({ id: 'count-power', title: 'Pay housekeeping', action: 'countPower', target: 'short' }),
    short: ask({ id: 'no-power', title: 'Ships that cannot pay', question: noPowerQuestion, target: '#cards' }),
  },
);

const cards = phase(
  { id: 'cards', title: 'Command cards' },
  {
    draw: ask({ id: 'draw', title: 'Discard and draw', question: drawQuestion, target: 'deal' }),
    deal: act({ id: 'deal-cards', title: 'Show how many', action: 'dealCards', target: '#tractors' }),
  },
);

const tractors = phase(
  { id: 'tractors', title: 'Tractors' },
  {
    anyLink: fork(
      { id: 'any-link', title: 'Is a link still to be kept?' },
      { guard: 'hasLinkToKeep', target: 'reopen' },
      { target: 'rotate' },
    ),
    reopen: act({ id: 'reopen-link', title: 'The beam needs fresh energy', action: 'reopenLink', target: 'auction' }),
    auction: ask({ id: 'keep-link', title: 'Tractor auction', question: auctionQuestion, target: 'anyLink' }),
    rotate: ask({ id: 'rotate', title: 'Rotations', question: rotateQuestion, target: 'keep' }),
    keep: ask({ id: 'held-seekers', title: 'Keep or release', question: heldSeekersQuestion, target: 'engage' }),
    engage: ask({
      id: 'engage-released',
      title: 'Fire on the released',
      question: defensivePhasersQuestion,
      target: 'strike',
    }),
    strike: act({ id: 'released-strike', title: 'Survivors strike', action: 'strike', target: 'damage' }),
    damage: damage('released', '#speed-and-loading'),
  },
);

const speedAndLoading = phase(
  { id: 'speed-and-loading', title: 'Speed and loading' },
  {
    plot: ask({ id: 'plot', title: 'Choose in secret', question: plotQuestion, target: 'check' }),
    check: act({ id: 'check-plots', title: 'Do they still stand?', action: 'checkPlots', target: 'anyOwed' }),
    anyOwed: fork(
      { id: 'any-plot-owed', title: 'Must any be chosen again?' },
      { guard: 'isPlotOwed', target: 'plot' },
      { target: 'reveal' },
    ),
    reveal: act({ id: 'reveal-plots', title: 'Reveal', action: 'revealPlots', target: '#regenerate' }),
  },
);

const endOfTurn = phase(
  { id: 'end-of-turn', title: 'End of turn' },
  {
    count: act({ id: 'count-leftovers', title: 'Count what is left', action: 'shrinkCapacitors', target: 'burn' }),
    burn: act({ id: 'burn-engines', title: 'Doubled engines suffer', action: 'burnEngines', target: 'store' }),
    store: ask({ id: 'store-energy', title: 'Overloads and capacitor', question: storeEnergyQuestion, target: 'labs' }),
    labs: act({ id: 'labs', title: 'Labs', action: 'gatherInformation', target: 'boarding' }),
    boarding: phase(
      { id: 'boarding', title: 'Boarding actions' },
      {
        call: act({ id: 'call-marines', title: 'Find the fights', action: 'callMarines', target: 'cards' }),
        cards: ask({ id: 'boarding-cards', title: 'Leadership cards', question: cardWindowQuestion, target: 'fight' }),
        fight: act({
          id: 'marines-fight',
          title: 'Marines fight',
          action: 'fightBoardingActions',
          target: '#discard-surplus',
        }),
      },
    ),
    discard: act({ id: 'discard-surplus', title: 'Discard the surplus', action: 'discardSurplus', target: 'repair' }),
    repair: ask({ id: 'repair', title: 'Repairs', question: repairQuestion, target: 'late' }),
    late: phase(
      { id: 'after-repairs', title: 'After repairs' },
      {
        offer: act({
          id: 'offer-late-repairs',
          title: 'Find work undone',
          action: 'offerLateRepairs',
          target: 'cards',
        }),
        cards: ask({ id: 'late-cards', title: 'Damage Control cards', question: cardWindowQuestion, target: 'repair' }),
        repair: ask({
          id: 'late-repair',
          title: 'Repairs and reloads',
          question: cardRepairQuestion,
          target: '#close-turn',
        }),
      },
    ),
    close: act({ id: 'close-turn', title: 'Clear used weapons', action: 'closeTurn', target: 'goals' }),
    goals: act({ id: 'turn-goals', title: 'Goals fall due', action: 'judgeGoalsAtTurnEnd', target: 'anotherTurn' }),
    anotherTurn: fork(
      { id: 'another-turn', title: 'Was that the last turn?' },
      { guard: 'isLastTurn', target: '#score' },
      { target: '#begin-turn' },
    ),
  },
);

/** fc-madness/sequence */
export const fcMadnessMachine = fcMadness.createMachine(
  sequence('fc-madness', {
    turn: phase(
      { id: 'turn', title: 'Turn', always: { guard: 'isDecided', target: '#score' } },
      {
        begin: act({ id: 'begin-turn', title: 'New turn', action: 'beginTurn', target: 'arrivals' }),
        arrivals: act({ id: 'arrivals', title: 'Late ships arrive', action: 'bringArrivals', target: 'power' }),
        power,
        cards,
        tractors,
        speedAndLoading,
        regenerate: ask({
          id: 'regenerate',
          title: 'Shield regeneration',
          question: regenerateQuestion,
          target: 'impulse',
        }),
        impulse,
        endOfTurn,
      },
    ),
    score: act({ id: 'score', title: 'Scoring', action: 'scoreGame', target: 'over' }),
    over: end({ id: 'over', title: 'Game over' }),
  }),
);
