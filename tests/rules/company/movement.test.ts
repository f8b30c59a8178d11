import { expect, test } from 'vitest';
import { attack, battle, FAR, monster, move, order, tank, troop } from './harness';

test.each([
  [1, 'B1', 'C1'],
  [2, 'C1', 'D1'],
  [3, 'D1', 'E1'],
])('company/movement: a move of %i reaches %s and not %s', (allowance, within, beyond) => {
  const game = battle({ blue: { a: tank('A1', { move: allowance }) }, red: FAR });
  expect(game.ruling(move('a', 'B1'))).toBe('legal');
  expect(game.ruling(move('a', beyond))).toBe('company/movement');
  expect(game.play(move('a', within)).units.a.square).toBe(within);
});

test('company/movement: nothing leaves the board', () => {
  expect(battle({ blue: { a: tank('A8') }, red: FAR }).refusal(move('a', 'A9')).reason).toBe('A9 is off the board.');
});

test('company/terrain-move: a move into or out of terrain is the only one, first or second', () => {
  const blue = { into: troop('A1'), out: troop('A4'), late: troop('A7') };
  const game = battle({ blue, red: FAR, terrain: { B1: 'r', A4: 'T', C7: 'H' }, dice: [6, 6] });
  game.play(move('into', 'B1'), move('out', 'B4'), move('late', 'B7'));
  expect(game.ruling(move('into', 'C1'))).toBe('company/terrain-move');
  expect(game.ruling(move('out', 'C4'))).toBe('company/terrain-move');
  expect(game.ruling(move('late', 'C7'))).toBe('company/terrain-move');
  expect(game.ruling(move('late', 'C8'))).toBe('legal');
  expect(game.ruling(order('overwatch', 'into'))).toBe('legal');
});

test('company/skimmers: a hover unit crosses and stops in anything, twice a turn', () => {
  const terrain = { B1: 'T', B2: 'T', C1: 'B' };
  const game = battle({ blue: { a: tank('A1', { hover: true }) }, red: FAR, terrain, dice: [1] });
  expect(game.play(move('a', 'C1'), move('a', 'E1')).units.a.square).toBe('E1');
});

test.each([...'BMT'])('company/buildings-trees: %s bars vehicles, but not troops or monsters', (letter) => {
  const game = battle({ blue: { a: tank('A1'), b: troop('A2'), c: monster('A3') }, red: FAR, terrain: { B2: letter } });
  expect(game.ruling(move('a', 'B2'))).toBe('company/buildings-trees');
  expect(game.ruling(move('b', 'B2'))).toBe('legal');
  expect(game.ruling(move('c', 'B2'))).toBe('legal');
});

test.each([...'HOr'])('company/ground-rulings: a vehicle may enter %s, but stops there', (letter) => {
  const game = battle({ blue: { a: tank('A1') }, red: FAR, terrain: { B1: letter, B2: letter } });
  expect(game.ruling(move('a', 'B1'))).toBe('legal');
  expect(game.ruling(move('a', 'C1'))).toBe('company/ground-rulings');
});

test('company/ground-rulings: no squeezing between an enemy and a closed square', () => {
  const given = { red: { foe: tank('B1') }, terrain: { A2: 'B' } };
  expect(battle({ ...given, blue: { a: tank('A1') } }).ruling(move('a', 'B2'))).toBe('company/ground-rulings');
  expect(battle({ ...given, blue: { a: troop('A1') } }).ruling(move('a', 'B2'))).toBe('legal');
});

test('company/stacking: one unit to a square; friends are passed and enemies are not', () => {
  const wall = { b: tank('B1'), c: tank('B2') };
  const friends = battle({ blue: { a: tank('A1'), ...wall }, red: FAR });
  expect(friends.ruling(move('a', 'B1'))).toBe('company/stacking');
  expect(friends.ruling(move('a', 'C1'))).toBe('legal');
  const foes = battle({ blue: { a: tank('A1') }, red: wall });
  expect(foes.ruling(move('a', 'B1'))).toBe('company/stacking');
  expect(foes.ruling(move('a', 'C1'))).toBe('company/ground-rulings');
});

test('company/diagonals: each counts as one, or with the option only one is allowed', () => {
  const given = { blue: { a: tank('A1') }, red: { foe: tank('D4'), near: tank('D2') } };
  const answers = [move('a', 'C3'), move('a', 'C2'), attack('a', 'foe'), attack('a', 'near')];
  const [free, limited] = [battle(given), battle({ ...given, houseRules: { freeDiagonals: false } })];
  expect(answers.map((each) => free.ruling(each))).toEqual(['legal', 'legal', 'legal', 'legal']);
  expect(answers.map((each) => limited.ruling(each))).toEqual(['company/movement', 'legal', 'company/attack', 'legal']);
});

test('company/diagonals: with the option, a detour cannot use two', () => {
  const given = { blue: { a: tank('A2') }, red: { foe: tank('B2') } };
  expect(battle(given).ruling(move('a', 'C2'))).toBe('legal');
  expect(battle({ ...given, houseRules: { freeDiagonals: false } }).ruling(move('a', 'C2'))).toBe(
    'company/ground-rulings',
  );
});
