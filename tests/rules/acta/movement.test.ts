import { describe, expect, test } from 'vitest';
import { attack, battle, disc, duel, INITIATIVE, legs, Scripted, scenarioOf, ship, shot } from './harness';

const alone = (design, more = {}) => battle({ blue: { a: ship(20, 30, design) }, ...more });
const course = (...pairs) => ({ ship: 'a', course: legs(...pairs) });

describe('acta/sequence', () => {
  test('a tie is rolled again, and the winner says who moves first', () => {
    const game = new Scripted(scenarioOf({ blue: { a: ship(20, 30) }, initiative: [3, 4, 5, 2, 1, 1, 2, 1] }));
    expect(game.asked).toBe('first-move red');
    expect(game.play({ first: 'them' }).asked).toBe('activate blue');
  });

  test('acta/initiative adds the fleet’s modifier and only the best Command', () => {
    const blue = { a: ship(20, 30, { fleet: 'talon', command: 1 }), c: ship(25, 30, { fleet: 'talon', command: 2 }) };
    const game = new Scripted(scenarioOf({ blue, initiative: [2, 2, 3, 3] }));
    expect(game.events('initiativeRolled')[0].scores.map(({ total }) => total)).toEqual([7, 6]);
  });

  test('sides alternate, the larger finishes its own, and no ship moves twice', () => {
    const game = battle({ blue: { a: ship(20, 30), c: ship(25, 30) } }).play(course([1]));
    expect(game.ruling({ ship: 'c', course: [] })).toBe('acta/sequence');
    game.play({ ship: 'far3', course: [] });
    expect(game.ruling(course([1]))).toBe('acta/sequence');
    game.play({ ship: 'c', course: [] }, { ship: 'far1', course: [] });
    expect(game.asked).toBe('activate red');
  });

  test('the winner fires first even after making the enemy move first', () => {
    const game = new Scripted(scenarioOf({ blue: { a: ship(20, 30, { weapons: ['pointer 1'] }) } })).play({
      first: 'them',
    });
    expect(game.move().asked).toBe('attack blue');
    expect(game.play(attack('a')).asked).toBe('attack red');
  });

  test('acta/idle-ships: a ship with no shot is passed over', () => {
    expect(duel(7, { weapons: ['phaser-3 1'] }, {}).move().asked).toBe('attack red');
  });

  test('acta/scout-initiative: the loser with more scouts may force one re-roll', () => {
    const game = new Scripted(
      scenarioOf({ blue: { a: ship(20, 30, { traits: ['scout'] }) }, initiative: [1, 1, 6, 6, 1, 2, 6, 6] }),
    );
    expect(game.asked).toBe('re-roll blue');
    expect(game.play({ reroll: true }).asked).toBe('first-move red');
  });
});

describe('acta/movement', () => {
  test.each([
    [[], 12],
    [['fast'], 14],
    [['slow'], 8],
  ])('a ship with traits %j goes %d″ and not a thousandth more', (traits, speed) => {
    const game = alone({ traits });
    expect(game.ruling(course([speed]))).toBe('legal');
    expect(game.ruling(course([speed + 0.001]))).toBe('acta/movement');
  });

  test('Turn 4 gives three turns in 12″, the last at the very end', () => {
    const game = alone({}).play(course([4, 45], [4, 45], [4, 45]));
    expect(game.ships.a).toMatchObject({ at: { x: 26.828, y: 23.172 }, heading: 135 });
  });

  test('each turn needs its own run, and is at most 45°, or 90° if Agile', () => {
    const [plain, agile] = [alone({}), alone({ traits: ['agile'] })];
    expect(plain.ruling(course([3.999, 10], [1]))).toBe('acta/movement');
    expect(plain.ruling(course([8, 10], [3, 10]))).toBe('acta/movement');
    expect(plain.ruling(course([4, -45.1]))).toBe('acta/movement');
    expect(plain.ruling(course([1.1], [2.2], [0.7, -45]))).toBe('legal');
    expect(agile.ruling(course([4, 90]))).toBe('legal');
    expect(agile.ruling(course([4, 90.1]))).toBe('acta/movement');
  });

  test('a ship that stays put may pivot once', () => {
    const game = alone({});
    expect(game.ruling(course([0, 45], [0, 45]))).toBe('acta/movement');
    expect(game.ruling(course([0, 45], [1]))).toBe('acta/movement');
    expect(game.play(course([0, -45])).ships.a.heading).toBe(315);
  });

  test('acta/reverse: up to 4″, with no turn and nothing ahead', () => {
    const game = alone({});
    for (const wrong of [course([-4.001]), course([-2, 10]), course([2], [-2])])
      expect(game.ruling(wrong)).toBe('acta/reverse');
    expect(game.play(course([-4])).ships.a.at).toEqual({ x: 20, y: 34 });
  });

  test('acta/bases: it may pass over a ship, but not stop on one', () => {
    const game = duel(6, {}, {});
    expect(game.ruling(course([5]))).toBe('legal');
    expect(game.ruling(course([5.001]))).toBe('acta/bases');
    expect(game.ruling(course([7]))).toBe('legal');
  });

  test('acta/ship-traits: an Immobile ship neither moves nor pivots', () => {
    const game = alone({ traits: ['immobile'] });
    expect(game.ruling(course([1]))).toBe('acta/ship-traits');
    expect(game.ruling(course([0, 5]))).toBe('acta/ship-traits');
  });

  test('acta/drifting: with Impulse 6 it cannot be steered, and goes 6″ in the End Phase', () => {
    const game = alone({ start: { criticals: { impulse: 6 } } }, { dice: [1] });
    expect(game.ruling(course([1]))).toBe('acta/criticals');
    expect(game.move().endTurn().ships.a.at).toEqual({ x: 20, y: 24 });
  });
});

