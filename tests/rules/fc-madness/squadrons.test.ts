import { expect, test } from 'vitest';
import { isEffective } from '#rules/fc-madness/fire/interference';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import { armed, battle, hits, shots } from './harness';

const penalties = (game, ship) =>
  game
    .events('shotResolved')
    .filter((shot) => shot.ship === ship)
    .map(({ penalty }) => penalty);
const sixes = (count) => new Array(count).fill(6);
const wing = [{}, { id: 'second', hex: '2112' }, { id: 'third', hex: '1912' }];

test('fc-madness/splash: a volley of 30 does 5 to a ship in the hex and 3 to a neighbour, and spares the firer', () => {
  const blue = { hex: '2009', weapons: armed('AB', 'overload') };
  const red = [
    { energy: 0 },
    { id: 'stacked', facing: 'A', energy: 0 },
    { id: 'next', hex: '2007', energy: 0 },
    { id: 'far', hex: '2006' },
  ];
  const game = battle({ from: 5, blue, red, dice: [1, 1] });
  game.fire('blue', shots('blue', 'AB', 'red', { overload: 3.5 })).untilImpulse(6);
  expect(hits(game)).toEqual(['red #1 30', 'stacked #4 5', 'next #1 3']);
});

test.each([
  [14, [1, 0, 1, 0, 1]],
  [15, [0, 0, 0, 0, 0]],
])('fc-madness/interference: three phaser-1 on impulse 10, then five weapons on %i', (impulse, expected) => {
  const game = battle({ from: 10, blue: wing, dice: sixes(8) })
    .fire('blue', shots('blue', '123', 'red'))
    .untilImpulse(impulse);
  game.fire('blue', shots('second', '12345', 'red'));
  if (impulse === 14) {
    expect(game.refusal('interference blue', { shots: [0] }).rule).toBe('fc-madness/interference');
    game.answer('interference blue', { shots: [0, 2, 4] });
  }
  expect(penalties(game, 'second')).toEqual(expected);
});

test('fc-madness/interference-simultaneous: two ships suffer nothing; of three, each ignores the heavier other', () => {
  const pair = battle({ from: 10, blue: wing, dice: sixes(4) }).fire('blue', [
    ...shots('blue', '12', 'red'),
    ...shots('second', '12', 'red'),
  ]);
  expect([...penalties(pair, 'blue'), ...penalties(pair, 'second')]).toEqual([0, 0, 0, 0]);
  const all = [...shots('blue', '1', 'red'), ...shots('second', '12', 'red'), ...shots('third', '123', 'red')];
  const trio = battle({ from: 10, blue: wing, dice: sixes(6) })
    .fire('blue', all)
    .untilImpulse(11);
  expect(penalties(trio, 'blue').toSorted()).toEqual([2]);
  expect(penalties(trio, 'second').toSorted()).toEqual([0, 1]);
  expect(penalties(trio, 'third').toSorted()).toEqual([0, 0, 1]);
});

test('fc-madness/interference-scope: a ship’s own fire hinders it, evenly, and the penalties are not used up', () => {
  const game = battle({ from: 10, blue: { hex: '2015' }, dice: sixes(7) }).fire('blue', shots('blue', '1234', 'red'));
  game
    .untilImpulse(11)
    .fire('blue', shots('blue', '56', 'red'))
    .untilImpulse(12)
    .fire('blue', shots('blue', 'E', 'red'));
  expect(penalties(game, 'blue')).toEqual([0, 0, 0, 0, 2, 2, 6]);
});

test.each([
  ['ph-1', 15],
  ['ph-2', 8],
  ['ph-3', 3],
])('fc-madness/effective-range: a %s interferes out to %i', (type, range) => {
  expect(isEffective(SHIPPED_TABLES, { type }, range)).toBe(true);
  expect(isEffective(SHIPPED_TABLES, { type }, range + 1)).toBe(false);
});

