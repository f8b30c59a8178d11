import { expect, test } from 'vitest';
import { armourOf, conditionOf, thrustOf } from '#rules/mneme/damage/systems';
import { act, at, BAY, battle, DODGE, FIRE, fighter, ship } from './harness';

/** A laser hit for 5: Effect 1 and a 4. */
const HIT = [3, 3, 4];
const [DRIVE, HULL, FUEL, SEVEN] = [
  [2, 2],
  [3, 3],
  [4, 5],
  [3, 4],
];
const REPAIR = { type: 'damage-control', role: 'engineer', system: 'drive' };
const RALLY = { type: 'manage-morale', role: 'captain' };

function struck(target, dice, more) {
  return battle({ red: { b: ship('0508', target) }, dice: [...HIT, ...dice], ...more })
    .order(FIRE)
    .react()
    .order();
}

test('mneme/round-end: damage waits for the end of the round, so two ships can destroy each other', () => {
  const hulk = { damage: { hull: 41, structure: 38 } };
  const game = battle({
    blue: { a: ship('0505', hulk) },
    red: { b: ship('0508', hulk) },
    dice: [...HIT, ...HIT, ...HULL, ...HULL],
  });
  expect(game.order(FIRE).react().system('b', 'structure').damage).toBe(38);
  expect(game.order({ ...FIRE, target: 'a' }).react().open.result).toMatchObject({
    winner: null,
    reason: 'both fleets are gone',
  });
});

test.each([
  [[3, 4], 1],
  [[4, 5], 2],
  [[5, 6], 2],
])('mneme/damage-control: %j restores %i, of a system with 20 HP', (dice, points) => {
  const game = struck({}, [...DRIVE, ...dice]);
  expect(game.refusesReaction({ ...REPAIR, system: 'hull' })).toBe('mneme/damage-control');
  expect(game.react(REPAIR).system('b', 'drive').damage).toEqual(5 - points);
  expect(game.ship('b').spares).toEqual(40 - points);
});

test('mneme/repair-damaged: at half it is damaged, and back above half it works again', () => {
  const game = struck({ damage: { drive: 5 } }, [...DRIVE, 3, 4]);
  expect(thrustOf(game.open, game.ship('b'))).toBe(2);
  expect(thrustOf(game.react(REPAIR).open, game.ship('b'))).toBe(3);
});

test('mneme/repair-disabled: it works as damaged until the end of the next round', () => {
  const game = struck({ damage: { drive: 15 } }, [...DRIVE, 5, 6]).react(REPAIR);
  const state = () => ({
    round: game.open.round,
    damage: game.system('b', 'drive').damage,
    condition: conditionOf(game.open, game.system('b', 'drive')),
  });
  expect(game.rolls.at(-1).targetNumber).toBe(10);
  expect(state()).toEqual({ round: 2, damage: 20, condition: 'damaged' });
  game.idle();
  expect(state()).toEqual({ round: 3, damage: 20, condition: 'disabled' });
});

test('mneme/repair-cost: as written, a repair takes the system’s tonnage', () => {
  expect(
    struck({}, [...DRIVE, 3, 4], { houseRules: { fullRepairCost: true } })
      .react(REPAIR)
      .ship('b').spares,
  ).toBe(20);
});

test.each([
  ['leave', 5, 40, 'sound'],
  ['spend', 4, 30, 'sound'],
  ['shut-down', 4, 40, 'disabled'],
])('mneme/repair-materials: after a failure, "%s"', (remedy, damage, spares, plant) => {
  const game = struck({}, [...DRIVE, 1, 2])
    .react(REPAIR)
    .answer({ remedy });
  expect(game.system('b', 'drive').damage).toEqual(damage);
  expect(game.ship('b').spares).toEqual(spares);
  expect(conditionOf(game.open, game.system('b', 'plant'))).toEqual(plant);
});

test('mneme/component-damage: the excess destroys a system, and is lost', () => {
  const game = struck({ damage: { drive: 18 } }, DRIVE);
  expect(thrustOf(game.open, game.ship('b'))).toBe(0);
  expect(game.system('b', 'hull').damage).toBe(0);
  expect(game.order().refusesOrder(act('repair', { system: 'drive' }))).toBe('mneme/damage-control');
  expect(struck({ damage: { fuel: 18 } }, FUEL).ship('b')).toMatchObject({
    fuel: 0,
    systems: expect.arrayContaining([expect.objectContaining({ id: 'structure', damage: 0 })]),
  });
});

test.each([
  [{ armour: 18 }, SEVEN, 'hull', 3],
  [{ hull: 38 }, HULL, 'structure', 3],
  [{ drive: 21 }, DRIVE, 'hull', 5],
  [{ fuel: 21 }, FUEL, 'structure', 5],
])('mneme/component-damage: after %j, a hit for 5 at %j gives the %s %i', (damage, where, system, points) => {
  expect(struck({ damage }, where).system('b', system).damage).toBe(points);
});

