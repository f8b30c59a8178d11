import { isAnyShipThreatened, strike } from '../../src/rules/fc-madness/defensive-fire';
import { resolveFire } from '../../src/rules/fc-madness/exchange';
import { homeSeekers } from '../../src/rules/fc-madness/homing';
import { openMeToo } from '../../src/rules/fc-madness/me-too';
import { nextToMove } from '../../src/rules/fc-madness/move-order';
import { revealSealedMoves } from '../../src/rules/fc-madness/movement';
import { antiDronesQuestion } from '../../src/rules/fc-madness/questions/anti-drones';
import { callQuestion } from '../../src/rules/fc-madness/questions/call';
import { defensivePhasersQuestion } from '../../src/rules/fc-madness/questions/defensive-phasers';
import { defensiveTractorsQuestion } from '../../src/rules/fc-madness/questions/defensive-tractors';
import { fireQuestion } from '../../src/rules/fc-madness/questions/fire';
import { launchQuestion } from '../../src/rules/fc-madness/questions/launch';
import { moveQuestion, sealedMoveQuestion } from '../../src/rules/fc-madness/questions/move';
import { steerQuestion } from '../../src/rules/fc-madness/questions/steer';
import { beginImpulse, isLastImpulse } from '../../src/rules/fc-madness/turn';
import { isDecided } from '../../src/rules/fc-madness/victory';
import { damage } from './damage';
import { act, ask, fork, phase } from './steps';

const movement = phase(
  { id: 'movement', title: 'Movement' },
  {
    ships: ask({ id: 'move-ships', title: 'Ships, slowest first', question: moveQuestion, next: 'whatNext' }),
    whatNext: fork({
      id: 'move-tie',
      title: 'Enemies tied to move?',
      branches: [
        { when: (battle) => nextToMove(battle).length > 0, to: 'sealMoves' },
        { when: (battle) => Object.keys(battle.seekers).length > 0, to: 'seekers' },
      ],
      otherwise: '#call',
    }),
    sealMoves: ask({ id: 'seal-moves', title: 'Secret moves', question: sealedMoveQuestion, next: 'revealMoves' }),
    revealMoves: act({ id: 'reveal-moves', title: 'Move at once', rule: revealSealedMoves, next: 'ships' }),
    seekers: act({ id: 'home-seekers', title: 'Seekers home', rule: homeSeekers, next: 'steer' }),
    steer: ask({ id: 'steer-seekers', title: 'Steer seekers', question: steerQuestion, next: '#defensive-fire' }),
  },
);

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
    declare: ask({ id: 'declare-fire', title: 'Declare, me-too', question: fireQuestion, next: 'resolve' }),
    resolve: act({ id: 'resolve-fire', title: 'Roll all fire', rule: resolveFire, next: 'damage' }),
    damage: damage('fire', '#launches'),
  },
);

const launches = phase(
  { id: 'launches', title: 'Launches' },
  {
    open: act({ id: 'open-launches', title: 'The caller launches first', rule: openMeToo, next: 'launch' }),
    launch: ask({ id: 'launch', title: 'Launch, me-too', question: launchQuestion, next: '#end-impulse' }),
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
    launches,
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
