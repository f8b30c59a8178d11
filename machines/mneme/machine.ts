import { sequenceOfPlay } from '#engine/sequence-of-play';
import { rollAction, takeNextAction } from '#rules/mneme/actions/taking';
import { strike } from '#rules/mneme/combat/attack';
import { beginSalvoAttack, driftSalvos } from '#rules/mneme/combat/salvos';
import { landHits, worsenDamage } from '#rules/mneme/damage/hits';
import { removeLosses } from '#rules/mneme/damage/losses';
import { driftShips } from '#rules/mneme/helm';
import { rollInitiative } from '#rules/mneme/initiative';
import { rollMorale } from '#rules/mneme/morale';
import { dropBotches, failedRepairQuestion, isAnyBotched } from '#rules/mneme/questions/failed-repair';
import { awaitsOrders, ordersQuestion } from '#rules/mneme/questions/orders';
import { closeWindow } from '#rules/mneme/reactions/window';
import { beginRound, beginTurn, endTurn, isLastRound, nextToAct } from '#rules/mneme/round';
import type { Mneme } from '#rules/mneme/types';
import { isDecided, scoreGame } from '#rules/mneme/victory';
import { reactionWindow } from './windows';

const { ask, act, fork, phase, end, chart } = sequenceOfPlay<Mneme>();

const whenDecided = { when: isDecided, to: '#score' };

/** What follows an engineer's failed roll, wherever it was made. */
const failedRepair = (id: string, next: string) => ({
  force: ask({ id: `force-${id}`, title: 'Force a failed repair', question: failedRepairQuestion, next: 'leave' }),
  leave: act({ id: `leave-${id}`, title: 'Leave the rest', onlyIf: isAnyBotched, rule: dropBotches, next }),
});

const task = phase(
  { id: 'task', title: 'An action’s roll' },
  {
    window: reactionWindow('task', 'Aid or oppose', '#roll-action'),
    roll: act({ id: 'roll-action', title: 'Roll 2D6', rule: rollAction, next: 'force' }),
    ...failedRepair('action', '#what-next'),
  },
);

const directAttack = phase(
  { id: 'direct-attack', title: 'Direct attack' },
  {
    window: reactionWindow('beam', 'Sand or dodge', '#beam-strike'),
    strike: act({ id: 'beam-strike', title: 'Hit and damage', rule: strike, next: '#what-next' }),
  },
);

const salvoAttack = phase(
  { id: 'salvo-attack', title: 'Salvo' },
  {
    arrive: act({ id: 'salvo-arrives', title: 'It closes in', rule: beginSalvoAttack, next: 'intercept' }),
    intercept: reactionWindow('intercept', 'Intercept', '#impact-window'),
    impact: reactionWindow('impact', 'Dodge', '#salvo-strike'),
    strike: act({ id: 'salvo-strike', title: 'Hit and damage', rule: strike, next: '#what-next' }),
  },
);

const shipTurn = phase(
  { id: 'ship-turn', title: 'A ship’s turn' },
  {
    begin: act({ id: 'begin-turn', title: 'Preparations lapse', rule: beginTurn, next: 'whatNext' }),
    whatNext: fork({
      id: 'what-next',
      title: 'What next?',
      branches: [
        whenDecided,
        { when: ({ attack }) => attack !== null, to: 'directAttack' },
        { when: ({ turn }) => Boolean(turn?.action), to: 'task' },
        { when: ({ turn }) => Boolean(turn?.arrivals.length), to: 'salvoAttack' },
        { when: ({ turn }) => Boolean(turn?.queue.length), to: 'take' },
        { when: awaitsOrders, to: 'orders' },
      ],
      otherwise: 'end',
    }),
    orders: ask({ id: 'orders', title: 'Crew orders', question: ordersQuestion, next: 'whatNext' }),
    take: act({ id: 'take-action', title: 'The next officer acts', rule: takeNextAction, next: 'whatNext' }),
    task,
    directAttack,
    salvoAttack,
    end: act({ id: 'end-turn', title: 'An idle pilot drifts', rule: endTurn, next: '#next-ship' }),
  },
);

/** mneme/round-end */
const roundEnd = phase(
  { id: 'round-end', title: 'End of the round' },
  {
    land: act({
      id: 'land-hits',
      title: 'Damage lands',
      onlyIf: ({ hits }) => hits.length > 0,
      rule: landHits,
      next: 'damageControl',
    }),
    damageControl: reactionWindow('damage', 'Damage control', '#force-reaction'),
    ...failedRepair('reaction', 'worsen'),
    worsen: act({ id: 'worsen', title: 'Leaks and breaking up', rule: worsenDamage, next: 'losses' }),
    losses: act({ id: 'losses', title: 'Ships are lost or jump', rule: removeLosses, next: 'drift' }),
    drift: act({ id: 'drift-ships', title: 'Ballistic ships drift', rule: driftShips, next: 'salvos' }),
    salvos: act({
      id: 'drift-salvos',
      title: 'Salvos drift or burn out',
      onlyIf: ({ salvos }) => salvos.length > 0,
      rule: driftSalvos,
      next: 'goOn',
    }),
    goOn: fork({
      id: 'go-on',
      title: 'Is the battle over?',
      branches: [whenDecided, { when: isLastRound, to: '#score' }],
      otherwise: 'morale',
    }),
    morale: act({ id: 'roll-morale', title: 'Morale', rule: rollMorale, next: 'rally' }),
    rally: reactionWindow('morale', 'Manage morale', '#close-round'),
    close: act({ id: 'close-round', title: 'The round is over', rule: closeWindow, next: '#initiative' }),
  },
);

const round = phase(
  { id: 'round', title: 'Round', exit: whenDecided },
  {
    initiative: act({ id: 'initiative', title: 'New ships roll initiative', rule: rollInitiative, next: 'begin' }),
    begin: act({ id: 'begin-round', title: 'Reactions refresh', rule: beginRound, next: 'nextShip' }),
    nextShip: fork({
      id: 'next-ship',
      title: 'Has every ship acted?',
      branches: [{ when: (battle) => nextToAct(battle) !== undefined, to: 'shipTurn' }],
      otherwise: 'roundEnd',
    }),
    shipTurn,
    roundEnd,
  },
);

export const mnemeMachine = chart('mneme', {
  round,
  score: act({ id: 'score', title: 'Victory', rule: scoreGame, next: 'over' }),
  over: end({ id: 'over', title: 'Game over' }),
});
