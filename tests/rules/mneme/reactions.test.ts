import { expect, test } from 'vitest';
import { act, BAY, battle, DODGE, FIRE, fighter, OPPOSE, POINT_DEFENSE, SAND, salvo, ship } from './harness';

const LOCK = act('lock', { target: 'b' });
const BALLISTIC = { type: 'go-ballistic', role: 'pilot' };
const launcher = () => ({ a: ship('0505', BAY) });
const casters = (barrels, more) => ({ mounts: [{ weapon: 'sandcaster', barrels }], sand: 10, ...more });

test('mneme/point-defense: five missiles, a win by 2 and a failed dodge leave three to hit, then damage control', () => {
  const game = battle({ blue: launcher(), dice: [5, 5, 2, 3, 4, 3, 3, 5, 5] });
  expect(game.order(salvo(5)).asking).toBe('b at intercept-declare');
  expect(game.react(POINT_DEFENSE).asking).toBe('b at impact-declare');
  expect(game.refusesReaction({ ...POINT_DEFENSE, using: 'initiative' })).toBe('mneme/point-defense');
  expect(game.react(DODGE).events('attackHit')).toMatchObject([{ attack: { count: 3 }, points: 4 + 4 + 1 }]);
  expect(game.order().asking).toBe('b at damage-declare');
  game.react({ type: 'damage-control', role: 'engineer', system: 'hull' });
  expect(game.rolls).toEqual([
    { total: 11, targetNumber: 9, effect: 2 },
    { total: 6, targetNumber: 10, effect: -4 },
    { total: 11, targetNumber: 8, effect: 3 },
  ]);
  expect(game.system('b', 'hull').damage).toBe(6);
  expect(game.log).toContain(
    'b’s Pilot, Dodge: 5 +1 Piloting = 6 against 10 (8 +1 Gunnery +1 MAC of 3): failure, Effect −4',
  );
});

test('mneme/point-defense: a salvo that is wiped out costs the pilot nothing, and beams cannot be shot down', () => {
  const game = battle({ blue: launcher(), dice: [5, 5] })
    .order(salvo(2))
    .react(POINT_DEFENSE);
  expect(game.asking).toBe('b at orders');
  expect(game.open.salvos).toEqual([]);
  expect(game.station('b', 'pilot').reactions).toEqual(['standard']);
  expect(battle().order(FIRE).refusesReaction(POINT_DEFENSE)).toBe('mneme/point-defense');
});

test('mneme/combined-defense, mneme/escorts: four triple turrets and three fighters make one roll for 21 weapons', () => {
  const triple = (count) => ({ mounts: [{ weapon: 'beam-laser', sandcasters: 2, count }], sand: 40 });
  const [near, far] = [fighter('0509', triple(1)), fighter('0510', triple(1))];
  const red = { b: ship('0508', triple(4)), f: near, g: near, h: near, i: far };
  const game = battle({ blue: launcher(), red, dice: [4, 4] })
    .order(salvo(12))
    .react(POINT_DEFENSE);
  expect(game.events('rolled')[0].outcome.dms).toContainEqual({
    label: 'MAC of 21',
    value: 3,
    rule: 'mneme/combined-defense',
  });
  expect(game.open.attack.count).toBe(12 - (8 + 1 + 3 - 9));
});

test('mneme/reaction-order: the highest initiative declares first, and all rolls come before any effect', () => {
  const red = { b: ship('0508', { initiative: 3 }), c: ship('0509', { initiative: 7 }) };
  const game = battle({ blue: launcher(), red, dice: [4, 5, 5, 5] });
  expect(game.order(salvo(12)).asking).toBe('c at intercept-declare');
  expect(game.react(POINT_DEFENSE).asking).toBe('b at intercept-declare');
  expect(game.rolls).toEqual([]);
  const types = game
    .react(POINT_DEFENSE)
    .events()
    .map(({ type }) => type);
  expect(types.slice(-6)).toEqual([
    'reactionDeclared',
    'reactionDeclared',
    'rolled',
    'rolled',
    'missilesStopped',
    'missilesStopped',
  ]);
  // Two ships to one adds nothing to a defence: Effects of 1 and 2.
  expect(game.open.attack.count).toBe(9);
});