test('mneme/component-damage: a destroyed bay passes hits to the hull, and a hold loses 1D6 × 10% of its cargo', () => {
  const inside = (target, dice) =>
    battle({
      blue: { a: ship('0505', { mounts: [{ weapon: 'meson-gun' }] }) },
      red: { b: ship('0508', target) },
      dice: [2, 2, 1, 1, 1, 1, 1, ...dice, 1, 1],
    })
      .order({ ...FIRE, gun: 'meson-gun' })
      .react()
      .order();
  expect(inside({ ...BAY, damage: { 'bay-1': 51 } }, [2, 3]).system('b', 'hull').damage).toBe(6);
  expect(inside({ holdTons: 20 }, [4, 5, 3]).ship('b').cargo).toBe(70);
});

test.each([
  [{}, 0, []],
  [
    {},
    2,
    [
      { system: 'hull', points: 2 },
      { system: 'structure', points: 2 },
    ],
  ],
  [{ hull: 41 }, 2, [{ system: 'structure', points: 4 }]],
])('mneme/component-damage: a disabled structure, with %j, that flies %i hexes', (damage, hexes, harm) => {
  const game = battle({
    blue: { a: ship('0505', { damage: { structure: 40, ...damage } }) },
    dice: Array(damage.hull ? 4 : 2).fill(1),
  });
  game.order(...(hexes > 0 ? [act('maneuver', at(5, 5 + hexes))] : [])).order();
  expect(game.events('damaged')).toMatchObject(harm);
});

test('mneme/component-damage: with its sensors destroyed, a ship can neither target nor dodge', () => {
  const game = battle({ red: { b: ship('0505', { damage: { sensors: 21 } }) }, dice: [1, 1] }).order(FIRE);
  expect(game.refusesReaction(DODGE)).toBe('mneme/component-damage');
  expect(game.react().refusesOrder({ ...FIRE, target: 'a' })).toBe('mneme/component-damage');
});

test('mneme/radiation: a fusion hit that the armour stops still rolls on the crew table, less the armour', () => {
  const blue = { a: ship('0505', { mounts: [{ weapon: 'fusion-gun' }] }) };
  // 12 less 6 is one person for 2D6; 1 and 1 count off to the captain.
  const game = battle({ blue, red: { b: ship('0508', { armour: 6 }) }, dice: [2, 3, 1, 1, 1, 1, 1, 6, 6, 1, 1, 3, 4] });
  game
    .order({ ...FIRE, gun: 'fusion-gun' })
    .react()
    .order();
  expect(game.damageDealt).toEqual([0]);
  expect(game.station('b', 'captain')).toMatchObject({ rads: 70, wounds: 0 });
});

test('mneme/component-damage: what each state takes away', () => {
  const hurt = (damage) => battle({ blue: { a: ship('0505', { thrust: 5, armour: 5, damage }) } });
  const figuresAt = (points) => {
    const { open } = hurt({ drive: points, armour: points });
    return { thrust: thrustOf(open, open.ships.a), armour: armourOf(open, open.ships.a) };
  };
  expect(figuresAt(8)).toEqual({ thrust: 5, armour: 3 });
  expect(figuresAt(12)).toEqual({ thrust: 4, armour: 2 });
  expect(figuresAt(20)).toEqual({ thrust: 2, armour: 0 });
  expect(hurt({ sensors: 20 }).refusesOrder(FIRE)).toBe('mneme/component-damage');
  expect(hurt({ plant: 20 }).refusesOrder(FIRE)).toBe('mneme/component-damage');
  expect(hurt({ bridge: 20 }).refusesOrder(act('evade'))).toBe('mneme/component-damage');
  expect(hurt({ 'turret-1': 1 }).refusesOrder(FIRE)).toBe('mneme/direct-attack');
});

test('mneme/hit-location: a 7 is armour outside, and the crew once the hull is gone', () => {
  expect(struck({}, SEVEN).system('b', 'armour').damage).toBe(5);
  // 9 is one person for 4D6; 1 and 4 count off to the fourth, the pilot. Morale is then rolled for the hull.
  const game = struck({ damage: { hull: 41 } }, [...SEVEN, 4, 5, 1, 4, 4, 4, 3, 3, 3, 4]);
  expect(game.events('wounded')).toMatchObject([{ role: 'pilot', points: 14, isOut: true }]);
  expect(game.station('b', 'pilot').reactions).toEqual([]);
});

test('mneme/hit-location: a small craft has its own table', () => {
  const game = battle({ red: { b: fighter('0508', { plantTons: 4 }) }, dice: [...HIT, 1, 2] })
    .order(FIRE)
    .react()
    .order();
  expect(game.ship('b').status).toBe('powerless');
  expect(game.open.result.winner).toBe('blue');
});

