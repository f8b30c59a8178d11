import { expect, test } from 'vitest';
import { battle, shots } from './harness';

const systems = (...names) => names.map((system) => ({ system }));
const damaged = (blue) => battle({ from: 32, blue });

test('fc-madness/repairs: four points mend a weapon, or a power box and a hull box, or two systems', () => {
  const game = damaged({ lost: { impulse: 1, aftHull: 2, lab: 3 }, weapons: { 1: { destroyed: true } } });
  for (const boxes of [[{ weapon: '1' }], systems('impulse', 'aftHull'), systems('lab', 'lab')]) {
    expect(game.refusal('repair blue', { boxes })).toBeUndefined();
    expect(game.refusal('repair blue', { boxes: [...boxes, ...systems('aftHull')] }).reason).toMatch(
      /only 4 repair points/,
    );
  }
  expect(game.answer('repair blue', { boxes: systems('impulse', 'aftHull') }).blue.boxes).toMatchObject({
    impulse: 4,
    aftHull: 3,
  });
});

test('fc-madness/repairs: a part-paid box must be finished first', () => {
  const game = damaged({ lost: { impulse: 2, lab: 1 } }).answer('repair blue', {
    boxes: systems('impulse', 'impulse'),
  });
  expect(game.blue.boxes.impulse).toBe(3);
  expect(game.refusal('repair blue', { boxes: systems('lab') }).reason).toMatch(/finished first/);
  expect(game.answer('repair blue', { boxes: systems('impulse', 'lab') }).blue.boxes).toMatchObject({
    impulse: 4,
    lab: 4,
  });
});

test('fc-madness/repairs: a refusal calls a box what the sheet calls it', () => {
  const game = damaged({ lost: { apr: 2, lab: 1 } }).answer('repair blue', { boxes: systems('apr', 'apr') });
  const reason = (boxes) => game.refusal('repair blue', { boxes }).reason;
  expect(reason(systems('lab'))).toBe('The part-paid reactor must be finished first.');
  expect(reason(systems('leftWarp'))).toBe('It has not lost that many boxes of left warp.');
  expect(reason([{ weapon: 'Z' }])).toBe('blue has no weapon Z.');
});

test('fc-madness/repairs: up to five shield boxes move to a neighbour, only to replace lost ones', () => {
  const game = damaged({ shields: [10, 24, 24, 22, 24, 24] });
  const refused = (from, to, boxes) => game.refusal('repair blue', { shift: { from, to, boxes } }) !== undefined;
  expect(refused(1, 0, 6)).toBe(true);
  expect(refused(2, 0, 1)).toBe(true);
  expect(refused(2, 3, 3)).toBe(true);
  expect(refused(2, 3, 2)).toBe(false);
  expect(game.answer('repair blue', { shift: { from: 5, to: 0, boxes: 5 } }).blue.shields).toEqual([
    15, 24, 24, 22, 24, 19,
  ]);
});

test('fc-madness/drones: a repair point reloads one drone, but not in a rack that launched this turn', () => {
  const game = damaged({ weapons: { S: { ammunition: 1 } } })
    .call()
    .answer('launch blue', { launches: shots('blue', 'R', 'red') });
  expect(game.refusal('repair blue', { reloads: ['R'] }).rule).toBe('fc-madness/drones');
  expect(game.answer('repair blue', { reloads: ['S', 'S'] }).blue.weapons.S.ammunition).toBe(3);
});
