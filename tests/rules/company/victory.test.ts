import { expect, test } from 'vitest';
import { attack, battle, END, move, tank } from './harness';

const race = { blue: { a: tank('A1') }, red: { foe: tank('E1') }, objectives: ['C1', 'H8'] };

test('company/objectives: one stays with the last side to stop on it', () => {
  const game = battle({ ...race, objectives: ['C1', 'B1'], terrain: { B2: 'T' }, dice: [1] });
  const holders = () => game.open.objectives.map(({ holder }) => holder);
  game.play(move('a', 'C1'), move('a', 'C3'));
  expect(holders()).toEqual(['blue', null]);
  game.play(move('foe', 'C1'));
  expect(holders()).toEqual(['red', null]);
});

test('company/victory: both sides play the last turn, and then more objectives win', () => {
  const game = battle({ ...race, turnLimit: 1 }).play(END);
  expect(game.open.result).toBeNull();
  expect(game.play(move('foe', 'C1'), END).open.result).toEqual({
    winner: 'red',
    reason: 'turn limit',
    scores: { blue: 0, red: 1 },
  });
  expect(battle({ ...race, turnLimit: 1 }).play(END, END).open.result.winner).toBeNull();
});

test.each([
  [1, 'blue'],
  [2, 'red'],
])('company/victory: an attacker that needs %i and holds one leaves the win to %s', (needs, winner) => {
  const game = battle({ ...race, turnLimit: 1, attacker: { side: 'blue', needs } });
  expect(game.play(move('a', 'C1'), END, END).open.result.winner).toBe(winner);
});

test('company/victory: a side with no units loses at once, unless some are still to come', () => {
  const given = { blue: { a: tank('A1') }, objectives: ['C1'], dice: [6, 6] };
  const wiped = battle({ ...given, red: { foe: tank('C1') } }).play(attack('a', 'foe'));
  expect(wiped.open.result).toMatchObject({ winner: 'blue', reason: 'elimination' });
  const forces = { red: { waves: [{ turn: 5, units: 1 }] } };
  expect(
    battle({ ...given, red: { foe: tank('C1'), late: tank(null) }, forces }).play(attack('a', 'foe')).open.result,
  ).toBeNull();
});

test('company/victory: a side that concedes loses', () => {
  const { match } = battle(race);
  match.submit({ type: 'concede', seat: 'blue' });
  expect(match.result).toMatchObject({ winner: 'red', reason: 'concession' });
});

test.each([
  [true, { winner: 'blue', reason: 'fewer losses' }],
  [false, { winner: null, reason: 'turn limit' }],
])('company/tie-break: with as many objectives each and the rule %s', (tieBreak, result) => {
  const game = battle({ ...race, red: { foe: tank('E1'), lost: tank('H1') }, turnLimit: 1, houseRules: { tieBreak } });
  game.match.submit({ type: 'edit', edit: { type: 'remove', piece: 'lost' } });
  expect(game.play(END, END).open.result).toMatchObject(result);
});
