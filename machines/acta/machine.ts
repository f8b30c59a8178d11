import { sequenceOfPlay } from '#engine/sequence-of-play';
import { isAnyCritical } from '#rules/acta/condition';
import { checkStrain, escalate } from '#rules/acta/damage/escalation';
import { makePlainRepairs } from '#rules/acta/damage/repairs';
import { blowUpBurning } from '#rules/acta/damage/wrecks';
import { rollForDeployment } from '#rules/acta/deployment';
import { endAttack, fireShots, hasShotsLeft } from '#rules/acta/fire/attack';
import { yetToAttack } from '#rules/acta/fire/declaration';
import { evade, ramWithShuttle, shuttleToStrike, strikeHome } from '#rules/acta/fire/waves';
import { rollInitiative } from '#rules/acta/initiative';
import { endActivation, isMoverHeld, struggle, yetToMove } from '#rules/acta/movement/activation';
import { drift, makeMove } from '#rules/acta/movement/moves';
import { activateQuestion, steerQuestion } from '#rules/acta/questions/activate';
import { attackQuestion } from '#rules/acta/questions/attack';
import { grappleQuestion, raidQuestion } from '#rules/acta/questions/close-quarters';
import { defendQuestion } from '#rules/acta/questions/defend';
import { firstMoveQuestion, rerollQuestion } from '#rules/acta/questions/initiative';
import { repairQuestion } from '#rules/acta/questions/repair';
import { scoutQuestion } from '#rules/acta/questions/scout';
import { deployQuestion, fleetQuestion } from '#rules/acta/questions/set-up';
import { shuttleQuestion } from '#rules/acta/questions/shuttle';
import { tidyUp } from '#rules/acta/tidy-up';
import { beginPhase, beginTurn, isLastTurn } from '#rules/acta/turn';
import type { Acta } from '#rules/acta/types';
import { isDecided, scoreGame } from '#rules/acta/victory';

const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Acta>();

const whenDecided = { when: isDecided, to: '#score' };

const setUp = phase(
  { id: 'set-up', title: 'Set-up', exit: whenDecided },
  {
    pick: ask({ id: 'pick-fleets', title: 'Pick fleets', question: fleetQuestion, next: 'roll' }),
    roll: act({ id: 'roll-to-deploy', title: 'Roll to deploy', rule: rollForDeployment, next: 'deploy' }),
    deploy: ask({ id: 'deploy', title: 'Deploy', question: deployQuestion, next: '#turn' }),
  },
);

const initiative = phase(
  { id: 'initiative', title: 'Initiative' },
  {
    roll: act({ id: 'roll-initiative', title: 'Roll 2D6', rule: rollInitiative, next: 'reroll' }),
    reroll: ask({ id: 'scout-re-roll', title: 'Scouts’ re-roll', question: rerollQuestion, next: 'choose' }),
    choose: ask({ id: 'first-move', title: 'Who moves first?', question: firstMoveQuestion, next: '#movement' }),
  },
);

const oneMove = phase(
  { id: 'one-move', title: 'A ship’s move' },
  {
    activate: ask({ id: 'activate', title: 'Ship and special action', question: activateQuestion, next: 'struggle' }),
    struggle: act({ id: 'break-free', title: 'Try to break free', onlyIf: isMoverHeld, rule: struggle, next: 'steer' }),
    steer: ask({ id: 'steer', title: 'Course', question: steerQuestion, next: 'move' }),
    move: act({ id: 'move', title: 'Move, and brave asteroids', rule: makeMove, next: 'grapple' }),
    grapple: ask({ id: 'grapple', title: 'Tractor beam', question: grappleQuestion, next: 'raid' }),
    raid: ask({ id: 'raid', title: 'Hit and run', question: raidQuestion, next: 'done' }),
    done: act({ id: 'end-move', title: 'The other side’s go', rule: endActivation, next: '#next-to-move' }),
  },
);

const movement = phase(
  { id: 'movement', title: 'Movement' },
  {
    begin: act({
      id: 'begin-movement',
      title: 'Begin',
      rule: (tx) => beginPhase(tx, 'movement'),
      next: 'next',
    }),
    next: fork({
      id: 'next-to-move',
      title: 'Any ship still to move?',
      branches: [whenDecided, { when: (battle) => yetToMove(battle).length > 0, to: 'oneMove' }],
      otherwise: 'shuttles',
    }),
    oneMove,
    shuttles: ask({ id: 'fly-shuttles', title: 'Shuttles', question: shuttleQuestion, next: '#attack' }),
  },
);

