import { expect, test } from 'vitest';
import { cloakCost } from '#rules/fc-madness/activity/cloak';
import { fateOf } from '#rules/fc-madness/victory';
import { battle, shots } from './harness';

const BASE = { hull: 'base' };
const RAIDER = { stealth: true, engineDoubling: true, cloak: 10 };

test('fc-madness/base-rotation: three hexsides a turn come on impulses 11, 22 and 32', () => {
  const game = battle({ blue: { design: BASE } }).answer('plot blue', { speed: 0, rotation: -3 });
  const facings = [10, 11, 21, 22, 31, 32].map((impulse) => game.untilImpulse(impulse).blue.facing);
  expect(facings).toEqual([0, 5, 5, 4, 4, 3]);
  expect(game.refusal('plot blue', { speed: 0, rotation: 1 }).rule).toBe('fc-madness/base-rotation');
});

test('fc-madness/base-rotation: a ship has none, and a base makes no tactical maneuver', () => {
  expect(battle().refusal('plot blue', { speed: 0, rotation: 1 }).rule).toBe('fc-madness/base-rotation');
  const game = battle({ from: 5, blue: [{ design: BASE }, { id: 'tender', hex: '0505' }] });
  const pivots = [{ ship: 'blue', kind: 'tac', facing: 1 }];
  expect(game.refusal('pivot blue', { pivots }).rule).toBe('fc-madness/base-rotation');
});

test('fc-madness/base-rotation: a cargo hit takes a repair box', () => {
  const red = { design: { ...BASE, boxes: { repair: 3 } }, shields: [0, 0, 0, 0, 0, 0] };
  const game = battle({ from: 5, red, dice: [1, 3, 4] }).fire('blue', shots('blue', '7', 'red'));
  expect(game.red.boxes.repair).toBe(2);
});

test('fc-madness/engine-doubling: 15 boxes give 15 more, for a box at the turn’s end that scores nothing', () => {
  const game = battle({ blue: { design: RAIDER } });
  game.answer('plot blue', { speed: 0, doubled: ['leftWarp'] }).untilImpulse(32);
  expect(game.blue).toMatchObject({ energy: 52, boxes: { leftWarp: 15 } });
  game.until('repair blue');
  expect(game.blue.boxes).toMatchObject({ leftWarp: 14, rightWarp: 15 });
  expect(fateOf(game.open, game.blue)).toBe('unharmed');
});

test('fc-madness/engine-doubling: only a ship built for it doubles, and it goes no faster', () => {
  const doubled = ['leftWarp', 'rightWarp'];
  expect(battle().refusal('plot blue', { speed: 0, doubled }).rule).toBe('fc-madness/engine-doubling');
  const game = battle({ blue: { design: RAIDER, speed: 30 } });
  expect(game.refusal('plot blue', { speed: 32, doubled }).rule).toBe('fc-madness/engine-limit');
});

test.each([
  [[], 1, 10],
  [['leftWarp'], 0, 15],
  [['leftWarp', 'rightWarp'], 0, 20],
])(
  'fc-madness/engine-doubling, fc-madness/stealth: with %j doubled, the shift is %i and the cloak costs %i',
  (doubled, shift, cost) => {
    const game = battle({ from: 5, red: { design: RAIDER, doubled }, dice: [6] }).fire(
      'blue',
      shots('blue', '1', 'red'),
    );
    expect(game.events('shotResolved')[0].modifiers).toHaveLength(shift);
    expect(cloakCost(game.open, game.red)).toBe(cost);
  },
);
