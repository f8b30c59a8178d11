import { activateQuestion, steerQuestion } from '#rules/acta/questions/activate';
import { attackQuestion } from '#rules/acta/questions/attack';
import { grappleQuestion, raidQuestion } from '#rules/acta/questions/close-quarters';
import { defendQuestion } from '#rules/acta/questions/defend';
import { firstMoveQuestion, rerollQuestion } from '#rules/acta/questions/initiative';
import { repairQuestion } from '#rules/acta/questions/repair';
import { scoutQuestion } from '#rules/acta/questions/scout';
import { deployQuestion, fleetQuestion } from '#rules/acta/questions/set-up';
import { shuttleQuestion } from '#rules/acta/questions/shuttle';
import { act, acta, ask, end, fork, phase, sequence } from './setup';

const whenDecided = { guard: 'isDecided', target: '#score' } as const;

const setUp = phase(
  { id: 'set-up', title: 'Set-up', always: whenDecided },
  {
    pick: ask({ id: 'pick-fleets', title: 'Pick fleets', question: fleetQuestion, target: 'roll' }),
    roll: act({ id: 'roll-to-deploy', title: 'Roll to deploy', action: 'rollForDeployment', target: 'deploy' }),
    deploy: ask({ id: 'deploy', title: 'Deploy', question: deployQuestion, target: '#turn' }),
  },
);

const initiative = phase(
  { id: 'initiative', title: 'Initiative' },
  {
    roll: act({ id: 'roll-initiative', title: 'Roll 2D6', action: 'rollInitiative', target: 'reroll' }),
    reroll: ask({ id: 'scout-re-roll', title: 'Scouts’ re-roll', question: rerollQuestion, target: 'choose' }),
    choose: ask({ id: 'first-move', title: 'Who moves first?', question: firstMoveQuestion, target: '#movement' }),
  },
);

const oneMove = phase(
  { id: 'one-move', title: 'A ship’s move' },
  {
    activate: ask({ id: 'activate', title: 'Ship and special action', question: activateQuestion, target: 'struggle' }),
    struggle: act({ id: 'break-free', title: 'Try to break free', action: 'struggle', target: 'steer' }),
    steer: ask({ id: 'steer', title: 'Course', question: steerQuestion, target: 'move' }),
    move: act({ id: 'move', title: 'Move, and brave asteroids', action: 'makeMove', target: 'grapple' }),
    grapple: ask({ id: 'grapple', title: 'Tractor beam', question: grappleQuestion, target: 'raid' }),
    raid: ask({ id: 'raid', title: 'Hit and run', question: raidQuestion, target: 'done' }),
    done: act({ id: 'end-move', title: 'The other side’s go', action: 'endActivation', target: 'goals' }),
    goals: act({ id: 'move-goals', title: 'Any goal met?', action: 'judgeGoals', target: '#next-to-move' }),
  },
);

const movement = phase(
  { id: 'movement', title: 'Movement' },
  {
    begin: act({ id: 'begin-movement', title: 'Begin', action: 'beginMovement', target: 'next' }),
    next: fork(
      { id: 'next-to-move', title: 'Any ship still to move?' },
      whenDecided,
      { guard: 'hasShipToMove', target: 'oneMove' },
      { target: 'shuttles' },
    ),
    oneMove,
    shuttles: ask({ id: 'fly-shuttles', title: 'Shuttles', question: shuttleQuestion, target: '#attack' }),
  },
);

/** The defender's interrupt, in the Attack Phase and again for suicide shuttles. */
const seekers = (id: string, target: string) =>
  phase(
    { id, title: 'Seekers' },
    {
      evade: act({ id: `${id}-evasion`, title: 'Evasion', action: 'evade', target: 'defend' }),
      defend: ask({ id: `${id}-defence`, title: 'Defensive fire', question: defendQuestion, target: 'strike' }),
      strike: act({ id: `${id}-strike`, title: 'The rest strike', action: 'strikeHome', target }),
    },
  );

