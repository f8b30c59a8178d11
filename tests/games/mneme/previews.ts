import { chanceOfAction, chanceOfLast, meanStoppedByLast, oddsOfAttack } from '#games/mneme/odds';
import { deedOf } from '#rules/mneme/actions/action';
import { actionTask } from '#rules/mneme/actions/pending';
import { rollAction, takeNextAction } from '#rules/mneme/actions/taking';
import { attackFor } from '#rules/mneme/advice/gunnery';
import { strike } from '#rules/mneme/combat/attack';
import { beginSalvoAttack } from '#rules/mneme/combat/salvos';
import { withReaction } from '#rules/mneme/reactions/declaring';
import { applyReactions, rollReactions } from '#rules/mneme/reactions/window';
import { chanceOf } from '#rules/mneme/tasks';
import { sum } from '#support/lists';
import { act, BAY, battle, DODGE, FIRE, OPPOSE, POINT_DEFENSE, SAND, salvo, ship } from '../../rules/mneme/harness';

const eventsOf = (recorder, type) =>
  recorder.close().happenings.flatMap(({ event }) => (event?.type === type ? [event] : []));
const lastEffect = (tx) => eventsOf(tx, 'rolled').at(-1).outcome.effect;
const outcomeOfAttack = (tx) => {
  const hits = eventsOf(tx, 'attackHit');
  return { chance: hits.length > 0, damage: sum(hits.map(({ points }) => points)) };
};

function take(tx, action) {
  tx.note(({ turn }) => void turn.queue.push(action));
  takeNextAction(tx);
}

/** A gunner's order, as the orders panel shows it. */
function ordering(fleets, action) {
  const { game } = battle(fleets).match.position;
  return {
    game,
    shown: oddsOfAttack(game.open, attackFor(game.open, game.open.ships.a, action)),
    resolve(tx) {
      take(tx, action);
      if (action.type === 'missiles') beginSalvoAttack(tx);
      strike(tx);
      return outcomeOfAttack(tx);
    },
  };
}

/** The open window, with each `[ship, reaction]` declared. `finish` follows the reactions' rolls. */
function reacting(game, declarations, shownFor, finish) {
  const open = declarations.reduce((soFar, [id, reaction]) => withReaction(soFar, id, reaction), game.open);
  return {
    game: { ...game, open },
    shown: shownFor(open),
    resolve(tx) {
      rollReactions(tx);
      return finish(tx);
    },
  };
}

const ownChance = (open) => ({ chance: chanceOfLast(open) });
const ownRoll = (tx) => ({ chance: lastEffect(tx) > 0 });
const AID = { type: 'aid', role: 'captain' };
const LOCK = act('lock', { target: 'b' });
const PULSE = { mounts: [{ weapon: 'pulse-laser' }] };
const FIRE_PULSE = { ...FIRE, gun: 'pulse-laser' };
const SANDED = { mounts: [{ weapon: 'beam-laser', sandcasters: 1 }], sand: 5 };
const underSalvo = (target) =>
  battle({ blue: { a: ship('0505', BAY) }, red: { b: ship('0508', target) } }).order(salvo(3)).match.position.game;
const after = (action) => battle({ asksAid: true }).order(action).match.position.game;

export const previews = {
  'mneme/direct-attack: armour that stops a poor roll': () =>
    ordering({ blue: { a: ship('0505', PULSE) }, red: { b: ship('0506', { armour: 6 }) } }, FIRE_PULSE),
  'mneme/mac: several barrels, focused': () =>
    ordering(
      { blue: { a: ship('0505', { mounts: [{ weapon: 'beam-laser', barrels: 3, count: 2 }] }) } },
      { ...FIRE, focused: true },
    ),
  'mneme/missiles: a ram doubles the dice': () =>
    ordering({ blue: { a: ship('0505', BAY) }, red: { b: ship('0508', { armour: 2 }) } }, salvo(2, { ram: 1 })),
  'mneme/captain-actions: an inspired pilot has a second try': () => {
    const game = structuredClone(after(FIRE));
    game.open.ships.b.crew.find(({ role }) => role === 'pilot').isInspired = true;
    return reacting(game, [['b', DODGE]], ownChance, ownRoll);
  },
  'mneme/unopposed: a lock': () => {
    const { game } = battle().match.position;
    return {
      game,
      shown: { chance: chanceOf(actionTask(deedOf(game.open, 'a', LOCK))) },
      resolve(tx) {
        take(tx, LOCK);
        rollAction(tx);
        return { chance: tx.open.ships.a.lock !== null };
      },
    };
  },
  'mneme/oppose: a lock that is aided and opposed': () =>
    reacting(
      after(LOCK),
      [
        ['a', AID],
        ['b', OPPOSE],
      ],
      (open) => ({ chance: chanceOfAction(open) }),
      (tx) => {
        rollAction(tx);
        return { chance: tx.open.ships.a.lock !== null };
      },
    ),
  'mneme/aid: its own roll': () => reacting(after(FIRE), [['a', AID]], ownChance, ownRoll),
  'mneme/aid: an aided attack that is not answered': () =>
    reacting(
      after(FIRE),
      [['a', AID]],
      (open) => oddsOfAttack(open, open.attack),
      (tx) => {
        strike(tx);
        return outcomeOfAttack(tx);
      },
    ),
  'mneme/dodge: against an aided attack': () =>
    reacting(
      after(FIRE),
      [
        ['a', AID],
        ['b', DODGE],
      ],
      ownChance,
      ownRoll,
    ),
  'mneme/point-defense: with a helper': () =>
    reacting(
      underSalvo({}),
      [['b', { ...POINT_DEFENSE, helper: 'captain' }]],
      (open) => ({ ...ownChance(open), stopped: meanStoppedByLast(open) }),
      (tx) => {
        applyReactions(tx);
        return { ...ownRoll(tx), stopped: sum(eventsOf(tx, 'missilesStopped').map(({ count }) => count)) };
      },
    ),
  'mneme/cast-sand: after point defense has used up a bonus': () => {
    const game = structuredClone(underSalvo(SANDED));
    const gunner = game.open.ships.b.crew.find(({ role }) => role === 'gunner');
    gunner.reactions.push('granted');
    gunner.bonuses.push({ label: 'coordinated', value: 2, rule: 'mneme/captain-actions', on: 'next-roll' });
    return reacting(
      game,
      [
        ['b', POINT_DEFENSE],
        ['b', SAND],
      ],
      ownChance,
      ownRoll,
    );
  },
};