test('mneme/reaction-order: point defense is figured before sand, however they were declared', () => {
  const game = battle({ blue: launcher(), red: { b: ship('0508', casters(1)) }, dice: [5, 5, 5, 6] });
  game.order(salvo(12)).react(SAND, { ...POINT_DEFENSE, using: 'initiative' });
  expect(game.events('missilesStopped')).toMatchObject([
    { by: 'guns', count: 1 },
    { by: 'sand', count: 3 },
  ]);
});

test('mneme/unopposed, mneme/oppose: 6 with nobody opposing, and otherwise 8 and the opposer’s DMs', () => {
  expect(
    battle({ dice: [2, 3] })
      .order(LOCK)
      .react().rolls,
  ).toEqual([{ total: 6, targetNumber: 6, effect: 1 }]);
  const game = battle({ red: { b: ship('0508', { navcomm: 2, initiative: 12 }) }, dice: [4, 5] });
  game.order(act('prepare-extra', { role: 'navcomm' })).order(LOCK);
  expect(game.refusesReaction({ ...OPPOSE, role: 'engineer' })).toBe('mneme/oppose');
  expect(game.react(OPPOSE).rolls).toEqual([{ total: 10, targetNumber: 8 + 2 + 1, effect: -1 }]);
  expect(game.ship('a').lock).toBeNull();
});

test.each([
  [[3, 4], 8],
  [[3, 3], 7],
])('mneme/aid: the helper’s %j, against the same target number, leaves a total of %i', (help, total) => {
  const game = battle({ asksAid: true, dice: [...help, 3, 3] }).order(act('evade'));
  expect(game.refusesReaction({ type: 'aid', role: 'pilot' })).toBe('mneme/aid');
  const [helper, pilot] = game.react({ type: 'aid', role: 'engineer' }).rolls;
  expect(helper.targetNumber).toBe(8);
  expect(pilot.total).toEqual(total);
  expect(game.station('a', 'engineer').reactions).toEqual([]);
});

test('mneme/aid, mneme/assistants: a mate aids point defense, but not a dodge', () => {
  const game = battle({
    blue: launcher(),
    red: { b: ship('0508', { assistants: ['gunners-mate'] }) },
    dice: [4, 4, 4, 5],
  });
  expect(game.order(salvo(5)).react({ ...POINT_DEFENSE, helper: 'gunners-mate' }).rolls).toEqual([
    { total: 9, targetNumber: 9, effect: 1 },
    { total: 11, targetNumber: 9, effect: 2 },
  ]);
  expect(game.refusesReaction({ ...DODGE, helper: 'gunners-mate' })).toBe('mneme/assistants');
});

test('mneme/cast-sand: against a beam at Short range it takes 1D6, the MAC extra and its Effect off the damage', () => {
  const game = battle({ red: { b: ship('0506', casters(2)) }, dice: [3, 4, 3, 3, 3, 6] })
    .order(FIRE)
    .react(SAND);
  expect(game.rolls).toEqual([
    { total: 9, targetNumber: 9, effect: 1 },
    { total: 9, targetNumber: 6, effect: 3 },
  ]);
  expect(game.damageDealt).toEqual([6 + 3 - (3 + 1 + 1)]);
  expect(game.ship('b').sand).toBe(8);
});

test.each([
  [false, 'mneme/sand-range'],
  [true, undefined],
])('mneme/sand-range %s: a beam from Medium range', (sandAtAnyRange, refusal) => {
  const game = battle({ red: { b: ship('0507', casters(2)) }, houseRules: { sandAtAnyRange } });
  expect(game.order(FIRE).refusesReaction(SAND)).toBe(refusal);
});

