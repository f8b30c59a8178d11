import { expect, test } from 'vitest';
import { bearingOf } from '#rules/fc-madness/fire/sighting';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { battle, order } from './harness';

const grab = (game, strength = 1) => order(game, 'blue', { type: 'tractor', other: 'red', strength });
const linked = (setting) => grab(battle(setting)).answer('auction red', { strength: null });

test('fc-madness/tractor-auction: a tie frees the target, both lose their bids, and the negative tractor stays', () => {
  const game = grab(battle({ from: 5, red: { hex: '2011' } }), 2).answer('auction red', { strength: 2 });
  expect(game.refusal('auction blue', { strength: 2 }).rule).toBe('fc-madness/tractor-auction');
  game.answer('auction blue', { strength: null });
  expect(game.open.links).toEqual([]);
  expect(game.blue.energy).toBe(18);
  expect(game.red.energy).toBe(18);
  expect(
    game.refusal('systems blue', { order: { type: 'tractor', ship: 'blue', other: 'red', strength: 2 } }).reason,
  ).toMatch(/negative tractor/);
});

test.each([
  ['2010', 16],
  ['2009', 14],
])('fc-madness/tractor-range: two points on a ship in %s leave %i of 20', (hex, left) => {
  expect(grab(battle({ from: 5, red: { hex } }), 2).blue.energy).toBe(left);
});

test('fc-madness/tractor-movement: cost 1 with 18 energy and cost ½ with 9 move at 12 and 6, dragging each other', () => {
  const game = linked({
    from: 1,
    blue: { speed: 18, hex: '2028' },
    red: { hex: '2027', facing: 'A', speed: 18, design: { moveCost: 0.5 } },
  });
  expect(paceOf(game.open, game.blue)).toBe(12);
  expect(paceOf(game.open, game.red)).toBe(6);
  game.untilImpulse(7);
  expect(game.hexOf('blue')).toBe('2025');
  expect(game.hexOf('red')).toBe('2024');
});

test.each([
  ['the same way: the second move waits an impulse', 'A', true, ['2011', '2010']],
  ['opposite ways: they cancel', 'D', true, ['2012', '2012']],
  ['the same way, with the rule off: two hexes at once', 'A', false, ['2010', '2010']],
])('fc-madness/tractor-smoothing: both pull %s', (_case, facing, tractorSmoothing, hexes) => {
  const game = linked({
    from: 3,
    blue: { speed: 16 },
    red: { hex: '2011', facing, speed: 16 },
    houseRules: { tractorSmoothing },
  });
  expect([4, 5].map((impulse) => game.untilImpulse(impulse).hexOf('blue'))).toEqual(hexes);
});

test('fc-madness/tractor-rotation: the link costs 1 to keep, and the captive shifts no farther away, unturned', () => {
  const game = linked({ from: 32, red: { hex: '2011' } })
    .answer('auction blue', { strength: 1 })
    .answer('auction red', { strength: null });
  expect(game.blue.energy).toBe(36);
  expect(game.refusal('rotate blue', { direction: 0 }).rule).toBe('fc-madness/tractor-rotation');
  game.answer('rotate blue', { direction: 2 });
  expect(game.hexOf('red')).toBe('2112');
  expect(game.red.facing).toBe(3);
  expect(game.hexOf('blue')).toBe('2012');
});

test('fc-madness/tractor-rotation: a holder that is cheaper to move shifts itself', () => {
  const game = linked({ from: 32, blue: { design: { moveCost: 0.5 } }, red: { hex: '2011' } });
  game
    .answer('auction blue', { strength: 1 })
    .answer('auction red', { strength: null })
    .answer('rotate blue', { direction: 1 });
  expect(game.hexOf('blue')).toBe('2112');
  expect(game.hexOf('red')).toBe('2011');
});

test('fc-madness/arcs: a pair towed in one hex keeps its bearings', () => {
  const game = linked({ from: 3, blue: { speed: 16 }, red: { hex: '2012', facing: 'B' } });
  const before = bearingOf(game.blue, game.red);
  game.untilImpulse(4);
  expect(before).toBe(240);
  expect(game.hexOf('blue')).toBe('2011');
  expect(bearingOf(game.blue, game.red)).toBe(240);
});
