import { expect, test } from 'vitest';
import { standingOrders } from '#games/fc-madness/standing-orders';
import { Host } from '#machines/table/host';
import { battle, shots, withPlasma } from '../../rules/fc-madness/harness';

const STRAIGHT_ON = { blue: new Array(16).fill('straight') };

/** Blue closes from range 20 at speed 16. */
function approaching(blue, red, more = {}) {
  const game = battle({ from: 1, blue: { hex: '2028', speed: 16 }, ...more });
  const orders = {
    blue: { ...standingOrders.initial, ...blue },
    red: { ...standingOrders.initial, stopAtRange: 0, ...red },
  };
  const host = new Host(game.match, { standingOrders }, { openHands: false, players: {}, orders, halted: false });
  const runOn = () => {
    for (let input = host.automaticInput(); input; input = host.automaticInput()) host.submit(input);
    return `${game.asked[0]} on impulse ${game.open.impulse}`;
  };
  return { game, host, runOn };
}

test('"stop me at range 8" follows the plotted course until then', () => {
  const { game, runOn } = approaching({ courses: STRAIGHT_ON, stopAtRange: 8 });
  expect(runOn()).toBe('call blue on impulse 24');
  expect(game.hexOf('blue')).toBe('2016');
});

test('a player is asked to move once the course runs out, or is no longer legal', () => {
  expect(approaching({ courses: { blue: ['straight', 'slip-left'] } }).runOn()).toBe('move blue on impulse 6');
  expect(approaching({ courses: { blue: ['straight', 'turn-left'] } }).runOn()).toBe('move blue on impulse 4');
});

test.each([
  [true, 'fire red on impulse 10'],
  [false, 'call blue on impulse 24'],
])('with "stop me if the enemy fires" %s, the next stop is %s', (stopIfEnemyActs, stop) => {
  const { game, host, runOn } = approaching(
    { courses: STRAIGHT_ON },
    { stopIfEnemyActs },
    { dice: stopIfEnemyActs ? [] : [6] },
  );
  expect(runOn()).toBe('call blue on impulse 10');
  const intent = { clock: 10, shots: shots('blue', '1', 'red'), launches: [] };
  const watch = { turn: 1, range: 8, closest: null, offered: [] };
  host.submit(host.match.submission('blue', { act: true }), { ...host.ordersOf('blue'), intent, watch });
  expect(runOn()).toBe(stop);
  expect(game.events('fireDeclared')).toHaveLength(1);
});

test('fc-madness/plasma: a player is asked on the last of the 8 impulses that a wrecked launcher keeps its torpedo', () => {
  const blue = { design: withPlasma('plasma-s'), weapons: { P: { arming: 3 } } };
  const { game, runOn } = approaching({ stopAtRange: 0 }, {}, { from: 5, blue });
  game.match.submit({ type: 'edit', edit: { type: 'set', piece: 'blue', figure: 'weapon P', value: 0 } });
  expect(runOn()).toBe('call blue on impulse 13');
});

test('a break-in stops the game at that player’s next chance to act', () => {
  const { host, runOn } = approaching({ courses: STRAIGHT_ON, stopAtRange: 8 });
  host.breakIn('blue');
  expect(runOn()).toBe('call blue on impulse 1');
});

test('fc-madness/tactical-maneuver: a break-in stops for a ship that could make one, and then for the call', () => {
  const { host, runOn } = approaching({ courses: STRAIGHT_ON, stopAtRange: 8 });
  host.breakIn('red');
  expect(runOn()).toBe('pivot red on impulse 1');
  host.submit(host.match.submission('red', {}));
  expect(runOn()).toBe('call red on impulse 1');
});

test('fc-madness/card-acceleration: a break-in stops for a ship with any card and no move of its own', () => {
  const { host, runOn } = approaching({}, {}, { blue: { hex: '2028', speed: 16, cards: ['helm'] } });
  host.breakIn('blue');
  expect(runOn()).toBe('accelerate blue on impulse 1');
});

test('fc-madness/referee: a fleet’s order does not answer a plot that an edit has reopened', () => {
  const game = battle({ blue: [{}, { id: 'second', hex: '0505' }] }).until('plot blue');
  const orders = { blue: { ...standingOrders.initial, fleetPlot: { turn: 1, speed: 5, modes: {} } } };
  const host = new Host(game.match, { standingOrders }, { openHands: false, players: {}, orders, halted: false });
  for (let input = host.automaticInput(); input; input = host.automaticInput()) host.submit(input);
  expect(game.asked).toEqual(['plot red']);
  game.match.submit({ type: 'edit', edit: { type: 'set', piece: 'blue', figure: 'energy', value: 9 } });
  expect(game.asked).toEqual(['plot blue', 'plot red']);
  expect(host.automaticInput()).toBeUndefined();
});
