import { antiDronesQuestion } from '#rules/fc-madness/questions/anti-drones';
import { callQuestion } from '#rules/fc-madness/questions/call';
import { cardWindowQuestion } from '#rules/fc-madness/questions/cards';
import { defensivePhasersQuestion } from '#rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '#rules/fc-madness/questions/defensive-tractors';
import { esgQuestion } from '#rules/fc-madness/questions/esg';
import { fireQuestion } from '#rules/fc-madness/questions/fire';
import { brakeQuestion } from '#rules/fc-madness/questions/helm';
import { interferenceQuestion } from '#rules/fc-madness/questions/interference';
import { launchQuestion } from '#rules/fc-madness/questions/launch';
import { penaltyQuestion } from '#rules/fc-madness/questions/penalty';
import { cardRepairQuestion } from '#rules/fc-madness/questions/repair';
import { systemsQuestion } from '#rules/fc-madness/questions/systems';
import { auctionQuestion } from '#rules/fc-madness/questions/tractor-links';
import { damage } from './damage';
import { movement } from './movement';
import { act, ask, fork, phase } from './setup';

const defensiveFire = phase(
  { id: 'defensive-fire', title: 'Defensive fire' },
  {
    anyImpact: fork(
      { id: 'any-impact', title: 'Has a seeker arrived?' },
      { guard: 'isAnyShipThreatened', target: 'esg' },
      { target: '#call' },
    ),
    esg: ask({ id: 'defensive-esg', title: 'ESGs', question: esgQuestion, target: 'antiDrones' }),
    antiDrones: ask({ id: 'anti-drones', title: 'ADDs', question: antiDronesQuestion, target: 'phasers' }),
    phasers: ask({ id: 'defensive-phasers', title: 'Phasers', question: defensivePhasersQuestion, target: 'tractors' }),
    tractors: ask({
      id: 'defensive-tractors',
      title: 'Tractors',
      question: defensiveTractorsQuestion,
      target: 'strike',
    }),
    strike: act({ id: 'seekers-strike', title: 'Survivors strike', action: 'strike', target: 'damage' }),
    damage: damage('seeker', '#call'),
  },
);

const offensiveFire = phase(
  { id: 'offensive-fire', title: 'Offensive fire' },
  {
    open: act({ id: 'open-fire', title: 'The caller declares first', action: 'openMeToo', target: 'declare' }),
    declare: ask({ id: 'declare-fire', title: 'Declare, me-too', question: fireQuestion, target: 'interference' }),
    interference: ask({
      id: 'interference',
      title: 'Share out interference',
      question: interferenceQuestion,
      target: 'resolve',
    }),
    resolve: act({ id: 'resolve-fire', title: 'Roll all fire', action: 'resolveFire', target: 'damage' }),
    damage: damage('fire', '#after-fire'),
    whatNext: fork(
      { id: 'after-fire', title: 'Was there a call?' },
      { guard: 'hasCaller', target: '#systems' },
      { target: '#impulse-goals' },
    ),
  },
);

const systems = phase(
  { id: 'systems', title: 'Shields, transporters, tractors' },
  {
    open: act({ id: 'open-systems', title: 'The caller goes first', action: 'openMeToo', target: 'order' }),
    order: ask({ id: 'system-orders', title: 'Give an order, me-too', question: systemsQuestion, target: 'whatNext' }),
    whatNext: fork(
      { id: 'system-contest', title: 'Is it contested?' },
      { guard: 'hasAuction', target: 'auction' },
      { guard: 'hasTransport', target: 'block' },
      { target: '#launches' },
    ),
    auction: ask({ id: 'auction', title: 'Tractor auction', question: auctionQuestion, target: 'order' }),
    block: ask({
      id: 'transporter-cards',
      title: 'Raise a shield?',
      question: cardWindowQuestion,
      target: 'transport',
    }),
    transport: act({ id: 'transport', title: 'Transport', action: 'completeTransport', target: 'cards' }),
    cards: ask({ id: 'raid-cards', title: 'Damage Control cards', question: cardWindowQuestion, target: 'repair' }),
    repair: ask({ id: 'raid-repair', title: 'Repairs at once', question: cardRepairQuestion, target: 'order' }),
  },
);

const braking = phase(
  { id: 'braking', title: 'Emergency deceleration' },
  {
    open: act({ id: 'open-braking', title: 'The caller brakes first', action: 'openMeToo', target: 'brake' }),
    brake: ask({ id: 'brake', title: 'Brake, me-too', question: brakeQuestion, target: '#bluff' }),
  },
);

const bluff = phase(
  { id: 'bluff', title: 'Was it a bluff?' },
  {
    charge: act({ id: 'charge-penalty', title: 'Charge the penalty', action: 'chargeSolePayer', target: 'choose' }),
    choose: ask({ id: 'penalty', title: 'Which ship pays?', question: penaltyQuestion, target: '#impulse-goals' }),
  },
);

const launches = phase(
  { id: 'launches', title: 'Launches' },
  {
    open: act({ id: 'open-launches', title: 'The caller launches first', action: 'openMeToo', target: 'launch' }),
    launch: ask({ id: 'launch', title: 'Launch, me-too', question: launchQuestion, target: '#braking' }),
  },
);

export const impulse = phase(
  { id: 'impulse', title: 'Impulses' },
  {
    begin: act({ id: 'begin-impulse', title: 'Next impulse', action: 'beginImpulse', target: 'movement' }),
    movement,
    defensiveFire,
    call: ask({ id: 'call', title: 'Call for activity', question: callQuestion, target: 'anyYes' }),
    anyYes: fork(
      { id: 'any-activity', title: 'Did anyone say yes?' },
      { guard: 'hasCaller', target: 'offensiveFire' },
      { guard: 'hasPulses', target: '#resolve-fire' },
      { target: 'goals' },
    ),
    offensiveFire,
    systems,
    launches,
    braking,
    bluff,
    goals: act({ id: 'impulse-goals', title: 'Any goal met?', action: 'judgeGoals', target: 'end' }),
    end: fork(
      { id: 'end-impulse', title: 'Was that impulse 32?' },
      { guard: 'isDecided', target: '#score' },
      { guard: 'isLastImpulse', target: '#end-of-turn' },
      { target: 'begin' },
    ),
  },
);
