import { expect, test } from 'vitest';
import { act, attackDm, BAY, battle, DODGE, FIRE, fighter, OPPOSE, POINT_DEFENSE, salvo, ship } from './harness';

const MISS = [1, 1];
const LOCK = act('lock', { target: 'b' });
const JAM = act('jam', { target: 'b' });
const GO_DARK = [act('black-out'), act('go-dark')];
const fleetOf = (side, count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [side + (index || ''), ship(side === 'a' ? '0505' : '0508')]),
  );

test.each([
  [4, 3, 0],
  [3, 2, 1],
  [2, 1, 2],
  [3, 1, 3],
  [5, 1, 4],
  [7, 1, 5],
  [10, 1, 6],
  [1, 2, -2],
])('mneme/superiority: %i sensor stations to %i is DM %i, and a fighter has none', (own, theirs, dm) => {
  const game = battle({ blue: fleetOf('a', own), red: { ...fleetOf('b', theirs), f: fighter('0508') }, dice: [4, 4] });
  expect(game.order(LOCK).react().rolls[0].total).toBe(8 + 1 + dm);
});

test('mneme/superiority: it does not apply to attacks', () => {
  expect(attackDm(battle({ blue: fleetOf('a', 3) }).order(FIRE))).toBe(1);
});

test('mneme/sensors: a lock is shared with the side, and counts against point defense and a dodge', () => {
  const game = battle({ blue: { a: ship('0505'), c: ship('0505', BAY) }, dice: [4, 4, 4, 4, 6, 6] });
  game.order(LOCK).react().order(salvo(1)).react(POINT_DEFENSE).react(DODGE);
  expect(game.rolls.slice(1).map(({ targetNumber }) => targetNumber)).toEqual([8 + 1 + 1, 8 + 1 + 1]);
});

test('mneme/sensors: a jammed ship shares a lock only by broadcasting, and is then +2 to lock', () => {
  const jammed = (...dice) =>
    battle({ red: { c: ship('0508'), b: ship('0508') }, dice: [5, 5, 5, 5, ...dice] })
      .order(JAM)
      .react()
      .order(act('lock', { target: 'a' }))
      .react();
  const fire = { ...FIRE, target: 'a' };
  expect(attackDm(jammed().order(fire))).toBe(1);
  const loud = jammed(...MISS, 4, 4).order(act('broadcast'), fire);
  expect(attackDm(loud)).toBe(1 + 1);
  expect(loud.react().order(LOCK).react().rolls.at(-1).total).toBe(8 + 1 + 2 - 2);
});

test('mneme/sensors: jamming needs jammers, and is 2 harder for each point of the better computer', () => {
  expect(battle({ blue: { a: ship('0505', { sensors: -2 }) } }).refusesOrder(JAM)).toBe('mneme/sensors');
  expect(
    battle({ red: { b: ship('0508', { computer: 3 }) }, dice: [4, 4] })
      .order(JAM)
      .react().rolls[0].targetNumber,
  ).toBe(6 + 4);
});

test('mneme/secure-system: jamming is opposed, and no reaction is spent', () => {
  const game = battle({ red: { b: ship('0508', { navcomm: 2, initiative: 12 }) }, dice: [4, 4] });
  expect(game.order(act('secure')).order(JAM).refusesReaction(OPPOSE)).toBe('mneme/oppose');
  expect(game.react().rolls).toEqual([{ total: 9, targetNumber: 8 + 2, effect: -1 }]);
});

test.each([
  ['nearer', [4, 4], 6],
  ['farther', [4, 4], 4],
  ['nearer', [3, 4], 5],
])('mneme/range-check: %s, opposed, on %j ends in row %i', (way, dice, row) => {
  const game = battle({ red: { b: ship('0508', { sensors: 2 }) }, dice });
  expect(
    game
      .order(act('range-check', { target: 'b', way }))
      .react(OPPOSE)
      .ship('a').hex,
  ).toEqual({ col: 5, row });
});

test('mneme/go-dark: it needs a black-out, dumps 1D6% a point of Thrust less the Effect, and stops the guns', () => {
  const game = battle({ dice: [4, 5, 5] });
  expect(game.refusesOrder(act('go-dark'))).toBe('mneme/go-dark');
  expect(game.order(...GO_DARK, FIRE).ship('a')).toMatchObject({ isDark: true, fuel: 100 - (5 * 3 - 2) });
  expect(game.events('attackDeclared')).toEqual([]);
});

test('mneme/go-dark: from 2 hexes it takes a scan to target a dark ship', () => {
  const dark = (hex, ...dice) => battle({ red: { b: ship(hex) }, dice: [4, 4, 1, ...dice] }).order(...GO_DARK);
  const fire = { ...FIRE, target: 'a' };
  expect(dark('0506').refusesOrder(fire)).toBeUndefined();
  const game = dark('0507', 5, 5, ...MISS);
  expect(game.refusesOrder(fire)).toBe('mneme/go-dark');
  expect(game.refusesOrder(act('lock', { target: 'a' }))).toBe('mneme/go-dark');
  expect(game.order(act('scan', { target: 'a' }), fire).rolls[1]).toEqual({
    total: 10 + 1 - 2,
    targetNumber: 9,
    effect: 1,
  });
  expect(game.events('attackDeclared')).toHaveLength(1);
});

test('mneme/go-dark, mneme/missiles: a salvo at a dark ship cannot be guided, and drifts', () => {
  const red = { b: ship('0520', { heading: 'D' }), c: ship('3001') };
  const game = battle({ blue: { a: ship('0501', BAY) }, red, dice: [4, 4, 1] });
  game
    .order(salvo(5))
    .order(...GO_DARK)
    .order();
  expect(game.refusesOrder(act('missiles'))).toBe('mneme/go-dark');
  game.order(salvo(5, { target: 'c' })).idle();
  expect(game.open.salvos[0]).toMatchObject({ target: 'b', hex: { col: 5, row: 1 + 13 + 1 } });
});

test.each([
  ['0525', [4, 4], 'mneme/sensors'],
  ['0525', [3, 4], undefined],
  ['0520', [4, 4], undefined],
])('mneme/hidden-missiles: with the target in %s, a salvo hidden on %j coasts 5', (hex, dice, refusal) => {
  const game = battle({ blue: { a: ship('0501', BAY) }, red: { b: ship(hex) }, dice })
    .order(salvo(5))
    .order();
  expect(game.order(act('hide-missiles', { salvo: 'salvo:1' })).react(OPPOSE).open.salvos[0].hex.row).toBe(1 + 13 + 5);
  expect(game.refusesOrder(act('disable-missiles', { salvo: 'salvo:1' }))).toBe(refusal);
});