describe('acta/terrain', () => {
  const field = [disc('asteroids', 20, 26, 1.5, { density: 9 })];

  test('a check at the density gets a ship through asteroids', () => {
    expect(alone({}, { terrain: field, dice: [5] }).play(course([8])).ships.a.shields).toBe(20);
  });

  test('acta/asteroid-check: failure is a die an inch, Accurate +2 and Multihit D6', () => {
    // Seven dice for 6.5″: two hits for 3 + 4 on the shields, and a 6 for two rolls on the hull.
    const game = alone({}, { terrain: field, dice: [4, ...[1, 1, 1, 1, 2, 5, 6], 3, 4, 2, 1, 3] }).play(course([6.5]));
    expect(game.ships.a).toMatchObject({ shields: 13, hull: 29 });
  });

  test('acta/crew-quality: a die plus Crew Quality, less 1 in dust', () => {
    const passed = (more, start) =>
      alone({ start }, more).play({ ship: 'a', action: 'intensify', course: [] }).ships.a.doings.passed;
    expect(passed({ dice: [4] })).toBe(true);
    expect(passed({ dice: [3] })).toBe(false);
    expect(passed({ dice: [3] }, { crew: 5 })).toBe(true);
    expect(passed({ dice: [4], terrain: [disc('dust', 20, 30, 2)] })).toBe(false);
  });

  test.each([
    ['right through a cloud', disc('dust', 20, 39, 2), 'acta/terrain'],
    ['past a planet', disc('planet', 21, 39, 2), 'acta/terrain'],
    ['into a field', disc('asteroids', 20, 35, 2), 'legal'],
    ['out of a cloud', disc('dust', 20, 43, 2), 'legal'],
  ])('fire %s', (_, feature, ruling) => {
    const weapons = ['phaser-1 1', 'drone 1'];
    const game = battle({
      blue: { a: ship(20, 44, { weapons }) },
      red: { b: ship(20, 34), c: ship(30, 44) },
      terrain: [feature],
    });
    expect(game.move().ruling(attack('a', shot(0, 'b', 1)))).toBe(ruling);
  });

  test('acta/planets: no course may enter one, and a ship that drifts in is destroyed', () => {
    const terrain = [disc('planet', 20, 24, 2)];
    expect(alone({}, { terrain }).ruling(course([12]))).toBe('acta/planets');
    expect(
      alone({ start: { criticals: { impulse: 6 } } }, { terrain })
        .move()
        .endTurn().ships.a.status,
    ).toBe('destroyed');
  });
});

describe('acta/victory', () => {
  test('a crippled ship scores half, and one that left the table a quarter', () => {
    const blue = { a: ship(20, 30, { points: 120, start: { hull: 10 } }), c: ship(30, 2, { points: 200 }) };
    const game = battle({ blue })
      .move({ c: { course: legs([3]) } })
      .endTurn();
    expect(game.open.result).toEqual({ winner: 'red', reason: 'turn limit', scores: { blue: 0, red: 110 } });
  });

  test('a destroyed ship scores in full, and the game ends with the last of a fleet', () => {
    const game = duel(
      9,
      { weapons: ['phaser-1 1'] },
      { shields: 0, damage: 2, start: { hull: 1 } },
      { bystanders: {}, turnLimit: 8, dice: [3, 3, 1] },
    );
    expect(game.move().fire('a', shot(0, 'b', 1)).open.result).toMatchObject({
      winner: 'blue',
      scores: { blue: 100, red: 0 },
    });
  });

  test('equal scores at the turn limit are a draw', () => {
    const game = alone({}, { turnLimit: 2, dice: INITIATIVE }).move().endTurn();
    expect(game.open.result).toBeNull();
    expect(game.move().endTurn().open.result.winner).toBeNull();
  });
});
