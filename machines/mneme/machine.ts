import { failedRepairQuestion } from '#rules/mneme/questions/failed-repair';
import { ordersQuestion } from '#rules/mneme/questions/orders';
import { act, ask, end, fork, mneme, phase, sequence } from './setup';
import { reactionWindow } from './windows';

const whenDecided = { guard: 'isDecided', target: '#score' } as const;

/** What follows an engineer's failed roll, wherever it was made. */
const failedRepair = (id: string, target: string) => ({
  force: ask({ id: `force-${id}`, title: 'Force a failed repair', question: failedRepairQuestion, target: 'leave' }),
  leave: act({ id: `leave-${id}`, title: 'Leave the rest', action: 'dropBotches', target }),
});

const task = phase(
  { id: 'task', title: 'An action’s roll' },
  {
    window: reactionWindow('task', 'Aid or oppose', '#roll-action'),
    roll: act({ id: 'roll-action', title: 'Roll 2D6', action: 'rollAction', target: 'force' }),
    ...failedRepair('action', '#what-next'),
  },
);

const directAttack = phase(
  { id: 'direct-attack', title: 'Direct attack' },
  {
    window: reactionWindow('beam', 'Sand or dodge', '#beam-strike'),
    strike: act({ id: 'beam-strike', title: 'Hit and damage', action: 'strike', target: '#what-next' }),
  },
);

const salvoAttack = phase(
  { id: 'salvo-attack', title: 'Salvo' },
  {
    arrive: act({ id: 'salvo-arrives', title: 'It closes in', action: 'beginSalvoAttack', target: 'intercept' }),
    intercept: reactionWindow('intercept', 'Intercept', '#impact-window'),
    impact: reactionWindow('impact', 'Dodge', '#salvo-strike'),
    strike: act({ id: 'salvo-strike', title: 'Hit and damage', action: 'strike', target: '#what-next' }),
  },
);

const shipTurn = phase(
  { id: 'ship-turn', title: 'A ship’s turn' },
  {
    begin: act({ id: 'begin-turn', title: 'Preparations lapse', action: 'beginTurn', target: 'whatNext' }),
    whatNext: fork(
      { id: 'what-next', title: 'What next?' },
      whenDecided,
      { guard: 'hasAttack', target: 'directAttack' },
      { guard: 'hasActionToRoll', target: 'task' },
      { guard: 'hasSalvoArriving', target: 'salvoAttack' },
      { guard: 'hasActionQueued', target: 'take' },
      { guard: 'awaitsOrders', target: 'orders' },
      { target: 'end' },
    ),
    orders: ask({ id: 'orders', title: 'Crew orders', question: ordersQuestion, target: 'whatNext' }),
    take: act({ id: 'take-action', title: 'The next officer acts', action: 'takeNextAction', target: 'whatNext' }),
    task,
    directAttack,
    salvoAttack,
    end: act({ id: 'end-turn', title: 'An idle pilot drifts', action: 'endTurn', target: 'goals' }),
    goals: act({ id: 'turn-goals', title: 'Any goal met?', action: 'judgeGoals', target: '#next-ship' }),
  },
);

/** mneme/round-end */
const roundEnd = phase(
  { id: 'round-end', title: 'End of the round' },
  {
    land: act({ id: 'land-hits', title: 'Damage lands', action: 'landHits', target: 'damageControl' }),
    damageControl: reactionWindow('damage', 'Damage control', '#force-reaction'),
    ...failedRepair('reaction', 'worsen'),
    worsen: act({ id: 'worsen', title: 'Leaks and breaking up', action: 'worsenDamage', target: 'losses' }),
    losses: act({ id: 'losses', title: 'Ships are lost or jump', action: 'removeLosses', target: 'boarding' }),
    boarding: act({ id: 'boarding', title: 'Boarders fight', action: 'fightBoardings', target: 'drift' }),
    drift: act({ id: 'drift-ships', title: 'Ballistic ships drift', action: 'driftShips', target: 'salvos' }),
    salvos: act({ id: 'drift-salvos', title: 'Salvos drift or burn out', action: 'driftSalvos', target: 'goals' }),
    goals: act({ id: 'round-goals', title: 'Goals fall due', action: 'judgeGoalsAtTurnEnd', target: 'goOn' }),
    goOn: fork(
      { id: 'go-on', title: 'Is the battle over?' },
      whenDecided,
      { guard: 'isLastRound', target: '#score' },
      { target: 'morale' },
    ),
    morale: act({ id: 'roll-morale', title: 'Morale', action: 'rollMorale', target: 'rally' }),
    rally: reactionWindow('morale', 'Manage morale', '#close-round'),
    close: act({ id: 'close-round', title: 'The round is over', action: 'closeWindow', target: '#arrivals' }),
  },
);

const round = phase(
  { id: 'round', title: 'Round', always: whenDecided },
  {
    arrivals: act({ id: 'arrivals', title: 'Late ships arrive', action: 'bringArrivals', target: 'spirits' }),
    spirits: act({
      id: 'starting-morale',
      title: 'Starting morale, if random',
      action: 'rollStartingMorale',
      target: 'initiative',
    }),
    initiative: act({
      id: 'initiative',
      title: 'New ships roll initiative',
      action: 'rollInitiative',
      target: 'begin',
    }),
    begin: act({ id: 'begin-round', title: 'Reactions refresh', action: 'beginRound', target: 'nextShip' }),
    nextShip: fork(
      { id: 'next-ship', title: 'Has every ship acted?' },
      { guard: 'isOver', target: '#score' },
      { guard: 'hasShipToAct', target: 'shipTurn' },
      { target: 'roundEnd' },
    ),
    shipTurn,
    roundEnd,
  },
);

export const mnemeMachine = mneme.createMachine(
  sequence('mneme', {
    round,
    score: act({ id: 'score', title: 'Victory', action: 'scoreGame', target: 'over' }),
    over: end({ id: 'over', title: 'Game over' }),
  }),
);