test('mneme/sand-ramming: sand destroys its Effect in missiles, and blunts only those that ram', () => {
  const red = { b: ship('0508', casters(1)) };
  const rammed = battle({ blue: launcher(), red, dice: [5, 5, 4, 4, 4, 6, 6] })
    .order(salvo(5, { ram: 1 }))
    .react(SAND)
    .react();
  expect(rammed.rolls[1]).toEqual({ total: 8 + 1 - 2 + 1, targetNumber: 6, effect: 2 });
  expect(rammed.damageDealt).toEqual([12 + 2 + 1 - 4]);
  const plain = battle({ blue: launcher(), red, dice: [5, 5] })
    .order(salvo(5))
    .react(SAND);
  expect(plain.open.attack).toMatchObject({ count: 3, sand: 0 });
});

test('mneme/dodge: success avoids all damage, and the attacker never rolls', () => {
  const game = battle({ blue: { a: ship('0505', { gunner: 2 }) }, dice: [4, 5] })
    .order(FIRE)
    .react(DODGE);
  expect(game.rolls).toEqual([{ total: 10, targetNumber: 10, effect: 1 }]);
  expect(game.open.hits).toEqual([]);
});

test.each([
  [false, 11],
  [true, 9],
])('mneme/gunner-dm %s: a dodge at Short range needs %i', (bareGunnerDm, needed) => {
  const game = battle({ red: { b: ship('0506') }, houseRules: { bareGunnerDm }, dice: [5, 6] });
  expect(game.order(FIRE).react(DODGE).rolls[0].targetNumber).toBe(needed);
});

test('mneme/evade: the first dodge is at DM+2, and an undodged attack needs half the Effect more', () => {
  const evading = (dice) =>
    battle({ red: { b: ship('0508', { initiative: 12 }) }, dice: [5, 6, ...dice] })
      .order(act('evade'))
      .order(FIRE);
  expect(evading([3, 3]).react(DODGE).rolls[1]).toEqual({ total: 6 + 1 + 2, targetNumber: 9, effect: 1 });
  expect(evading([3, 3]).react().rolls[1]).toEqual({ total: 7, targetNumber: 6 + 2, effect: -1 });
});

test('mneme/go-ballistic: harder to hit, no dodging or maneuvering, and a hex of drift each round', () => {
  const game = battle({ red: { b: ship('0508', { heading: 'D' }) }, dice: [3, 3] }).order(FIRE);
  expect(game.refusesReaction(DODGE, { ...BALLISTIC, using: 'initiative' })).toBe('mneme/go-ballistic');
  expect(game.react(BALLISTIC).rolls).toEqual([{ total: 5, targetNumber: 6, effect: -1 }]);
  expect(game.refusesOrder(act('maneuver', { to: { col: 5, row: 7 } }))).toBe('mneme/go-ballistic');
  expect(game.idle().idle().ship('b').hex).toEqual({ col: 5, row: 10 });
});

test('mneme/ballistic-limits: never in a round with a significant pilot action, and restarting takes fuel', () => {
  const game = battle({ dice: [3, 3] });
  expect(game.refusesOrder(act('evade'), act('go-ballistic'))).toBe('mneme/ballistic-limits');
  game.order(LOCK).react(BALLISTIC);
  expect(game.refusesOrder(act('restart'), act('evade'))).toBe('mneme/ballistic-limits');
  game.edit({ type: 'set', piece: 'b', field: 'Fuel, per cent', value: 0 });
  expect(game.refusesOrder(act('restart'))).toBe('mneme/ballistic-limits');
  game.edit({ type: 'set', piece: 'b', field: 'Fuel, per cent', value: 50 });
  expect(game.order(act('restart')).ship('b')).toMatchObject({ isBallistic: false, fuel: 49 });
});

test('mneme/point-defense: any turret weapon can do it, but a bay cannot', () => {
  const asked = (weapon) =>
    battle({ blue: launcher(), red: { b: ship('0508', { mounts: [{ weapon }] }) } }).order(salvo(5)).asking;
  expect(asked('particle-beam')).toBe('b at intercept-declare');
  expect(asked('particle-bay')).toBe('b at impact-declare');
});