/** The defender's interrupt, in the Attack Phase and again for suicide shuttles. */
const seekers = (id: string, next: string) =>
  phase(
    { id, title: 'Seekers' },
    {
      evade: act({ id: `${id}-evasion`, title: 'Evasion', rule: evade, next: 'defend' }),
      defend: ask({ id: `${id}-defence`, title: 'Defensive fire', question: defendQuestion, next: 'strike' }),
      strike: act({ id: `${id}-strike`, title: 'The rest strike', rule: strikeHome, next }),
    },
  );

const oneAttack = phase(
  { id: 'one-attack', title: 'A ship’s attack' },
  {
    declare: ask({ id: 'declare', title: 'Declare targets', question: attackQuestion, next: 'next' }),
    next: fork({
      id: 'next-salvo',
      title: 'Any weapon still to fire?',
      branches: [
        { when: ({ wave }) => wave !== null, to: 'seekers' },
        { when: hasShotsLeft, to: 'fire' },
      ],
      otherwise: 'done',
    }),
    fire: act({ id: 'fire', title: 'Fire, system by system', rule: fireShots, next: 'next' }),
    seekers: seekers('wave', '#next-salvo'),
    done: act({ id: 'end-attack', title: 'The other side’s go', rule: endAttack, next: '#next-to-attack' }),
  },
);

const attack = phase(
  { id: 'attack', title: 'Attack' },
  {
    begin: act({
      id: 'begin-attack',
      title: 'Begin',
      rule: (tx) => beginPhase(tx, 'attack'),
      next: 'scouts',
    }),
    scouts: ask({ id: 'scout', title: 'Scouts lock on', question: scoutQuestion, next: 'next' }),
    next: fork({
      id: 'next-to-attack',
      title: 'Any ship still to attack?',
      branches: [whenDecided, { when: (battle) => yetToAttack(battle).length > 0, to: 'oneAttack' }],
      otherwise: '#end-phase',
    }),
    oneAttack,
  },
);

const endPhase = phase(
  { id: 'end-phase', title: 'End Phase' },
  {
    begin: act({ id: 'begin-end', title: 'Begin', rule: (tx) => beginPhase(tx, 'end'), next: 'next' }),
    next: fork({
      id: 'next-shuttle',
      title: 'Any suicide shuttle in contact?',
      branches: [whenDecided, { when: (battle) => shuttleToStrike(battle) !== undefined, to: 'ram' }],
      otherwise: 'plainRepairs',
    }),
    ram: act({ id: 'ram', title: 'It strikes as a drone', rule: ramWithShuttle, next: 'seekers' }),
    seekers: seekers('shuttle-run', '#next-shuttle'),
    plainRepairs: act({
      id: 'plain-repairs',
      title: 'Repairs with no choice',
      onlyIf: isAnyCritical,
      rule: makePlainRepairs,
      next: 'repair',
    }),
    repair: ask({ id: 'repair', title: 'Damage control', question: repairQuestion, next: 'drift' }),
    drift: act({ id: 'drift', title: 'Drifting', rule: drift, next: 'blasts' }),
    blasts: act({ id: 'blasts', title: 'Burning wrecks blow up', rule: blowUpBurning, next: 'tidy' }),
    tidy: act({ id: 'tidy-up', title: 'Reload, launch, warp out', rule: tidyUp, next: 'strain' }),
    strain: act({
      id: 'strain',
      title: 'Dilithium checks',
      onlyIf: isAnyCritical,
      rule: checkStrain,
      next: 'escalate',
    }),
    escalate: act({ id: 'escalate', title: 'Escalation', onlyIf: isAnyCritical, rule: escalate, next: '#next-turn' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'Turn', exit: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'New turn', rule: beginTurn, next: 'initiative' }),
    initiative,
    movement,
    attack,
    endPhase,
    next: fork({
      id: 'next-turn',
      title: 'Was that the last turn?',
      branches: [whenDecided, { when: isLastTurn, to: '#score' }],
      otherwise: 'begin',
    }),
  },
);

/** acta/sequence */
export const actaMachine = chart('acta', {
  setUp,
  turn,
  score: act({ id: 'score', title: 'Count victory points', rule: scoreGame, next: 'over' }),
  over: end({ id: 'over', title: 'Game over' }),
});
