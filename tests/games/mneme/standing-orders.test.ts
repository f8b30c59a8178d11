import { expect, test } from 'vitest';
import { flyTo, toggleAction } from '#games/mneme/officer-draft';
import { standingOrders } from '#games/mneme/standing-orders';
import { act, BAY, battle, DODGE, FIRE, fighter, POINT_DEFENSE, salvo, ship } from '../../rules/mneme/harness';

function answerUnder(game, changes = {}) {
  return standingOrders.answer(
    { ...standingOrders.initial, ...changes },
    game.match.viewAt(game.decision.seat),
    game.decision,
  );
}

test('a window asks, reacts by itself or passes, as the standing order says', () => {
  const game = battle().order(FIRE);
  expect(answerUnder(game, { dodge: 'ask' })).toBeUndefined();
  expect(answerUnder(game, { dodge: 'auto' })).toEqual({ reactions: [DODGE] });
  expect(answerUnder(game, { dodge: 'never' })).toEqual({ reactions: [] });
  expect(answerUnder(game, { dodge: 'auto', brokeIn: true })).toBeUndefined();
});

test('unasked, only an assistant gives aid', () => {
  const game = battle({ asksAid: true, blue: { a: ship('0505', { assistants: ['gunners-mate'] }) }, dice: [1, 2] });
  expect(answerUnder(game.order(act('evade'), FIRE))).toEqual({ reactions: [] });
  expect(answerUnder(game.react())).toEqual({ reactions: [{ type: 'aid', role: 'gunners-mate' }] });
});

test('a standing order never trades initiative', () => {
  const game = battle({ blue: { a: fighter('0505', BAY), c: fighter('0505', BAY) }, dice: [5, 6] });
  game.order(salvo(1)).react(POINT_DEFENSE).order(salvo(1));
  expect(answerUnder(game)).toBeUndefined();
  expect(answerUnder(game, { offerTrades: false })).toEqual({ reactions: [] });
  expect(answerUnder(game, { 'point-defense': 'auto' })).toEqual({ reactions: [] });
});

test('what has to make room for an action is named', () => {
  const { open } = battle();
  expect(flyTo(open, [act('evade')], { col: 5, row: 1 }).displaced).toEqual(['Evade']);
  expect(toggleAction(open, [{ ...FIRE, focused: true }], 'gunner', 'prepare-minor').displaced).toEqual([
    'the focus on Direct Attack',
  ]);
});

test('another type of action keeps the target, the hex or the officers that were chosen', () => {
  const { open } = battle({ red: { b: ship('0508'), far: ship('0520') } });
  const to = { col: 4, row: 5 };
  expect(toggleAction(open, [act('lock', { target: 'far' })], 'navcomm', 'jam').actions).toEqual([
    act('jam', { target: 'far' }),
  ]);
  expect(toggleAction(open, [], 'navcomm', 'jam', 'far').actions).toEqual([act('jam', { target: 'far' })]);
  expect(toggleAction(open, [act('maneuver', { to })], 'pilot', 'full-burn').actions).toEqual([
    act('full-burn'),
    act('maneuver', { to }),
  ]);
  expect(toggleAction(open, [act('coordinate', { for: ['engineer'] })], 'captain', 'command').actions).toEqual([
    act('command', { for: ['engineer'] }),
  ]);
});
