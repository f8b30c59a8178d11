import { expect, test } from 'vitest';
import { macOf } from '#rules/mneme/combat/attack';
import { bandAt } from '#rules/mneme/space';
import { chanceOf, effectOf } from '#rules/mneme/tasks';
import { act, at, attackDm, BAY, battle, FIRE, fighter, salvo, ship } from './harness';

const task = (value) => ({ dms: [{ value }], difficulty: 8, against: [] });
test.each([
  [8, 0, 1],
  [9, 0, 1],
  [11, 0, 3],
  [5, 0, -3],
  [12, 0, 8],
  [12, -9, -2],
  [2, 0, -12],
  [2, 11, 2],
  [2, 6, 1],
])('mneme/task-roll: a natural %i with DM %i against 8 has Effect %i', (natural, dm, effect) =>
  expect(effectOf(task(dm), natural)).toBe(effect),
);

test('mneme/task-roll: 8 or more comes up 15 times in 36', () => expect(chanceOf(task(0))).toBeCloseTo(15 / 36));

test('mneme/initiative: Leadership, the faster side, no leader and a fighter’s pilot', () => {
  const blue = {
    a: ship('0505', { initiative: null, captain: 2, thrust: 4 }),
    f: fighter('0505', { initiative: null, pilot: 3 }),
  };
  const game = battle({
    blue,
    red: { b: ship('0508', { initiative: null, automated: ['captain'] }) },
    dice: [3, 3, 3, 3, 6, 6],
  });
  expect(game.events('initiativeRolled').map(({ total }) => total)).toEqual([9, 10, 10]);
  expect(game.idle().open.order).toEqual(['f', 'b', 'a']);
});

test('mneme/initiative: a die breaks a tie that Thrust does not', () => {
  const [a, b] = [ship('0505', { initiative: null }), ship('0508', { initiative: null })];
  expect(battle({ blue: { a }, red: { b }, dice: [3, 3, 2, 4, 1, 5] }).open.order).toEqual(['b', 'a']);
});

test('mneme/initiative: those whose dice tie as well roll again, for their own places only', () => {
  const blue = { a: ship('0505', { initiative: 7 }), c: ship('0506', { initiative: 7 }) };
  const game = battle({ blue, red: { b: ship('0508', { initiative: 7 }) }, dice: [3, 4, 3, 1, 6] });
  expect(game.open.order).toEqual(['c', 'b', 'a']);
});

test('mneme/initiative: a tie that comes of trading initiative goes to a die, once', () => {
  const game = battle({ red: { b: ship('0508', { initiative: 8 }) }, dice: [2, 5] });
  game.order(act('grant', { for: ['gunner'] }));
  expect(game.idle().open.order).toEqual(['b', 'a']);
  expect(game.idle().open.order).toEqual(['b', 'a']);
});

test('mneme/range-bands: their edges, and a laser’s reach', () => {
  const game = battle({ red: { b: ship('0530') } });
  const names = [0, 1, 2, 9, 10, 24, 25, 49, 50].map((hexes) => bandAt(game.open.tables, hexes).name);
  expect(names).toEqual(['Close', 'Short', 'Medium', 'Medium', 'Long', 'Long', 'Very Long', 'Very Long', 'Distant']);
  expect(game.refusesOrder(FIRE)).toBe('mneme/range-bands');
  expect(game.refusesOrder(act('maneuver', at(5, 6)), FIRE)).toBeUndefined();
});

test('mneme/thrust: one minor action a turn moves up to Thrust, and an idle pilot drifts', () => {
  const game = battle({ red: { b: ship('0520') }, dice: [4, 4] });
  expect(game.refusesOrder(act('maneuver', at(5, 6)), act('maneuver', at(5, 7)))).toBe('mneme/thrust');
  expect(game.refusesOrder(act('maneuver', at(5, 9)))).toBe('mneme/thrust');
  expect(game.order(act('evade'), act('maneuver', at(5, 8))).ship('a')).toMatchObject({
    hex: { col: 5, row: 8 },
    heading: 3,
  });
  expect(game.answer({ actions: [] }).ship('b')).toMatchObject({ isBallistic: true, hex: { col: 5, row: 19 } });
});

