import { expect, test } from 'vitest';
import { lengthText, USUAL_MEASURES } from '#rules/company/board/measure';
import { attack, battle, END, FAR, monster, move, order, reroll, tank, troop } from './harness';

const shot = attack('a', 'foe');
const fight = (a, foe, dice, more = {}) => battle({ blue: { a }, red: { foe, ...FAR }, dice, ...more });
const effectOf = (game) => game.events('attackLanded').at(-1)?.effect;
const armed = (...weapons) => troop('A1', { weapons });

test.each([
  [[3, 3], { status: 'fielded', shaken: false }],
  [[3, 4], { status: 'fielded', shaken: true }],
  [[4, 4], { status: 'lost' }],
])(
  'company/attack, company/support: a primary and two supporters roll %j against armour 10, for one AP',
  (dice, after) => {
    const blue = { a: troop('A1'), b: tank('C3'), c: troop('E1', { overwatch: true }) };
    const game = battle({ blue, red: { foe: tank('C1'), ...FAR }, dice }).play(attack('a', 'foe', 'b', 'c'));
    expect(game.units.foe).toMatchObject(after);
    expect(game.open.ap).toBe(1);
  },
);

test('company/attack: the target must be an enemy in range', () => {
  const game = battle({ blue: { a: tank('A1'), b: tank('A2') }, red: { foe: tank('E1') } });
  expect(game.refusal(shot).reason).toBe('a reaches 3 squares, and foe is 4 away.');
  expect(game.ruling(attack('a', 'b'))).toBe('company/attack');
});

test('company/once-per-turn: a target is safe until the next turn', () => {
  const game = battle({ blue: { a: tank('A1'), b: tank('C3') }, red: { foe: tank('C1') }, dice: [1, 2] }).play(shot);
  expect(game.ruling(attack('b', 'foe'))).toBe('company/once-per-turn');
  expect(game.play(END, END).ruling(attack('b', 'foe'))).toBe('legal');
});

test('company/support: troops need overwatch, and all need range and steady nerves', () => {
  const blue = {
    a: tank('A1'),
    idle: troop('C3'),
    distant: tank('G1'),
    stunned: tank('D2', { shaken: true }),
    beast: monster('B2'),
  };
  const game = battle({ blue, red: { foe: tank('C1') } });
  expect(game.ruling(attack('a', 'foe', 'idle'))).toBe('company/support');
  expect(game.ruling(attack('a', 'foe', 'distant'))).toBe('company/attack');
  expect(game.ruling(attack('a', 'foe', 'stunned'))).toBe('company/shaken');
  expect(game.ruling(attack('a', 'foe', 'a'))).toBe('company/support');
  expect(game.ruling(attack('a', 'foe', 'beast'))).toBe('legal');
});

test('company/support-rulings: a troop supports in the turn that it goes on overwatch, which ends its turn only', () => {
  const red = { foe: tank('C1'), other: tank('C5') };
  const game = battle({ blue: { a: tank('A1'), b: troop('C3'), c: tank('A5') }, red, dice: [1, 2, 6] });
  game.play(order('overwatch', 'b'), attack('a', 'foe', 'b'));
  expect(game.ruling(attack('c', 'other', 'b'))).toBe('company/ending-actions');
  expect(game.play(END, END).ruling(attack('c', 'other', 'b'))).toBe('legal');
});

test('company/overwatch: it is for troops, and ends on moving or being shaken', () => {
  const blue = { a: tank('A1'), b: troop('A4', { overwatch: true }) };
  const red = { foe: troop('C1', { overwatch: true }) };
  const game = battle({ blue, red, houseRules: { twoHits: false }, dice: [3, 4, 1] });
  expect(game.ruling(order('overwatch', 'a'))).toBe('company/overwatch');
  expect(game.play(move('b', 'A5')).units.b.overwatch).toBe(false);
  expect(game.play(shot).units.foe).toMatchObject({ shaken: true, overwatch: false });
});

test.each([
  ['company/advance: an adjacent primary takes the square', troop('A1'), 'B2', {}, 'B2'],
  ['company/advance: a distant primary stays', troop('A1'), 'C1', {}, 'A1'],
  ['company/advance, company/ground-rulings: a vehicle stays out of trees', tank('A1'), 'B1', { B1: 'T' }, 'A1'],
])('%s', (_, attacker, square, terrain, after) => {
  const game = fight(attacker, troop(square, { hits: 1 }), [6, 6], { terrain }).play(shot);
  expect(game.units.foe.status).toBe('lost');
  expect(game.units.a.square).toEqual(after);
  expect(game.open.ap).toBe(1);
});

test('company/shaken: no orders until reorganised', () => {
  const game = fight(tank('A1', { shaken: true }), tank('C1'), []);
  expect(game.ruling(move('a', 'A2'))).toBe('company/shaken');
  expect(game.ruling(shot)).toBe('company/shaken');
  expect(game.play(order('reorganise', 'a')).ruling(shot)).toBe('legal');
});

test('company/shaken: the attacker may re-roll, and must keep a worse second roll', () => {
  const game = fight(tank('A1'), tank('C1', { shaken: true }), [4, 5, 1, 2]).play(shot, reroll('shaken'));
  expect(effectOf(game)).toBe('none');
  expect(game.asked).toBe('order blue');
  expect(game.units.foe.shaken).toBe(true);
});

