import { expect, test } from 'vitest';
import { attack, battle, DONE, END, FAR, matchOf, move, order, tank, troop } from './harness';

const pair = { blue: { a: tank('A1'), b: tank('A3') }, red: FAR };
const shuffle = [move('a', 'B1'), move('a', 'C1'), move('b', 'B3'), move('b', 'C3')];

test.each([
  [[2], 2],
  [[3, 3], 3],
  [[3, 4], 4],
])('company/action-points: extra rolls of %j give %i AP', (dice, total) => {
  const game = battle({ ...pair, dice }).play(...shuffle.slice(0, total - 1));
  expect(game.asked).toBe('order blue');
  expect(game.open.ap).toBe(1);
  expect(game.play(shuffle[total - 1]).asked).toBe('order red');
  expect(game.open.ap).toBe(2);
});

test('company/action-points: 2, 3 and 4 AP each come a third of the time', () => {
  const turns = { 2: 0, 3: 0, 4: 0 };
  for (let pairing = 0; pairing < 36; pairing++) {
    const match = matchOf({ ...pair, dice: [(pairing % 6) + 1, Math.floor(pairing / 6) + 1] });
    turns[shuffle.filter((each) => match.answer('blue', each) === undefined).length]++;
  }
  expect(turns).toEqual({ 2: 12, 3: 12, 4: 12 });
});

test('company/sequence: ending a turn early rolls for no more AP, and a turn is one for each side', () => {
  const game = battle(pair).play(move('a', 'B1'), END);
  expect(game.asked).toBe('order red');
  expect(game.open.turn).toBe(1);
  expect(game.play(END).asked).toBe('order blue');
  expect(game.open.turn).toBe(2);
});

test.each([
  ['a move', move('a', 'A2'), []],
  ['an attack', attack('a', 'foe'), [1, 1]],
  ['taking cover', order('cover', 'a'), []],
  ['overwatch', order('overwatch', 'a'), []],
  ['a promotion', order('promote', 'old'), []],
  ['reorganising', order('reorganise', 'b'), []],
])('company/action-costs: %s costs 1 AP', (_, given, dice) => {
  const blue = { a: troop('A1'), b: tank('A5', { shaken: true }), old: troop('A7', { rank: 'veteran' }) };
  const game = battle({ blue, red: { foe: tank('C1') }, forces: { blue: { leadersLost: 1 } }, dice });
  expect(game.play(given).open.ap).toBe(1);
});

test('company/two-actions: a third is refused, and next turn there are two more', () => {
  const game = battle({ ...pair, dice: [6] }).play(move('a', 'B1'), move('a', 'C1'));
  expect(game.ruling(move('a', 'D1'))).toBe('company/two-actions');
  expect(game.play(END, END).ruling(move('a', 'D1'))).toBe('legal');
});

test('company/two-actions: a unit may move and then shoot', () => {
  const game = battle({ blue: { a: troop('A1') }, red: { foe: tank('E1'), ...FAR }, dice: [6, 6, 1] });
  expect(game.play(move('a', 'B1'), attack('a', 'foe')).units.foe.status).toBe('lost');
});

test.each([
  [attack('a', 'foe'), [1, 1]],
  [order('overwatch', 'a'), []],
  [order('cover', 'a'), []],
])('company/ending-actions: nothing follows %j', (first, dice) => {
  const game = battle({ blue: { a: troop('A1') }, red: { foe: tank('C1'), other: tank('A3') }, dice }).play(first);
  expect(game.ruling(move('a', 'B2'))).toBe('company/ending-actions');
  expect(game.ruling(attack('a', 'other'))).toBe('company/ending-actions');
});

test('company/units: orders go only to your own units that exist', () => {
  const game = battle(pair);
  expect(game.refusal(move('far', 'K8'))).toEqual({ rule: 'company/units', reason: 'far is an enemy.' });
  expect(game.refusal(move('constructor', 'B1')).reason).toBe('There is no unit "constructor".');
  expect(game.refusal(move('a', 'here')).reason).toMatch(/expected a square/);
});

