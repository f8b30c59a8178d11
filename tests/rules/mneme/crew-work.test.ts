import { expect, test } from 'vitest';
import { thrustOf } from '#rules/mneme/damage/systems';
import { act, at, attackDm, BAY, battle, DODGE, FIRE, fighter, POINT_DEFENSE, salvo, ship } from './harness';

const ones = (count) => Array(count).fill(1);
const thrust = (game) => thrustOf(game.open, game.ship('a'));
const OPPOSE = { type: 'oppose', role: 'pilot' };

test('mneme/captain-actions: an inspired officer rolls one failure again', () => {
  const game = battle({ dice: [4, 4, 1, 2, 2, 2, 1, 2, 1, 3, 3] }).order(
    act('inspire', { for: ['pilot'] }),
    act('evade'),
  );
  game.order({ ...FIRE, target: 'a' }).react(DODGE);
  expect(game.rolls.map(({ total }) => total)).toEqual([9, 4, 5, 4]);
});

test('mneme/captain-actions: Coordinate’s points lapse with the round', () => {
  const game = battle({ dice: [5, 5] })
    .order()
    .order(act('coordinate', { for: ['pilot'] }));
  expect(game.events('acted').at(-2).action.type).toBe('coordinate');
  expect(game.station('b', 'pilot').bonuses).toEqual([]);
});

test('mneme/engineer-actions: Optimize gives half its Effect, and not to the captain', () => {
  const game = battle({ dice: [5, 6] });
  expect(game.refusesOrder(act('optimize', { for: ['captain'] }))).toBe('mneme/engineer-actions');
  expect(attackDm(game.order(act('optimize', { for: ['gunner'] }), FIRE))).toBe(1 + 2);
});

test('mneme/red-line: +1 on Thrust 3 is 40% of a 20-ton drive in spares, and lasts 6 rounds and the Effect', () => {
  const game = battle({ dice: [4, 4] });
  expect(game.refusesOrder(act('red-line', { gain: 4 }))).toBe('mneme/red-line');
  expect(game.order(act('red-line'), act('maneuver', at(5, 9))).ship('a')).toMatchObject({
    hex: { row: 9 },
    spares: 32,
  });
  while (game.open.round < 7) game.idle();
  expect(thrust(game)).toBe(4);
  expect(thrust(game.idle())).toBe(3);
});

test('mneme/red-line: a spare for each turret doubles its dice', () => {
  const blue = { a: ship('0505', { mounts: [{ weapon: 'beam-laser', count: 2, tons: 4 }] }) };
  const game = battle({ blue, dice: [4, 4, 2, 3, 4, 5] })
    .order(act('red-line', { gun: 'beam-laser' }), FIRE)
    .react();
  expect(game.ship('a').spares).toBe(38);
  expect(game.damageDealt).toEqual([4 + 5 + 1 + 1]);
});

test('mneme/referee: an action whose spares are taken away before its roll is dropped', () => {
  const game = battle({ asksAid: true }).order(act('red-line'));
  game.edit({ type: 'set', piece: 'a', field: 'Spares', value: 0 }).react();
  expect(game.ship('a')).toMatchObject({ spares: 0, redLines: [] });
});

test('mneme/work-around: a damaged drive is as sound until the next round ends, for its tons in spares', () => {
  const game = battle({ blue: { a: ship('0505', { damage: { drive: 10 } }) }, dice: [4, 4] });
  expect(game.refusesOrder(act('work-around', { system: 'plant' }))).toBe('mneme/work-around');
  expect(game.order(act('work-around', { system: 'drive' })).ship('a').spares).toBe(20);
  expect([thrust(game), thrust(game.idle()), thrust(game.idle())]).toEqual([3, 3, 2]);
});

test('mneme/pilot-actions: an attack run gives half its Effect, against one target', () => {
  const firing = (target) =>
    battle({ red: { b: ship('0508'), c: ship('0509') }, dice: [5, 6] })
      .order(act('attack-run', { target }), FIRE)
      .react();
  expect([attackDm(firing('b')), attackDm(firing('c'))]).toEqual([1 + 2, 1]);
});

test('mneme/pilot-actions: an attack run does not help missiles launched in an earlier round', () => {
  const game = battle({ blue: { a: ship('0501', BAY) }, red: { b: ship('0520') }, dice: [5, 6] });
  expect(
    attackDm(
      game
        .order(salvo(1))
        .order()
        .order(act('attack-run', { target: 'b' }), act('missiles'))
        .react(),
    ),
  ).toBe(1);
});

