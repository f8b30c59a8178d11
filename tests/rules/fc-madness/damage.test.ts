import { expect, test } from 'vitest';
import { armed, battle, shots } from './harness';

const NO_SHIELDS = [0, 0, 0, 0, 0, 0];
const lostBoxes = (game) => game.events('boxLost').map(({ box }) => box.system ?? `weapon ${box.weapon}`);
const isPhaser = expect.stringMatching(/^weapon [1-8]$/);
const settled = (game) => game.playUntil(() => game.open.volleys.length === 0 && !game.open.internals);

/** A ph-3 at range 3 does 1, 2 or 3 points on a roll of 3, 2 or 1. */
function hitFor(points, chartDice, red = {}) {
  const game = battle({
    from: 1,
    blue: { hex: '2011' },
    red: { shields: NO_SHIELDS, ...red },
    dice: [4 - points, ...chartDice],
  });
  return game.fire('blue', shots('blue', '7', 'red'));
}

test.each([
  ['2107', [0, 1]],
  ['2006', [0]],
])('fc-madness/split-shield: a target in 2008 facing A, fired on from %s', (hex, shields) => {
  const game = battle({ from: 1, blue: { hex }, red: { facing: 'A' }, dice: [1] }).fire(
    'blue',
    shots('blue', '1', 'red'),
  );
  const offered = [0, 1, 2, 3, 4, 5].filter((shield) => !game.refusal('brace red', { shield, reinforcement: 0 }));
  expect(offered).toEqual(shields);
  game.answer('brace red', { shield: shields.at(-1), reinforcement: 0 });
  expect(game.red.shields.slice(0, 2)).toEqual(shields.length > 1 ? [30, 24 - 7] : [30 - 7, 24]);
});

test('fc-madness/no-leak: a volley of 16 on a standing shield does no internal damage', () => {
  const game = battle({ from: 1, blue: { weapons: armed('AB') }, dice: [1, 1] }).fire(
    'blue',
    shots('blue', 'AB', 'red'),
  );
  expect(game.take('red').red).toMatchObject({ shields: [14, 24, 24, 24, 24, 24], tookInternals: false });
});

test('fc-madness/shields: armor absorbs what the shield cannot', () => {
  const game = hitFor(3, [], { shields: [1, 0, 0, 0, 0, 0], design: { armor: 5 } }).take('red');
  expect(game.red).toMatchObject({ shields: NO_SHIELDS, armor: 3, tookInternals: false });
});

test('fc-madness/reinforcement: three batteries, a 6-box shield and two ships doing 8 each', () => {
  const blue = [{ weapons: armed('A') }, { id: 'second', hex: '2011', weapons: armed('A') }];
  const game = battle({
    from: 1,
    blue,
    red: { shields: [6, 0, 0, 0, 0, 0] },
    dice: [1, 1, ...[3, 4, 3, 4, 3, 4, 3, 4]],
  });
  game
    .fire('blue', [...shots('blue', 'A', 'red'), ...shots('second', 'A', 'red')])
    .take('red', 3)
    .take('red', 3);
  expect(game.red.shields[0]).toBe(0);
  expect(lostBoxes(game)).toHaveLength(4);
  expect(game.red.energy).toBe(20 - 6);
});

test('fc-madness/reinforcement: a shield with no boxes cannot be reinforced', () => {
  expect(hitFor(1, [3, 4]).events('volleyAbsorbed')).toMatchObject([{ reinforcement: 0, internals: 1 }]);
});

test.each([
  [true, 6, 3 + 3 * 2],
  [false, 3, 3],
])(
  'fc-madness/second-reinforcement: switched to %s, three batteries cancel %i for %i energy',
  (secondReinforcement, most, cost) => {
    const game = battle({ from: 1, blue: { weapons: armed('A') }, houseRules: { secondReinforcement }, dice: [1] });
    game.fire('blue', shots('blue', 'A', 'red'));
    expect(game.refusal('brace red', { shield: 0, reinforcement: most + 1 }).rule).toBe('fc-madness/reinforcement');
    expect(game.take('red', most).red).toMatchObject({ energy: 20 - cost, shields: [22 + most, 24, 24, 24, 24, 24] });
  },
);

test('fc-madness/damage-allocation: three rolls of 4 in one volley take a phaser, a transporter and right warp', () => {
  expect(lostBoxes(settled(hitFor(3, [1, 3, 2, 2, 3, 1])))).toEqual([isPhaser, 'transporter', 'rightWarp']);
});

test('fc-madness/damage-allocation: three rolls of 4 in three volleys take three phasers', () => {
  const blue = ['blue', 'second', 'third'].map((id, index) => ({ id, hex: ['2011', '1911', '2111'][index] }));
  const game = battle({
    from: 1,
    blue,
    red: { shields: NO_SHIELDS },
    houseRules: { interference: false },
    dice: [3, 3, 3, 1, 3, 2, 2, 3, 1],
  });
  game.fire(
    'blue',
    blue.flatMap(({ id }) => shots(id, '7', 'red')),
  );
  expect(lostBoxes(settled(game))).toEqual([isPhaser, isPhaser, isPhaser]);
});

test('fc-madness/damage-allocation: the limit is for each cell, so rows 4 and 10 each take a phaser', () => {
  expect(lostBoxes(settled(hitFor(2, [2, 2, 5, 5])))).toEqual([isPhaser, isPhaser]);
});

test('fc-madness/damage-allocation: the owner picks among the boxes that qualify', () => {
  const game = hitFor(1, [5, 6], { weapons: armed('B') });
  expect(game.refusal('pick-box red', { box: { weapon: '1' } }).rule).toBe('fc-madness/damage-allocation');
  game.answer('pick-box red', { box: { weapon: 'B' } });
  expect(game.red.weapons.B).toMatchObject({ destroyed: true, arming: 0 });
});

test('fc-madness/ignored-hits: sensor and damage control absorb nothing', () => {
  expect(lostBoxes(settled(hitFor(2, [1, 1, 1, 1])))).toEqual(['bridge', 'aftHull']);
});

test('fc-madness/ignored-hits: on row 12 the scanner is skipped and hull comes before probe', () => {
  expect(lostBoxes(settled(hitFor(3, [6, 6, 6, 6, 6, 6])))).toEqual(['auxControl', 'forwardHull', 'probe']);
});

test('fc-madness/last-box: the frame may take a hit for which exactly one box qualifies', () => {
  const game = hitFor(1, [6, 6]).answer('pick-box red', { box: { system: 'excess' } });
  expect(game.red.boxes).toMatchObject({ auxControl: 1, excess: 3 });
});

test('fc-madness/last-box: not offered with two boxes left, nor with no frame to give', () => {
  expect(lostBoxes(hitFor(1, [1, 1]))).toEqual(['bridge']);
  expect(lostBoxes(hitFor(1, [6, 6], { lost: { excess: 4 } }))).toEqual(['auxControl']);
});