test.each([
  [[3, 4], 9],
  [[3, 3], 8],
])('mneme/thrust: after a Full Burn on %j, a maneuver of 4 ends in row %i', (dice, row) => {
  expect(
    battle({ dice })
      .order(act('full-burn'), act('maneuver', at(5, 9)))
      .ship('a').hex.row,
  ).toBe(row);
});

test('mneme/sensors: a lock is +1 even at Effect 6, does not stack with targeting, and can be broken', () => {
  const game = battle({ dice: [5, 6, 5, 5, 1, 1, 3, 3] });
  game
    .order(act('lock', { target: 'b' }), act('paint', { target: 'b' }), FIRE)
    .react()
    .react()
    .react();
  expect(attackDm(game)).toBe(1 + 1);
  expect(
    game
      .order(act('break-lock', { target: 'a' }))
      .react()
      .ship('a').lock,
  ).toBeNull();
});

test('mneme/sensors: suite, band, size and stealth all count', () => {
  const game = battle({
    blue: { a: ship('0505', { sensors: 2 }) },
    red: { b: fighter('0515', { stealth: true }) },
    dice: [5, 5],
  });
  expect(game.order(act('lock', { target: 'b' })).react().rolls[0].total).toBe(10 + 1 + 2 - 2 - 2 - 4);
});

test('mneme/sensors: jammers disable as many missiles as the Effect', () => {
  const game = battle({ blue: { a: ship('0505', BAY) }, red: { b: ship('0525') }, dice: [5, 6] }).order(salvo(12));
  game.order(act('disable-missiles', { salvo: 'salvo:1' })).react({ type: 'oppose', role: 'gunner' });
  expect(game.rolls).toEqual([{ total: 12, targetNumber: 9, effect: 3 }]);
  expect(game.open.salvos[0].count).toBe(9);
});

test('mneme/captain-actions: Coordinate deals out its Effect, and each share is spent on one roll', () => {
  const game = battle({ dice: [5, 5, 3, 3] }).order(
    act('coordinate', { for: ['gunner', 'pilot'] }),
    act('evade'),
    FIRE,
  );
  expect(game.rolls[1].total).toBe(6 + 1 + 1);
  expect(attackDm(game)).toBe(1 + 2);
  expect(game.station('a', 'pilot').bonuses).toEqual([]);
});

test('mneme/captain-actions: Command is +1 for all in the plan, whatever its Effect, and -1 for the rest', () => {
  const game = battle({ dice: [3, 4, 3, 3] }).order(
    act('command', { for: ['engineer', 'gunner'] }),
    act('evade'),
    FIRE,
  );
  expect(game.rolls[1].total).toBe(6 + 1 - 1);
  expect(attackDm(game)).toBe(1 + 1);
});

test('mneme/captain-actions: Rush adds its Effect to initiative, for good', () => {
  const game = battle({ dice: [5, 5] })
    .order()
    .order(act('rush'));
  expect(game.ship('b').initiative).toBe(9 + 3);
  expect(game.idle().open.order).toEqual(['b', 'a']);
});

test('mneme/morale, mneme/engineer-actions: a committed crew’s +2 and Optimize both reach the gunner', () => {
  const game = battle({ blue: { a: ship('0505', { morale: 'committed' }) }, dice: [4, 4] });
  expect(attackDm(game.order(act('spur', { for: ['gunner'] }), act('optimize', { for: ['gunner'] }), FIRE))).toBe(
    1 + 2 + 1,
  );
});

test('mneme/engineer-actions: a jump is at -4 unplotted, and happens when the round ends', () => {
  expect(battle({ dice: [4, 4] }).order(act('jump')).rolls).toEqual([{ total: 5, targetNumber: 8, effect: -3 }]);
  const game = battle({ dice: [4, 4, 4, 4] }).order(act('plot-jump'), act('jump'));
  expect(game.ship('a').status).toBe('active');
  expect(game.idle().ship('a').status).toBe('jumped');
});

test('mneme/pilot-actions: a fighter is launched, acts that round, and is rearmed by docking', () => {
  const f = fighter(undefined, { aboard: 'a', missiles: 2, initiative: 12 });
  const game = battle({ blue: { a: ship('0505', { carries: 1 }), f }, dice: [4, 4] }).order(
    act('launch', { target: 'f' }),
  );
  expect(game.edit({ type: 'set', piece: 'f', field: 'Missiles', value: 0 }).asking).toBe('f at orders');
  expect(game.order(act('dock', { target: 'a' })).ship('f')).toMatchObject({ status: 'docked', missiles: 2 });
});

