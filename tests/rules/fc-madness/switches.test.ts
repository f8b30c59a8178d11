import { expect, test } from 'vitest';
import { Match } from '#engine/match';
import { isHidden } from '#rules/fc-madness/activity/cloak';
import { battle, order, shots, withPlasma } from './harness';

/** Goes on from the same step, with changes to the open state. */
function amend(game, changes) {
  const { ruleset, setup, position } = game.match;
  const start = { ...position, game: { ...position.game, open: { ...game.open, ...changes } } };
  game.match = new Match(ruleset, { ...setup, start });
  return game;
}

const switched = (game, houseRules) => amend(game, { houseRules: { ...game.open.houseRules, ...houseRules } });

test('fc-madness/referee: a torpedo sealed as a bolt seeks once plasma modes are off', () => {
  const game = battle({
    from: 1,
    blue: { design: withPlasma('plasma-s'), weapons: { P: { arming: 3, mode: 'bolt' } } },
  });
  switched(game, { plasmaModes: false })
    .call()
    .answer('launch blue', { launches: shots('blue', 'P', 'red') });
  expect(game.seekers.map(({ payload }) => payload.type)).toEqual(['plasma-s']);
});

test('fc-madness/referee: plots are asked for again once cards are off, with a card in them or not', () => {
  const game = battle({ blue: { cards: ['drain-weapons'] } });
  game.answer('plot blue', { speed: 9, cards: [{ use: 'drain-capacitor', ship: 'blue' }] });
  switched(game, { cards: false }).answer('plot red', { speed: 0 });
  expect(game.asked).toEqual(['plot blue', 'plot red']);
  game.answer('plot blue', { speed: 8 }).answer('plot red', { speed: 0 });
  expect(game.blue.speed).toBe(8);
  expect(game.events('cardPlayed')).toEqual([]);
});

test('fc-madness/referee: erratic maneuvers can be ended, and not renewed, once they are off', () => {
  const game = switched(order(battle({ from: 1 }), 'blue', { type: 'erratic', on: true }), { erratic: false });
  game.untilImpulse(9).call();
  expect(game.refusal('systems blue', { order: { type: 'erratic', ship: 'blue', on: false } })).toBeUndefined();
  expect(game.refusal('plot blue', { speed: 0, erratic: true }).reason).toBe('That house rule is off.');
});

test('fc-madness/referee: a hidden ship stays hidden when the cloak changes', () => {
  const game = order(battle({ from: 1, blue: { design: { cloak: 6 } } }), 'blue', { type: 'cloak', on: true });
  switched(game.untilImpulse(6), { fcCloak: true });
  expect(isHidden(game.open, game.blue)).toBe(true);
});

test('fc-madness/referee: a late seat is asked nothing until it has a ship, and then takes its decisions', () => {
  const game = battle({ from: 2, blue: { speed: 16 } }).until('move blue');
  amend(game, { seats: [...game.open.seats, { id: 'late', name: 'Late', side: 'blue' }] });
  expect(game.asked).toEqual(['move blue']);
  game.match.submit({ type: 'edit', edit: { type: 'hand-over', piece: 'blue', seat: 'late' } });
  expect(game.asked).toEqual(['move late']);
});