const led = {
  boss: troop('C3', { rank: 'leader' }),
  near: troop('D3'),
  fast: tank('B4', { move: 3 }),
  stunned: tank('C2', { shaken: true }),
  apart: troop('E3'),
};

test('company/leader-move: those beside the leader move free, and may end far from it', () => {
  const game = battle({ blue: led, red: FAR }).play(move('boss', 'D4'));
  expect(game.ruling(move('apart', 'F3'))).toBe('company/leader-move');
  expect(game.ruling(move('stunned', 'C1'))).toBe('company/leader-move');
  expect(game.ruling(move('fast', 'B8'))).toBe('company/movement');
  game.play(move('fast', 'B7'));
  expect(game.ruling(move('fast', 'B8'))).toBe('company/leader-move');
  game.play(move('near', 'D2'));
  expect(game.asked).toBe('order blue');
  expect(game.open.ap).toBe(1);
  expect(game.units.fast.square).toBe('B7');
});

test('company/leader-move: the leader may stand still, or move after the others', () => {
  const game = battle({ blue: led, red: FAR, dice: [6] }).play(order('lead', 'boss'), move('fast', 'B7'), DONE);
  expect(game.units.boss.square).toBe('C3');
  expect(game.open.ap).toBe(1);
  game.play(order('lead', 'boss'), move('near', 'D2'), move('boss', 'D3'));
  expect(game.units.boss).toMatchObject({ square: 'D3', activity: { actions: 2 } });
  expect(game.ruling(order('lead', 'apart'))).toBe('company/leader-move');
});

test('company/second-leader: a leader who follows gives no order, but can when activated', () => {
  const blue = { boss: troop('A1', { rank: 'leader' }), second: troop('B1', { rank: 'leader' }), third: troop('C1') };
  const game = battle({ blue, red: FAR }).play(order('lead', 'boss'), move('second', 'B2'));
  expect(game.ruling(move('third', 'D1'))).toBe('company/leader-move');
  expect(game.play(DONE, order('lead', 'second')).ruling(move('third', 'D1'))).toBe('legal');
});

test('company/action-rulings: a free move, and reorganising, are each one of two actions', () => {
  const game = battle({ blue: led, red: FAR, dice: [6, 6] }).play(order('lead', 'boss'), move('fast', 'B5'), DONE);
  expect(game.play(move('fast', 'B6')).ruling(move('fast', 'B7'))).toBe('company/two-actions');
  game.play(order('reorganise', 'stunned'));
  expect(game.units.stunned).toMatchObject({ shaken: false, activity: { actions: 1 } });
});

test.each(['veteran', 'henchman'])('company/veteran: a %s has one free AP in each turn', (rank) => {
  const game = battle({ blue: { old: tank('A1', { rank }) }, red: FAR });
  expect(game.play(move('old', 'B1')).open.ap).toBe(2);
  expect(game.play(move('old', 'C1')).open.ap).toBe(1);
  expect(game.play(END, END, move('old', 'D1')).open.ap).toBe(2);
});

test('company/veteran: the free AP is lost when the player runs out', () => {
  const game = battle({ blue: { ...pair.blue, old: tank('A5', { rank: 'veteran' }) }, red: FAR, dice: [1] });
  expect(game.play(move('a', 'B1'), move('b', 'B3')).asked).toBe('order red');
});

test('company/promotion: one for each lost leader, and the free AP is given up', () => {
  const red = {
    boss: tank('C1', { rank: 'leader' }),
    old: tank('H5', { rank: 'veteran' }),
    mate: tank('H6', { rank: 'henchman' }),
  };
  const game = battle({ blue: { a: tank('A1') }, red, dice: [6, 6, 6] }).play(END);
  expect(game.ruling(order('promote', 'old'))).toBe('company/promotion');
  game.play(END, attack('a', 'boss'), END, order('promote', 'old'));
  expect(game.units.old.rank).toBe('leader');
  expect(game.open.ap).toBe(1);
  expect(game.ruling(order('promote', 'mate'))).toBe('company/promotion');
  game.play(move('old', 'H4'));
  expect(game.asked).toBe('group-move red');
  expect(game.open.ap).toBe(0);
  game.play(DONE);
});