test('mneme/direct-attack, mneme/mac: six lasers roll once, for one die, the Effect and 1D6, less armour', () => {
  const blue = { a: ship('0505', { mounts: [{ weapon: 'beam-laser', count: 2, barrels: 3 }] }) };
  const game = battle({ blue, red: { b: ship('0508', { armour: 3 }) }, dice: [4, 4, 2, 5] })
    .order(FIRE)
    .react();
  expect(game.rolls).toEqual([{ total: 10, targetNumber: 6, effect: 4 }]);
  expect(game.damageDealt).toEqual([2 + 4 + 5 - 3]);
  expect(macOf(game.open, 1)).toMatchObject({ dm: 0, dice: 0, points: 0 });
  expect(macOf(game.open, 4)).toMatchObject({ dm: 1, dice: 0, points: 1 });
  expect(macOf(game.open, 5)).toMatchObject({ dm: 1, dice: 1, points: 0 });
  expect(macOf(game.open, 19)).toMatchObject({ dm: 2, dice: 2, points: 0 });
  expect(macOf(game.open, 20)).toMatchObject({ dm: 3, dice: 3, points: 0 });
  expect(macOf(game.open, 500)).toMatchObject({ dm: 7, dice: 7, points: 0 });
});

test('mneme/direct-attack: a meson gun ignores armour, and strikes inside', () => {
  const blue = { a: ship('0505', { mounts: [{ weapon: 'meson-gun' }] }) };
  const game = battle({ blue, red: { b: ship('0508', { armour: 9 }) }, dice: [2, 2, 1, 1, 1, 1, 1] });
  expect(game.order({ ...FIRE, gun: 'meson-gun' }).react().open.hits).toMatchObject([{ points: 6, isInternal: true }]);
});

test('mneme/missiles: 13 hexes from a bay, 10 when guided, 1 when not, and gone after 40 hexes', () => {
  const game = battle({ blue: { a: ship('0501', BAY) }, red: { b: ship('0550') }, map: { columns: 9, rows: 55 } });
  expect(game.refusesOrder(salvo(13))).toBe('mneme/missiles');
  const rows = () => game.idle().open.salvos.map(({ hex }) => hex.row);
  game.order(salvo(12));
  expect(rows()).toEqual([14]);
  expect(game.ship('a').missiles).toBe(12);
  game.order(act('missiles'));
  expect(rows()).toEqual([24]);
  expect(rows()).toEqual([25]);
  expect(rows()).toEqual([26]);
  game.order(act('missiles'));
  expect(rows()).toEqual([36]);
  game.order(act('missiles'));
  expect(rows()).toEqual([]);
});

test('mneme/missiles: a burst is the ordinary attack, and smart missiles are +1', () => {
  const blue = { a: ship('0505', { ...BAY, missileKind: 'smart' }) };
  const game = battle({ blue, red: { b: ship('0508', { armour: 1 }) }, dice: [3, 3, 5] })
    .order(salvo(1))
    .react()
    .react();
  expect(game.rolls).toEqual([{ total: 8, targetNumber: 6, effect: 2 }]);
  expect(game.damageDealt).toEqual([5 + 2 - 1]);
});

test('mneme/damaged-mounts: a damaged bay adds nothing to a sound rack’s salvo, and alone it fires at -2', () => {
  const mounts = [...BAY.mounts, { weapon: 'missile-rack', barrels: 2 }];
  const hurt = (damage) => battle({ blue: { a: ship('0505', { ...BAY, mounts, damage }) } });
  const mixed = hurt({ 'bay-1': 25 });
  expect(mixed.refusesOrder(salvo(3))).toBe('mneme/missiles');
  expect(attackDm(mixed.order(salvo(2)))).toBe(1);
  expect(mixed.open.salvos[0].isFromBay).toBe(false);
  expect(attackDm(hurt({ 'bay-1': 25, 'turret-1': 1 }).order(salvo(12)))).toBe(1 - 2);
});