test('fc-madness/no-friendly-interference: only a Legendary Weapons Officer fires on a friend', () => {
  const game = battle({ from: 10, blue: [{ officers: ['weapons'] }, wing[1]] }).call();
  expect(game.refusal('fire blue', { shots: shots('second', '1', 'blue') }).rule).toBe(
    'fc-madness/no-friendly-interference',
  );
  expect(game.refusal('fire blue', { shots: shots('blue', '1', 'second') })).toBeUndefined();
});

test.each([
  ['2015', [5, 4], 0],
  ['2016', [5], 1],
])('fc-madness/add-assist: a friend in %s', (hex, dice, left) => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const game = battle({ from: 2, blue: [{}, { id: 'friend', hex }], drones, dice });
  game.until('anti-drones blue').playUntil(() => !game.asked[0].startsWith('anti-drones'));
  expect(game.seekers).toHaveLength(left);
});

test('fc-madness/mixed-rack: it fires its ADD rounds, and its mix changes on reloading', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const blue = { design: { weapons: [{ id: 'G', type: 'mixed-rack' }] }, weapons: { G: { ammunition: 2, rounds: 3 } } };
  const game = battle({ from: 32, blue, drones, dice: [1] }).until('repair blue');
  expect(game.blue.weapons.G).toMatchObject({ ammunition: 2, rounds: 2 });
  expect(game.refusal('repair blue', { loadouts: { G: { drones: 2, rounds: 5 } } }).rule).toBe('fc-madness/mixed-rack');
  game.answer('repair blue', { loadouts: { G: { drones: 1, rounds: 6 } } });
  expect(game.blue.weapons.G).toMatchObject({ ammunition: 1, rounds: 6 });
});

test('fc-madness/damcon-hits: hull comes first on row 2, a hit lowers the rating, and only a card erases it', () => {
  const red = { shields: [0, 0, 0, 0, 0, 0], lost: { bridge: 2 }, cards: ['damage-control'] };
  const game = battle({ from: 32, red, houseRules: { damconHits: true }, dice: [6, 1, 1, 1, 1] });
  game.fire('blue', shots('blue', '1', 'red')).until('repair red');
  expect(game.events('boxLost').map(({ box }) => box.system)).toEqual(['aftHull', 'damageControl']);
  expect(game.refusal('repair red', { boxes: [{ system: 'damageControl' }] }).reason).toMatch(/cannot be repaired/);
  expect(
    game.refusal('repair red', { boxes: [{ system: 'bridge' }, { system: 'aftHull' }, { system: 'bridge' }] }).reason,
  ).toMatch(/3 repair points/);
  expect(game.answer('repair red', { cards: [{ use: 'erase-damcon', ship: 'red' }] }).red.boxes.damageControl).toBe(4);
});

test('fc-madness/interference: a phaser-G is one weapon, however often it fires', () => {
  const weapons = [
    { id: '1', type: 'ph-g' },
    { id: '2', type: 'ph-1' },
    { id: '3', type: 'ph-1' },
  ];
  const game = battle({ from: 10, blue: [{}, { ...wing[1], design: { weapons } }], dice: sixes(9) }).fire(
    'blue',
    shots('blue', '123', 'red'),
  );
  expect(penalties(game.untilImpulse(11).fire('blue', shots('second', '111123', 'red')), 'second')).toEqual([
    1, 1, 1, 1, 1, 1,
  ]);
});

test('fc-madness/splash: a drone spares the neighbour that launched it, but not another', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const blue = { energy: 0, design: { weapons: [] } };
  const game = battle({ from: 2, blue, red: [{ hex: '2011' }, { id: 'other', hex: '2013', facing: 'A' }], drones });
  expect(hits(game.untilImpulse(2))).toEqual(['blue #1 12', 'other #1 2']);
});

test('fc-madness/add: a drone that arrives as the turn ends meets the ADD on the next impulse 1', () => {
  const game = battle({ from: 32, red: { hex: '2012' }, dice: [1] })
    .call()
    .answer('launch red', { launches: shots('red', 'R', 'blue') });
  game.answer('anti-drones blue', { targets: ['drone:1'] });
  expect(game.open.turn).toBe(2);
  expect(game.open.impulse).toBe(1);
  expect(game.seekers).toEqual([]);
});