test('mneme/pilot-actions: a ram is slowed by speed and bulk, and deals 1D6 for each 10 tons of the rammer', () => {
  const game = battle({
    blue: { a: ship('0506') },
    red: { b: fighter('0508', { armour: 4 }) },
    dice: [5, 6, ...ones(42)],
  });
  game.order(act('maneuver', at(5, 8)), act('ram', { target: 'b' })).react(OPPOSE);
  expect(game.rolls).toEqual([{ total: 11 + 1 - 2 - 1, targetNumber: 9, effect: 1 }]);
  expect(game.open.hits).toMatchObject([
    { target: 'b', points: 40 - 4 },
    { target: 'a', points: 2 },
  ]);
});

test('mneme/venting: a ballistic pilot may evade for a tenth of the tonnage in fuel, but not maneuver', () => {
  const drifting = (fuelTons, dice) =>
    battle({ blue: { a: ship('0505', { fuelTons }) }, dice }).edit({
      type: 'set',
      piece: 'a',
      field: 'Ballistic',
      value: 1,
    });
  expect(drifting(39).refusesOrder(act('vent'))).toBe('mneme/venting');
  const game = drifting(80, [4, 4]);
  expect(game.refusesOrder(act('vent'), act('maneuver', at(5, 6)))).toBe('mneme/go-ballistic');
  expect(game.order(act('vent'), act('evade')).ship('a')).toMatchObject({ fuel: 50, isBallistic: true });
});

test.each([
  ['0513', 1],
  ['0514', 0],
])('mneme/missiles: 13 thrust from 0501 at %s makes %i attacks', (hex, attacks) => {
  const game = battle({ blue: { a: ship('0501', BAY) }, red: { b: ship(hex) } }).order(salvo(1));
  expect(game.events('attackDeclared')).toHaveLength(attacks);
});

test('mneme/missiles: each point of spare thrust in a ram is -2, and multiplies the dice', () => {
  const game = battle({ blue: { a: ship('0501', BAY) }, red: { b: ship('0511') }, dice: [4, 5, 2, 3, 4] });
  expect(
    game
      .order(salvo(1, { ram: 5 }))
      .react()
      .react().rolls,
  ).toEqual([{ total: 9 + 1 - 4, targetNumber: 6, effect: 1 }]);
  expect(game.damageDealt).toEqual([2 + 3 + 4 + 1]);
});

test('mneme/several-defences: the worse of two failures is the extra damage', () => {
  const game = battle({ blue: { a: ship('0505', BAY) }, dice: [1, 2, 3, 4, 2] });
  expect(game.order(salvo(1)).react(POINT_DEFENSE).react(DODGE).damageDealt).toEqual([2 + 5]);
});

test('mneme/group-attack, mneme/groups: the Effect is the ships hit, each for bare dice, and each may dodge', () => {
  const blue = { a: ship('0505', { mounts: [{ weapon: 'beam-laser', count: 2, barrels: 3 }] }) };
  const red = { b: ship('0508'), c: ship('0509'), d: ship('0508'), e: ship('0508'), far: ship('0511') };
  const game = battle({ blue, red, dice: [3, 4, 5, 6, 5, 4] });
  expect(game.refusesOrder(act('group-attack', { target: 'far', gun: 'beam-laser' }))).toBe('mneme/groups');
  game
    .order(act('group-attack', { target: 'b', gun: 'beam-laser' }))
    .react()
    .react()
    .react(DODGE)
    .react();
  expect(game.rolls[0]).toEqual({ total: 7 + 1 + 1, targetNumber: 6, effect: 3 });
  expect(game.open.hits).toMatchObject([
    { target: 'b', points: 5 },
    { target: 'd', points: 4 },
  ]);
});

const boarding = (dice) =>
  battle({ red: { b: ship('0505') }, dice: [5, 5, ...dice] })
    .order(act('dock', { target: 'b' }))
    .react(OPPOSE)
    .order();

test('mneme/boarding, mneme/boarding-parties: three cycles a round, each costing the loser 5% and 5% an Effect', () => {
  const game = boarding([3, 4, 6, 6, 3, 4]);
  // 400 tons is 2 harder to dock. In the third cycle 90 to 55 is 1.5 to 1.
  expect(game.rolls[0].targetNumber).toBe(8 + 2 + 1);
  expect(game.events('boardingFought')).toMatchObject([
    { loser: 'boarders', percent: 10 },
    { loser: 'defenders', percent: 45 },
    { loser: 'defenders', percent: 10 },
  ]);
  expect(game.ship('b').boarding).toEqual({ from: 'a', boarders: 90, defenders: 45 });
});

test('mneme/boarding: a ship with no defenders left is captured', () => {
  const game = boarding([6, 6, 6, 6]);
  expect(game.ship('b').status).toBe('captured');
  expect(game.open.result.winner).toBe('blue');
});
