import { chargeSolePayer } from '#rules/fc-madness/activity/bluff';
import { openMeToo } from '#rules/fc-madness/activity/me-too';
import { resolveFire } from '#rules/fc-madness/fire/exchange';
import { completeTransport } from '#rules/fc-madness/marines/transporters';
import { antiDronesQuestion } from '#rules/fc-madness/questions/anti-drones';
import { callQuestion } from '#rules/fc-madness/questions/call';
import { cardWindowQuestion } from '#rules/fc-madness/questions/cards';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '#rules/fc-madness/questions/defensive-tractors';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { brakeQuestion } from '#rules/fc-madness/questions/helm';
import { interferenceQuestion } from '#rules/fc-madness/questions/interference';
import { launchQuestion } from '#rules/fc-madness/questions/launch';
import { penaltyQuestion } from '#rules/fc-madness/questions/penalty';
import { cardRepairQuestion } from '#rules/fc-madness/questions/repair';
import { systemsQuestion } from '#rules/fc-madness/questions/systems';
import { auctionQuestion } from '#rules/fc-madness/questions/tractor-links';
import { isAnyShipThreatened, strike } from '#rules/fc-madness/seekers/defensive-fire';
import { beginImpulse, isLastImpulse } from '#rules/fc-madness/turn';
import { isDecided } from '#rules/fc-madness/victory';
import { damage } from './damage';
import { movement } from './movement';
import { act, ask, fork, phase } from './steps';

const defensiveFire = phase(
  { id: 'defensive-fire', title: 'Defensive fire' },
  {
    anyImpact: fork({
      id: 'any-impact',
      title: 'Has a seeker arrived?',
      branches: [{ when: isAnyShipThreatened, to: 'antiDrones' }],
      otherwise: '#call',
    }),
    antiDrones: ask({ id: 'anti-drones', title: 'ADDs', question: antiDronesQuestion, next: 'phasers' }),
    phasers: ask({ id: 'defensive-phasers', title: 'Phasers', question: defensivePhasersQuestion, next: 'tractors' }),
    tractors: ask({ id: 'defensive-tractors', title: 'Tractors', question: defensiveTractorsQuestion, next: 'strike' }),
    strike: act({ id: 'seekers-strike', title: 'Survivors strike', rule: strike, next: 'damage' }),
    damage: damage('seeker', '#call'),
  },
);

const offensiveFire = phase(
  { id: 'offensive-fire', title: 'Offensive fire' },
  {
    open: act({ id: 'open-fire', title: 'The caller declares first', rule: openMeToo, next: 'declare' }),
    declare: ask({ id: 'declare-fire', title: 'Declare, me-too', question: fireQuestion, next: 'interference' }),
    interference: ask({
      id: 'interference',
      title: 'Share out interference',
      question: interferenceQuestion,
      next: 'resolve',
    }),
    resolve: act({ id: 'resolve-fire', title: 'Roll all fire', rule: resolveFire, next: 'damage' }),
    damage: damage('fire', '#systems'),
  },
);

const systems = phase(
  { id: 'systems', title: 'Shields, transporters, tractors' },
  {
    open: act({ id: 'open-systems', title: 'The caller goes first', rule: openMeToo, next: 'order' }),
    order: ask({ id: 'system-orders', title: 'Give an order, me-too', question: systemsQuestion, next: 'whatNext' }),
    whatNext: fork({
      id: 'system-contest',
      title: 'Is it contested?',
      branches: [
        { when: (battle) => battle.auction !== null, to: 'auction' },
        { when: (battle) => battle.transport !== null, to: 'block' },
      ],
      otherwise: '#launches',
    }),
    auction: ask({ id: 'auction', title: 'Tractor auction', question: auctionQuestion, next: 'order' }),
    block: ask({ id: 'transporter-cards', title: 'Raise a shield?', question: cardWindowQuestion, next: 'transport' }),
    transport: act({ id: 'transport', title: 'Transport', rule: completeTransport, next: 'cards' }),
    cards: ask({ id: 'raid-cards', title: 'Damage Control cards', question: cardWindowQuestion, next: 'repair' }),
    repair: ask({ id: 'raid-repair', title: 'Repairs at once', question: cardRepairQuestion, next: 'order' }),
  },
);

const braking = phase(
  { id: 'braking', title: 'Emergency deceleration' },
  {
    open: act({ id: 'open-braking', title: 'The caller brakes first', rule: openMeToo, next: 'brake' }),
    brake: ask({ id: 'brake', title: 'Brake, me-too', question: brakeQuestion, next: '#bluff' }),
  },
);

const bluff = phase(
  { id: 'bluff', title: 'Was it a bluff?' },
  {
    charge: act({ id: 'charge-penalty', title: 'Charge the penalty', rule: chargeSolePayer, next: 'choose' }),
    choose: ask({ id: 'penalty', title: 'Which ship pays?', question: penaltyQuestion, next: '#end-impulse' }),
  },
);

const launches = phase(
  { id: 'launches', title: 'Launches' },
  {
    open: act({ id: 'open-launches', title: 'The caller launches first', rule: openMeToo, next: 'launch' }),
    launch: ask({ id: 'launch', title: 'Launch, me-too', question: launchQuestion, next: '#braking' }),
  },
);

export const impulse = phase(
  { id: 'impulse', title: 'Impulses' },
  {
    begin: act({ id: 'begin-impulse', title: 'Next impulse', rule: beginImpulse, next: 'movement' }),
    movement,
    defensiveFire,
    call: ask({ id: 'call', title: 'Call for activity', question: callQuestion, next: 'anyYes' }),
    anyYes: fork({
      id: 'any-activity',
      title: 'Did anyone say yes?',
      branches: [{ when: (battle) => battle.caller !== null, to: 'offensiveFire' }],
      otherwise: 'end',
    }),
    offensiveFire,
    systems,
    launches,
    braking,
    bluff,
    end: fork({
      id: 'end-impulse',
      title: 'Was that impulse 32?',
      branches: [
        { when: isDecided, to: '#score' },
        { when: isLastImpulse, to: '#end-of-turn' },
      ],
      otherwise: 'begin',
    }),
  },
);