test.each([
  [2, [2, 3], 6, 'resolved'],
  [2, [2, 2], 6, 'indifferent'],
  [1, [3, 4], 8, 'resolved'],
  [0, [4, 5], 10, 'resolved'],
  [0, [4, 4], 10, 'indifferent'],
])(
  'mneme/morale: with half a hull lost and %i whole friends, %j needs %i and leaves a resolved crew %s',
  (friends, dice, targetNumber, morale) => {
    const others = Object.fromEntries(['c', 'd'].slice(0, friends).map((id) => [id, ship('0510')]));
    const blue = { a: ship('0505'), e: ship('0504') };
    const game = battle({
      blue,
      red: { b: ship('0508', { damage: { hull: 20 }, morale: 'resolved' }), ...others },
      dice,
    });
    expect(game.idle().idle().events('moraleRolled')).toMatchObject([{ ship: 'b', targetNumber, morale }]);
  },
);

test('mneme/random-morale: each crew starts on the table, with no Leadership', () => {
  const game = battle({ houseRules: { randomMorale: true }, dice: [5, 5, 3, 3] });
  expect([game.ship('a').morale, game.ship('b').morale]).toEqual(['resolved', 'cowed']);
});

test.each([
  [[4, 5], 'indifferent'],
  [[4, 4], 'cowed'],
])('mneme/manage-morale: after a failure against 10, %j leaves the crew %s', (dice, morale) => {
  const game = battle({ red: { b: ship('0508', { damage: { hull: 20 } }) }, dice: [2, 2, ...dice] });
  expect(game.idle('morale-declare').react(RALLY).ship('b').morale).toBe(morale);
});

test('mneme/captain-actions: Lead is against the target number of the morale roll that failed', () => {
  const game = battle({ blue: { a: ship('0505', { damage: { hull: 20 } }) }, dice: [2, 2, 4, 4] });
  expect(game.idle().order(act('lead')).rolls).toEqual([{ total: 9, targetNumber: 10, effect: -1 }]);
});

test('mneme/poor-morale: a cowed crew loses a minor action, and coordinates at DM-1', () => {
  const game = battle({ blue: { a: ship('0505', { morale: 'cowed' }) }, dice: [3, 4] });
  expect(game.refusesOrder(FIRE, act('prepare-minor', { role: 'gunner' }))).toBe('mneme/action-limit');
  expect(game.order(act('coordinate', { for: ['gunner'] })).rolls).toEqual([{ total: 7, targetNumber: 8, effect: -1 }]);
});

test('mneme/poor-morale: a cowed crew that is led has its minor action back, and an idle pilot still drifts', () => {
  const game = battle({ blue: { a: ship('0505', { morale: 'cowed' }) }, dice: [3, 4] });
  game.answer({ actions: [act('lead')], holdFrom: 'navcomm' });
  expect(game.refusesOrder(FIRE, act('prepare-minor', { role: 'gunner' }))).toBeUndefined();
  expect(game.answer({ actions: [] }).ship('a').isBallistic).toBe(true);
});

test('mneme/poor-morale: a panicked crew only flees, until it is led', () => {
  const game = battle({ blue: { a: ship('0505', { morale: 'panicked' }) }, dice: [3, 4] });
  const burn = (row) => act('maneuver', { to: { col: 5, row } });
  expect(game.refusesOrder(FIRE)).toBe('mneme/poor-morale');
  expect(game.refusesOrder(burn(6))).toBe('mneme/poor-morale');
  expect(game.refusesOrder(burn(3))).toBeUndefined();
  game.answer({ actions: [act('lead')], holdFrom: 'navcomm' });
  expect(game.asking).toBe('a at orders');
  expect(game.refusesOrder(FIRE)).toBeUndefined();
});

test('mneme/victory, mneme/scoring: at the limit, the share of hull and structure that is gone scores', () => {
  const game = battle({ red: { b: ship('0508', { damage: { hull: 8 } }) }, turnLimit: 1 }).idle();
  expect(game.open.result).toEqual({ winner: 'blue', reason: 'round limit', scores: { blue: 40, red: 0 } });
});

test('mneme/victory: a convoy wins by lasting, cannot jump early, and loses with its trader', () => {
  const convoy = () =>
    battle({ red: { b: ship('0508', { damage: { hull: 8 } }), c: ship('0509') }, convoy: 'b', turnLimit: 2 });
  expect(convoy().idle().idle().open.result.winner).toBe('red');
  expect(convoy().order().refusesOrder(act('jump'))).toBe('mneme/victory');
  expect(convoy().edit({ type: 'remove', piece: 'b' }).open.result.winner).toBe('blue');
});

test('mneme/referee: removing the target of an attack closes its window, and play goes on', () => {
  const game = battle({ red: { b: ship('0508'), c: ship('0520') } })
    .order(FIRE)
    .edit({ type: 'remove', piece: 'b' });
  expect(game.open.attack).toBeNull();
  expect(game.open.window).toBeNull();
  expect(game.asking).toBe('c at orders');
});
