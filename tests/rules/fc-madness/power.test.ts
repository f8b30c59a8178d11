import { expect, test } from 'vitest';
import { affords, energy, makeEnergyText, minus, times, total } from '#rules/fc-madness/energy';
import { battle, shots } from './harness';

const ENGINES_GONE = { leftWarp: 15, rightWarp: 15, apr: 4, impulse: 1, battery: 3 };

test('thirds, halves and quarters of energy add up exactly', () => {
  const third = energy(1 / 3);
  expect(total(new Array(30).fill(third))).toBe(10);
  expect(minus(energy(1), times(third, 3))).toBe(0);
  expect(affords(energy(7), third)).toBe(21);
  expect([0.5, 1.5, 2 / 3, 3.125, 4].map(makeEnergyText)).toEqual(['½', '1½', '⅔', '3⅛', '4']);
});

test.each([
  [2, 6.5],
  [3, 4],
  [4, 2.5],
])('fc-madness/housekeeping: size class %i pays %d out of its output and batteries', (sizeClass, cost) => {
  expect(battle({ blue: { design: { sizeClass } } }).blue.energy).toBe(38 + 3 - cost);
});

test('fc-madness/discretionary-power: what speed does not take is left to spend', () => {
  const game = battle({ blue: { speed: 10 } })
    .answer('plot blue', { speed: 20 })
    .untilImpulse(1);
  expect(game.blue.energy).toBe(37 - 20);
});

test('fc-madness/batteries: unspent energy carries over only up to the working batteries', () => {
  const game = battle({ from: 32, blue: { lost: { battery: 1 } }, red: { energy: 1.5 } }).until('plot blue');
  expect(game.blue.energy).toBe(34 + 2);
  expect(game.red.energy).toBe(34 + 1.5);
});

test('fc-madness/phaser-capacitor: six ph-1 and two ph-3 make a capacitor of 4, which is drawn first', () => {
  const game = battle({ from: 1, red: { hex: '2001' }, dice: [6, 6, 6, 6, 6] });
  expect(game.blue.capacitor).toBe(4);
  game.fire('blue', shots('blue', '12345', 'red'));
  expect(game.blue).toMatchObject({ capacitor: 0, energy: 19 });
});

test('fc-madness/phaser-capacitor: it cannot pay for a disruptor', () => {
  const game = battle({ from: 1, blue: { energy: 1 } }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', 'E', 'red') }).reason).toMatch(
    /takes 2 energy and blue has 1/,
  );
});

test('fc-madness/capacitor-shrinks: only at the end of the turn, and the excess is lost', () => {
  const lost = Object.fromEntries([...'1234'].map((id) => [id, { destroyed: true }]));
  const game = battle({ from: 32, blue: { capacitor: 4, weapons: lost } });
  expect(game.blue.capacitor).toBe(4);
  expect(game.until('repair blue').blue.capacitor).toBe(2);
});

test('fc-madness/end-of-turn: the capacitor and overloads are filled before the surplus is discarded', () => {
  const game = battle({ from: 32, blue: { energy: 12, capacitor: 1, weapons: { A: { arming: 1 } } } });
  expect(game.refusal('store-energy blue', { capacitor: 4, overload: 0 }).rule).toBe('fc-madness/phaser-capacitor');
  expect(game.refusal('store-energy blue', { capacitor: 0, overload: 4.5 }).rule).toBe('fc-madness/overload-pool');
  game.answer('store-energy blue', { capacitor: 3, overload: 4 }).until('plot blue');
  expect(game.blue).toMatchObject({ capacitor: 4, overloadPool: 4 });
  expect(game.events('surplusDiscarded')[0]).toMatchObject({ ship: 'blue', kept: 3, lost: 2 });
});

test('fc-madness/no-power: keeping its shields, a ship neither moves nor attacks', () => {
  const game = battle({ blue: { lost: ENGINES_GONE, speed: 8 } }).answer('no-power blue', { dropShields: false });
  expect(game.asked).not.toContain('plot blue');
  game.untilImpulse(1).call();
  expect(game.asked).toEqual(['fire red']);
  expect(game.blue.speed).toBe(0);
});

test('fc-madness/no-power: keeping its shields, a ship still defends itself from its capacitor', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const game = battle({ blue: { lost: ENGINES_GONE }, drones, dice: [5, 1] });
  game
    .answer('no-power blue', { dropShields: false })
    .answer('defensive-phasers blue', { shots: shots('blue', '1', 'drone:1') });
  expect(game.seekers).toEqual([]);
  expect(game.blue).toMatchObject({ capacitor: 3, energy: 3 });
});

test('fc-madness/no-power: dropping its shields, a ship spends its output and is hit directly', () => {
  const game = battle({ blue: { lost: ENGINES_GONE }, dice: [1, 3, 4] });
  game.answer('no-power blue', { dropShields: true }).answer('plot blue', { speed: 1 });
  game.fire('red', shots('red', '7', 'blue'));
  expect(game.blue).toMatchObject({ speed: 1, energy: 2, boxes: { forwardHull: 7 } });
});

test('fc-madness/zero-energy-turn: declared at the start, made at the very end', () => {
  const game = battle({ blue: { lost: ENGINES_GONE } }).answer('no-power blue', { dropShields: false, turn: -1 });
  expect(game.untilImpulse(32).blue.facing).toBe(0);
  expect(game.playUntil(() => game.open.turn === 2).blue.facing).toBe(5);
});

test('fc-madness/zero-energy-turn: refused when the house rule is off', () => {
  const game = battle({ blue: { lost: ENGINES_GONE }, houseRules: { zeroEnergyTurn: false } });
  expect(game.refusal('no-power blue', { dropShields: false, turn: 1 }).rule).toBe('fc-madness/zero-energy-turn');
});

test('fc-madness/shield-regeneration: 2 energy a box, after speeds are revealed', () => {
  const game = battle({ blue: { shields: [20, 24, 24, 24, 24, 24] } })
    .answer('plot blue', { speed: 0 })
    .until('regenerate blue');
  expect(game.events('plotRevealed')).toHaveLength(2);
  expect(game.refusal('regenerate blue', { boxes: [0, 1, 0, 0, 0, 0] }).reason).toMatch(/#2 has not lost/);
  game.answer('regenerate blue', { boxes: [6, 0, 0, 0, 0, 0] });
  expect(game.blue.shields[0]).toBe(26);
  expect(game.blue.energy).toBe(37 - 12);
});