const oneAttack = phase(
  { id: 'one-attack', title: 'A ship’s attack' },
  {
    declare: ask({ id: 'declare', title: 'Declare targets', question: attackQuestion, target: 'next' }),
    next: fork(
      { id: 'next-salvo', title: 'Any weapon still to fire?' },
      { guard: 'hasWave', target: 'seekers' },
      { guard: 'hasShotsLeft', target: 'fire' },
      { target: 'done' },
    ),
    fire: act({ id: 'fire', title: 'Fire, system by system', action: 'fireShots', target: 'next' }),
    seekers: seekers('wave', '#next-salvo'),
    done: act({ id: 'end-attack', title: 'The other side’s go', action: 'endAttack', target: 'goals' }),
    goals: act({ id: 'attack-goals', title: 'Any goal met?', action: 'judgeGoals', target: '#next-to-attack' }),
  },
);

const attack = phase(
  { id: 'attack', title: 'Attack' },
  {
    begin: act({ id: 'begin-attack', title: 'Begin', action: 'beginAttack', target: 'scouts' }),
    scouts: ask({ id: 'scout', title: 'Scouts lock on', question: scoutQuestion, target: 'next' }),
    next: fork(
      { id: 'next-to-attack', title: 'Any ship still to attack?' },
      whenDecided,
      { guard: 'hasShipToAttack', target: 'oneAttack' },
      { target: '#end-phase' },
    ),
    oneAttack,
  },
);

const endPhase = phase(
  { id: 'end-phase', title: 'End Phase' },
  {
    begin: act({ id: 'begin-end', title: 'Begin', action: 'beginEndPhase', target: 'next' }),
    next: fork(
      { id: 'next-shuttle', title: 'Any suicide shuttle in contact?' },
      whenDecided,
      { guard: 'hasShuttleInContact', target: 'ram' },
      { target: 'plainRepairs' },
    ),
    ram: act({ id: 'ram', title: 'It strikes as a drone', action: 'ramWithShuttle', target: 'seekers' }),
    seekers: seekers('shuttle-run', '#next-shuttle'),
    plainRepairs: act({
      id: 'plain-repairs',
      title: 'Repairs with no choice',
      action: 'makePlainRepairs',
      target: 'repair',
    }),
    repair: ask({ id: 'repair', title: 'Damage control', question: repairQuestion, target: 'drift' }),
    drift: act({ id: 'drift', title: 'Drifting', action: 'drift', target: 'blasts' }),
    blasts: act({ id: 'blasts', title: 'Burning wrecks blow up', action: 'blowUpBurning', target: 'tidy' }),
    tidy: act({ id: 'tidy-up', title: 'Reload, launch, warp out', action: 'tidyUp', target: 'strain' }),
    strain: act({ id: 'strain', title: 'Dilithium checks', action: 'checkStrain', target: 'escalate' }),
    escalate: act({ id: 'escalate', title: 'Escalation', action: 'escalate', target: 'goals' }),
    goals: act({ id: 'turn-goals', title: 'Goals fall due', action: 'judgeGoalsAtTurnEnd', target: '#next-turn' }),
  },
);

const turn = phase(
  { id: 'turn', title: 'Turn', always: whenDecided },
  {
    begin: act({ id: 'begin-turn', title: 'New turn', action: 'beginTurn', target: 'arrivals' }),
    arrivals: act({ id: 'arrivals', title: 'Late ships arrive', action: 'bringArrivals', target: 'initiative' }),
    initiative,
    movement,
    attack,
    endPhase,
    next: fork(
      { id: 'next-turn', title: 'Was that the last turn?' },
      whenDecided,
      { guard: 'isLastTurn', target: '#score' },
      { target: 'begin' },
    ),
  },
);

/** acta/sequence */
export const actaMachine = acta.createMachine(
  sequence('acta', {
    setUp,
    turn,
    score: act({ id: 'score', title: 'Count victory points', action: 'scoreGame', target: 'over' }),
    over: end({ id: 'over', title: 'Game over' }),
  }),
);
