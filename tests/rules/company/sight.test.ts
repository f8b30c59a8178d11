import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allSquares } from '#geometry/square';
import { canSee } from '#rules/company/board/sight';
import { attack, battle, matchOf, tank, troop } from './harness';

const duel = { blue: { a: tank('B2') }, red: { foe: tank('E2') } };
const shot = attack('a', 'foe');

test.each([
  ['company/buildings-trees', 'B', 'company/line-of-sight'],
  ['company/buildings-trees', 'T', 'company/line-of-sight'],
  ['company/hills', 'H', 'company/line-of-sight'],
  ['company/hills', 'O', 'company/line-of-sight'],
  ['company/rough', 'r', 'legal'],
])('%s: a shot across %s is ruled %s', (_, letter, ruling) => {
  expect(battle({ ...duel, terrain: { C2: letter } }).ruling(shot)).toBe(ruling);
});

test('company/line-of-sight: fire is all round, and a refusal names what is in the way', () => {
  const red = { north: tank('D2'), east: tank('F4'), south: tank('D6'), west: tank('B4'), hidden: tank('F6') };
  const game = battle({ blue: { a: tank('D4') }, red, terrain: { E5: 'T' } });
  for (const id of ['north', 'east', 'south', 'west']) expect(game.ruling(attack('a', id))).toBe('legal');
  expect(game.refusal(attack('a', 'hidden')).reason).toBe('a cannot see past the trees at E5.');
});

test('company/sight-corners: the end squares never block, and a corner needs both flanks', () => {
  const slant = { blue: { a: troop('B2') }, red: { foe: troop('D4') } };
  expect(battle({ ...slant, terrain: { B2: 'B', D4: 'T', C2: 'B' } }).ruling(shot)).toBe('legal');
  expect(battle({ ...slant, terrain: { C2: 'B', B3: 'T' } }).refusal(shot).reason).toMatch(
    /building at C2 and the trees at B3/,
  );
});

test.each([
  ['.', 'company/line-of-sight'],
  ['B', 'company/line-of-sight'],
  ['O', 'company/line-of-sight'],
  ['H', 'legal'],
  ['M', 'legal'],
])('company/elevation: from %s, a shot over a friend and an enemy is ruled %s', (letter, ruling) => {
  const given = { blue: { a: troop('B2'), b: tank('C2') }, red: { screen: tank('D2'), foe: tank('E2') } };
  expect(battle({ ...given, terrain: { B2: letter } }).ruling(shot)).toBe(ruling);
});

test('company/elevation: a hill does not see over terrain', () => {
  expect(battle({ ...duel, terrain: { B2: 'H', C2: 'T' } }).ruling(shot)).toBe('company/line-of-sight');
});

test.each([...'HO'])('company/hills: %s adds one square of range', (letter) => {
  const game = battle({ blue: duel.blue, red: { foe: tank('F2'), beyond: tank('B7') }, terrain: { B2: letter } });
  expect(game.ruling(shot)).toBe('legal');
  expect(game.ruling(attack('a', 'beyond'))).toBe('company/attack');
});

test('company/support-through-friends: a friend blocks a primary but not a supporter; an enemy blocks both', () => {
  const blue = { a: tank('C2'), behind: tank('B2'), screened: tank('E4') };
  const game = battle({ blue, red: { foe: tank('E2'), screen: tank('E3') } });
  expect(game.ruling(attack('behind', 'foe'))).toBe('company/line-of-sight');
  expect(game.ruling(attack('a', 'foe', 'behind'))).toBe('legal');
  expect(game.ruling(attack('a', 'foe', 'screened'))).toBe('company/line-of-sight');
});

test('company/ordnance: it needs range and an unshaken spotter, but no sight', () => {
  const blind = (spotter, target = 'E2') =>
    battle({
      blue: { a: tank('B2', { weapons: ['ordnance'] }), spotter },
      red: { foe: tank(target) },
      terrain: { C2: 'B' },
    });
  expect(blind(troop('E8')).ruling(shot)).toBe('legal');
  expect(blind(troop('A2')).ruling(shot)).toBe('company/ordnance');
  expect(blind(troop('E8', { shaken: true })).ruling(shot)).toBe('company/ordnance');
  expect(blind(troop('F8'), 'F2').ruling(shot)).toBe('company/attack');
  expect(blind(troop('E4')).ruling(attack('spotter', 'foe', 'a'))).toBe('legal');
});

test('company/line-of-sight: sight through terrain is the same in both directions', () => {
  const { open } = matchOf(duel);
  const square = fc.constantFrom(...allSquares(open.map));
  const type = fc.constantFrom('building', 'tall-building', 'trees', 'hill', 'outcrop', 'rough');
  const terrains = fc.array(fc.tuple(square, type), { minLength: 5, maxLength: 40 }).map(Object.fromEntries);
  const seen = new Set();
  const property = fc.property(terrains, square, square, (terrain, one, other) => {
    const board = { ...open, terrain, units: {} };
    const [there, back] = [
      [one, other],
      [other, one],
    ].map(([from, to]) => canSee(board, { ...open.units.a, square: from }, to));
    seen.add(there);
    expect(back).toBe(there);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(seen.size).toBe(2);
});
