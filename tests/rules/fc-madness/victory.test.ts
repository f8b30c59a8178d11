import { expect, test } from 'vitest';
import { battle, CRUISER, shots } from './harness';

/** Nothing is left for the chart to take. */
const HULK = { shields: [0, 0, 0, 0, 0, 0], lost: CRUISER.boxes, design: { weapons: [] } };

test.each([
  ['an unharmed ship', {}, 0],
  ['internal damage', { lost: { lab: 1 } }, 10],
  ['a frame hit, which cripples', { lost: { excess: 1 } }, 50],
  ['no control boxes, which cripples', { lost: { bridge: 2, auxControl: 1 } }, 50],
  ['a design that never had control boxes', { design: { boxes: { bridge: 0, auxControl: 0 } } }, 0],
  ['a tenth of its warp, which cripples', { lost: { leftWarp: 15, rightWarp: 12 } }, 50],
  ['more than a tenth of its warp', { lost: { leftWarp: 15, rightWarp: 11 } }, 10],
])('fc-madness/victory: of 100 points, %s', (_, red, score) => {
  const { match } = battle({ from: 1, red });
  match.submit({ type: 'stop' });
  expect(match.result).toEqual({
    winner: score > 0 ? 'blue' : null,
    reason: 'stopped',
    scores: { blue: score, red: 0 },
  });
});

test('fc-madness/victory: a frame hit with no frame left destroys the ship, for all its points', () => {
  const { match } = battle({ from: 1, red: HULK, dice: [1, 3, 4] }).fire('blue', shots('blue', '7', 'red'));
  expect(match.result).toEqual({ winner: 'blue', reason: 'destruction', scores: { blue: 100, red: 0 } });
});

test('fc-madness/victory: leaving the map gives the enemy a quarter', () => {
  const game = battle({ from: 2, red: { hex: '0101', facing: 'A', speed: 16 } }).answer('move red', {
    maneuver: 'straight',
  });
  expect(game.match.result).toEqual({ winner: 'blue', reason: 'disengagement', scores: { blue: 25, red: 0 } });
});

test('fc-madness/victory: the game is scored at the turn limit', () => {
  const game = battle({ from: 32, turnLimit: 1, blue: { lost: { lab: 1 } } });
  game.playUntil(() => game.match.result);
  expect(game.match.result).toMatchObject({ winner: 'red', reason: 'turn limit' });
});

test('fc-madness/victory: a side that concedes loses, even when ahead', () => {
  const { match } = battle({ from: 1, red: { lost: { excess: 1 } } });
  match.submit({ type: 'concede', seat: 'blue' });
  expect(match.result).toEqual({ winner: 'red', reason: 'concession', scores: { blue: 50, red: 25 } });
});

test('fc-madness/victory: the boarders of a side that has conceded take no prize while two others fight on', () => {
  const side = (id, hex, more) => ({
    id,
    name: id,
    ships: [{ id, name: id, design: 'concord-cruiser', hex, facing: 'A', speed: 0, ...more }],
  });
  const sides = [side('blue', '0505'), side('red', '2015', { marines: { blue: 30, red: 0 } }), side('green', '3525')];
  const game = battle({ from: 32, sides });
  game.match.submit({ type: 'concede', seat: 'blue' });
  expect(game.until('plot green').red).toMatchObject({ side: 'red', marines: { blue: 0 } });
});