test.each([
  ['company/assault-weapons', 'assault', troop, tank],
  ['company/power-weapons', 'power', tank, troop],
])('%s: a failure is re-rolled against one kind of target only', (_, type, suited, unsuited) => {
  expect(effectOf(fight(armed(type), suited('C1'), [1, 2, 6, 6]).play(shot, reroll(type)))).toBe(
    type === 'power' ? 'eliminated' : 'hit',
  );
  expect(fight(armed(type), unsuited('C1'), [1, 2]).play(shot).asked).toBe('order blue');
});

test('company/power-weapons: a score that shakes is not a failure', () => {
  expect(effectOf(fight(armed('power'), tank('C1'), [4, 5]).play(shot))).toBe('shaken');
});

test.each([
  ['a tank', tank, 'eliminated'],
  ['troops', troop, 'hit'],
])('company/blast: one die is re-rolled against %s', (_, kind, effect) => {
  expect(effectOf(fight(armed('blast'), kind('C1'), [1, 5, 5]).play(shot, reroll('blast')))).toBe(effect);
});

test('company/blast: the attacker may keep a score that shakes', () => {
  expect(effectOf(fight(armed('blast'), tank('C1'), [4, 5]).play(shot, reroll(null)))).toBe('shaken');
});

test('company/one-reroll: one of those on offer, and only once', () => {
  const game = fight(armed('blast', 'power'), tank('C1', { shaken: true }), [1, 2, 1]).play(shot);
  const rulings = ['power', 'blast', 'shaken', 'assault'].map((each) => game.ruling(reroll(each)));
  expect(rulings).toEqual(['legal', 'legal', 'legal', 'company/one-reroll']);
  expect(game.play(reroll('blast')).asked).toBe('order blue');
});

test('company/one-reroll: the weapons of a supporter give none', () => {
  const blue = { a: tank('A1'), b: tank('C3', { weapons: ['power', 'blast'] }) };
  expect(battle({ blue, red: { foe: tank('C1') }, dice: [1, 2] }).play(attack('a', 'foe', 'b')).asked).toBe(
    'order blue',
  );
});

test.each([...'BMTHOr'])('company/cover, company/rough: troops in %s have armour 10', (letter) => {
  const terrain = { C1: letter };
  expect(effectOf(fight(tank('A1'), troop('C1'), [4, 4], { terrain }).play(shot))).toBe('none');
  expect(effectOf(fight(tank('A1'), troop('C1'), [4, 5], { terrain }).play(shot))).toBe('hit');
});

test('company/cover: a vehicle gains nothing', () => {
  expect(effectOf(fight(tank('A1'), tank('C1', { armour: 9 }), [4, 4], { terrain: { C1: 'r' } }).play(shot))).toBe(
    'shaken',
  );
});

test.each([
  ['lasts into later turns', [], [], 'none'],
  ['ends with a move', [move('a', 'A2')], [], 'hit'],
  ['ends with an attack', [shot], [1, 2], 'hit'],
])('company/take-cover: it %s', (_, orders, dice, effect) => {
  const game = fight(troop('A1'), tank('C1'), [...dice, 4, 4]).play(order('cover', 'a'), END, END, ...orders, END);
  expect(game.ruling(order('cover', 'foe'))).toBe('company/take-cover');
  expect(effectOf(game.play(attack('foe', 'a')))).toBe(effect);
});

test.each([
  ['B2', 'hit'],
  ['C1', 'none'],
])('company/flamers: a score of 8 against troops in a building at %s', (square, effect) => {
  expect(effectOf(fight(armed('flamer'), troop(square), [3, 4], { terrain: { [square]: 'B' } }).play(shot))).toBe(
    effect,
  );
});

test('company/snipers, company/gridless: alone, range 3 reaches 6 squares, which is 36 inches', () => {
  const blue = { a: armed('sniper'), b: tank('G3') };
  const game = battle({ blue, red: { foe: tank('G1'), beyond: tank('A8') } });
  expect(game.ruling(shot)).toBe('legal');
  expect(game.ruling(attack('a', 'beyond'))).toBe('company/attack');
  expect(game.ruling(attack('a', 'foe', 'b'))).toBe('company/snipers');
  const measures = [...Object.values(USUAL_MEASURES), { unit: 'inches', perSquare: 4 }];
  expect(measures.map((measure) => lengthText(6, measure))).toEqual(['6 squares', '36″', '90 cm', '24″']);
});

test('company/snipers: the hill is added after doubling, and a supporting sniper has its plain range', () => {
  const blue = { a: armed('sniper'), b: tank('H3'), c: troop('H5', { weapons: ['sniper'], overwatch: true }) };
  const game = battle({ blue, red: { foe: tank('H1'), beyond: tank('I3') }, terrain: { A1: 'H' } });
  expect(game.ruling(shot)).toBe('legal');
  expect(game.ruling(attack('a', 'beyond'))).toBe('company/attack');
  expect(game.ruling(attack('b', 'foe', 'c'))).toBe('company/snipers');
});

test.each([[[3, 4]], [[6, 6]]])('company/troop-hits: a roll of %j is one hit, and a second eliminates', (roll) => {
  const game = fight(tank('A1'), troop('C1'), [...roll, ...roll]).play(shot);
  expect(game.units.foe).toMatchObject({ status: 'fielded', hits: 1, shaken: false });
  expect(game.play(END, END, shot).units.foe.status).toBe('lost');
});

test.each([
  [[3, 4], { status: 'fielded', shaken: true, hits: 0 }],
  [[4, 4], { status: 'lost' }],
])('company/two-hit-scope: switched off, %j against troops follows the plain rule', (dice, after) => {
  expect(fight(tank('A1'), troop('C1'), dice, { houseRules: { twoHits: false } }).play(shot).units.foe).toMatchObject(
    after,
  );
});
