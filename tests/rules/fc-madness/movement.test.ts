import { expect, test } from 'vitest';
import { IMPULSES, impulsesAt } from '#rules/fc-madness/impulse-chart';
import { turnMode } from '#rules/fc-madness/movement/maneuvers';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import { battle, shots } from './harness';

const move = (maneuver) => ({ maneuver });
const FAR = { hex: '0505' };

test('fc-madness/impulse-chart: speed 20', () => {
  expect(impulsesAt(20)).toEqual([2, 4, 5, 7, 8, 10, 12, 13, 15, 16, 18, 20, 21, 23, 24, 26, 28, 29, 31, 32]);
});

test('fc-madness/impulse-chart: every speed moves that often, always on 32, and only speed 32 on 1', () => {
  expect(impulsesAt(0)).toEqual([]);
  for (const speed of IMPULSES) {
    expect(impulsesAt(speed)).toHaveLength(speed);
    expect(impulsesAt(speed).at(-1)).toBe(32);
    expect(impulsesAt(speed).includes(1)).toBe(speed === 32);
  }
});

test('fc-madness/sequence: a turn has 32 impulses, between the plot and the end of the turn', () => {
  const game = battle({ red: FAR }).answer('plot blue', { speed: 8 });
  game.playUntil(() => game.open.turn === 2);
  expect(game.events('impulseBegan').map(({ impulse }) => impulse)).toEqual(IMPULSES);
  expect(game.hexOf('blue')).toBe('2004');
});

test('fc-madness/sequence: in an impulse, movement, defensive fire, the call, fire, then launches', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2010', facing: 'D' }];
  const game = battle({ from: 2, blue: { speed: 16 }, drones, dice: [1, 6] });
  game.fire('blue', shots('blue', '7', 'red')).answer('launch blue', { launches: shots('blue', 'R', 'red') });
  const order = ['moved', 'addFired', 'activityCalled', 'shotResolved', 'launched'];
  const happened = game.match.seenEvents([]).map(({ event }) => event.type);
  expect([...new Set(happened.filter((type) => order.includes(type)))]).toEqual(order);
});

test.each([
  ['AA', 8, 1],
  ['AA', 9, 2],
  ['B', 21, 4],
  ['B', 22, 5],
  ['D', 1, 0],
  ['D', 2, 1],
  ['D', 17, 4],
  ['D', 18, 5],
  ['F', 30, 8],
])('fc-madness/turn-mode: category %s at speed %i is %i', (category, speed, mode) => {
  expect(turnMode(SHIPPED_TABLES, category, speed)).toBe(mode);
});

test('fc-madness/turn-mode: the hex entered on turning is the first of the new count', () => {
  const game = battle({ from: 1, blue: { speed: 12, straight: 3 }, red: FAR }).answer('move blue', move('turn-right'));
  expect(game.hexOf('blue')).toBe('2112');
  expect(game.blue.facing).toBe(1);
  expect(game.refusal('move blue', move('turn-right'))).toEqual({
    rule: 'fc-madness/turn-mode',
    reason: 'It needs 2 more hexes straight ahead before it can turn.',
  });
  game.answer('move blue', move('straight')).answer('move blue', move('slip-left'));
  expect(game.refusal('move blue', move('turn-right'))).toBeUndefined();
});

test('fc-madness/turn-mode: the count carries across the turn break', () => {
  const game = battle({ from: 32, blue: { speed: 8, straight: 1 }, red: FAR }).answer('plot blue', { speed: 8 });
  expect(game.refusal('move blue', move('turn-left'))).toBeUndefined();
});

test('fc-madness/sideslip: forward-left without turning, and never twice running', () => {
  const game = battle({ from: 1, blue: { speed: 16 }, red: FAR }).answer('move blue', move('slip-left'));
  expect(game.hexOf('blue')).toBe('1912');
  expect(game.blue.facing).toBe(0);
  expect(game.refusal('move blue', move('slip-right')).rule).toBe('fc-madness/sideslip');
  expect(game.answer('move blue', move('straight')).refusal('move blue', move('slip-right'))).toBeUndefined();
});

test.each([
  ['the slower ship', { speed: 17 }, { speed: 16 }],
  ['the worse turn category', { speed: 16, design: { turnCategory: 'B' } }, { speed: 16 }],
  ['the higher movement cost', { speed: 16, design: { moveCost: 0.5 } }, { speed: 16 }],
])('fc-madness/move-order: %s moves first', (_, blue, red) => {
  const game = battle({ from: 2, blue, red }).until('move red');
  expect(game.asked).toEqual(['move red']);
  expect(game.events('moved')).toEqual([]);
});

test('fc-madness/move-order: enemies that tie move secretly and at once', () => {
  const game = battle({ from: 2, blue: { speed: 16 }, red: { speed: 16 } }).until('move blue');
  expect(game.match.decisions.map(({ secret }) => secret)).toEqual([true, true]);
  expect(game.answer('move blue', move('slip-left')).hexOf('blue')).toBe('2012');
  game.answer('move red', move('straight'));
  expect(game.hexOf('blue')).toBe('1912');
  expect(game.hexOf('red')).toBe('2009');
});

test('fc-madness/hex-map: 42 by 30, and a ship that leaves it has disengaged', () => {
  const game = battle({ from: 2, blue: { speed: 16, hex: '4230', facing: 'C' } });
  expect(game.open.map).toEqual({ columns: 42, rows: 30 });
  expect(game.answer('move blue', move('straight')).blue.status).toBe('disengaged');
});
