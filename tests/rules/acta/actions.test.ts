import { describe, expect, test } from 'vitest';
import { attack, battle, duel, INITIATIVE, legs, ship, shot } from './harness';

const alone = (design, more = {}) => battle({ blue: { a: ship(20, 30, design) }, ...more });

describe('acta/power-drain', () => {
  const weapons = ['phaser-1 1', 'phaser-2 1', 'plasma-f 2', 'plasma-f 2'];
  const doors = (drain, more) => ({ ship: 'a', action: 'blast-doors', drain, ...more });

  test.each([
    ['phasers', ['legal', 'acta/power-drain', 'acta/power-drain']],
    ['system', ['acta/power-drain', 'legal', 'acta/power-drain']],
    ['slow', ['legal', 'legal', 'legal']],
  ])('with %s: both phasers, one plasma, both plasmas', (drain, rulings) => {
    const game = duel(5, { weapons }, {}).move({ a: doors(drain) });
    const attacks = [[shot(0, 'b', 1), shot(1, 'b', 1)], [shot(2, 'b', 2)], [shot(2, 'b', 2), shot(3, 'b', 2)]];
    expect(attacks.map((shots) => game.ruling(attack('a', ...shots)))).toEqual(rulings);
  });

  test('it must be paid, and with something that the ship has', () => {
    expect(alone({}).ruling(doors(undefined))).toBe('acta/power-drain');
    expect(alone({}).ruling(doors('slow', { course: legs([6.001]) }))).toBe('acta/power-drain');
    expect(alone({ traits: ['slow'] }).ruling(doors('slow'))).toBe('acta/power-drain');
    expect(alone({ weapons: ['photon 4'] }).ruling(doors('system'))).toBe('acta/power-drain');
  });
});

describe('acta/special-actions', () => {
  test('All Power to Engines gives 16″, but not after an Impulse critical', () => {
    const order = (run) => ({ ship: 'a', action: 'all-power', drain: 'phasers', course: legs([run]) });
    expect(alone({}).ruling(order(16))).toBe('legal');
    expect(alone({}).ruling(order(16.001))).toBe('acta/movement');
    expect(alone({ start: { criticals: { impulse: 1 } } }).ruling(order(1))).toBe('acta/special-actions');
  });

  test('Boost gives a die for each full 10 shields, and the surplus lapses', () => {
    const game = alone({ shields: 29, start: { shields: 25 } }, { dice: [5, 6] }).move({
      a: { action: 'boost', drain: 'slow' },
    });
    expect(game.ships.a.shields).toBe(36);
    expect(game.endTurn().ships.a.shields).toBe(29);
    expect(alone({ shields: 9 }, { dice: [5] }).move({ a: { action: 'boost', drain: 'slow' } }).ships.a.shields).toBe(
      12,
    );
  });

  test('blast doors ignore each point of hull damage on 5+', () => {
    const game = duel(5, { weapons: ['photon 1'] }, {}, { dice: [6, ...[1, 2, 2, 2], ...[4, 5, 6]] });
    game.move({ b: { action: 'blast-doors', drain: 'slow' } }).fire('a', shot(0, 'b', 1));
    expect(game.ships.b.hull).toBe(29);
  });

  test('Overload doubles Multihit, and reaches only 6″', () => {
    const overloaded = (range, dice) =>
      duel(range, { weapons: ['photon 1', 'phaser-1 1'] }, {}, { dice }).move({ a: { action: 'overload' } });
    expect(overloaded(6, [4, 2]).fire('a', shot(0, 'b', 1), shot(1, 'b', 1)).ships.b.shields).toBe(10);
    expect(overloaded(6.001, []).ruling(attack('a', shot(0, 'b', 1)))).toBe('acta/special-actions');
  });

  test('Reload does not refill a weapon that fires in the same turn', () => {
    const game = duel(5, { weapons: ['photon 1', 'photon 1'], start: { unloaded: [0] } }, {}, { dice: [1] });
    game
      .move({ a: { action: 'reload', drain: 'slow' } })
      .fire('a', shot(1, 'b', 1))
      .endTurn();
    expect(game.ships.a.lines.map(({ loaded }) => loaded)).toEqual([true, false]);
  });

  test('Evasive Action takes 1 off shots at the ship, and off its own', () => {
    const weapons = ['photon 1'];
    const game = duel(5, { weapons }, { weapons }, { dice: [4, 4, 4] }).move({ b: { action: 'evade' } });
    game.fire('a', shot(0, 'b', 1)).fire('b', shot(0, 'a', 1));
    expect(game.events('salvoRolled')).toMatchObject([
      { needed: 5, hits: 0 },
      { needed: 5, hits: 0 },
    ]);
  });

  test('Maximum Warp runs 6″ straight, and leaves in the End Phase', () => {
    const game = battle({ blue: { a: ship(20, 30), c: ship(30, 30) } });
    expect(game.ruling({ ship: 'a', action: 'warp', course: legs([6, 5]) })).toBe('acta/special-actions');
    expect(game.move({ a: { action: 'warp', course: legs([6]) } }).ships.a.status).toBe('active');
    expect(game.endTurn().ships.a.status).toBe('withdrawn');
  });

  test('a High Energy Turn adds one turn anywhere, or widens one', () => {
    const game = alone({}, { dice: [4] }).play({ ship: 'a', action: 'high-energy-turn', extraTurn: 90 });
    const ruling = (...pairs) => game.ruling({ course: legs(...pairs) });
    expect(ruling([0, 90], [4, 45])).toBe('legal');
    expect(ruling([4, 135], [4, 45])).toBe('legal');
    expect(ruling([1, 91], [1])).toBe('acta/movement');
    expect(ruling([1, 90], [1, 90])).toBe('acta/movement');
    expect(ruling([4, 136])).toBe('acta/movement');
  });

  test('a failed High Energy Turn is an Impulse critical for each 45° or part of it', () => {
    const game = alone({}, { dice: [3] }).play({ ship: 'a', action: 'high-energy-turn', extraTurn: 50 });
    expect(game.ships.a).toMatchObject({ hull: 29, criticals: { impulse: 2 } });
    expect(game.ruling({ course: legs([1, 50], [1]) })).toBe('acta/movement');
  });
});

describe('tractors on ships', () => {
  const TRACTOR = { action: 'tractor', course: [] };
  function pair(dice, more = {}) {
    const blue = { a: ship(20, 32, { tractors: 1, damage: 45, heading: 90 }), c: ship(22, 30, { tractors: 1 }) };
    return battle({ blue, red: { b: ship(20, 30) }, dice, ...more }).play({ ship: 'a', ...TRACTOR }, { target: 'b' });
  }

  test('acta/tractor-hold: a second ship may try only if the first failed', () => {
    const second = (die) => pair([die]).play({ ship: 'far1', course: [] }, { ship: 'c', ...TRACTOR }).asked;
    expect(second(3)).toBe('grapple blue');
    expect(second(4)).toBe('activate red');
  });

  test('acta/tractor-ships: breaking free is an opposed check, with 1 for each full 10 Damage', () => {
    expect(pair([4, 4, 3]).play({ ship: 'b' })).toMatchObject({
      asked: 'activate blue',
      ships: { a: { holding: 'b' } },
    });
    expect(pair([4, 5, 3]).play({ ship: 'b' })).toMatchObject({ asked: 'steer red', ships: { a: { holding: null } } });
  });

  test('acta/tractor-ships: the larger holder goes 6″ and loses its hold', () => {
    const game = pair([4, 1, 1, ...INITIATIVE], { turnLimit: 2 })
      .play({ ship: 'b' })
      .move()
      .endTurn()
      .play({ first: 'us' });
    expect(game.ruling({ ship: 'a', course: legs([7]) })).toBe('acta/tractor-ships');
    expect(game.ruling({ ship: 'a', release: true, course: legs([7]) })).toBe('legal');
    expect(game.play({ ship: 'a', course: legs([6]) }).ships.a.holding).toBeNull();
  });

  test('acta/tractor-details: a ship whose only beam holds one enemy cannot try for another', () => {
    const game = pair([4, 1, 1, ...INITIATIVE], { turnLimit: 2 })
      .play({ ship: 'b' })
      .move()
      .endTurn()
      .play({ first: 'us' });
    expect(game.ruling({ ship: 'a', ...TRACTOR })).toBe('acta/special-actions');
    expect(game.ruling({ ship: 'c', ...TRACTOR })).toBe('legal');
  });

  test('acta/tractor-ships: nothing is asked beyond 2″', () => {
    expect(duel(2.001, { tractors: 1 }, {}).play({ ship: 'a', ...TRACTOR }).asked).toBe('activate red');
  });
});

describe('acta/hit-and-run', () => {
  const raiding = (target, dice) =>
    duel(8, { marines: 5, transporters: 3 }, target, { dice }).play({
      ship: 'a',
      action: 'marines',
      course: legs([6]),
    });

  test('its criticals are in force before anyone fires, and the raider’s shields are down', () => {
    // One marine lost, one Weapons critical. The victim's phaser then needs 3, and goes to the hull.
    const game = raiding({ shields: 0, weapons: ['phaser-1 2'] }, [2, 4, 5, 4, ...[2, 3], 2, 2]);
    expect(game.ruling({ target: 'b', marines: 4 })).toBe('acta/ship-traits');
    game.play({ target: 'b', marines: 3 });
    expect(game.open.phase).toBe('movement');
    expect(game.ships.b.criticals.weapons).toBe(1);
    expect(game.ships.a.marines).toBe(4);
    expect(game.move().fire('b', shot(0, 'a', 2)).ships.a).toMatchObject({ shields: 20, hull: 28 });
  });

  test('there is no raid on a ship that has a shield', () => {
    expect(raiding({ shields: 1 }, []).asked).toBe('activate red');
  });
});

describe('shuttles', () => {
  const SUICIDE = { ship: 'a', action: 'suicide-shuttle', drain: 'phasers', course: [] };
  const flying = (game) => Object.values(game.open.shuttles);

  test('acta/suicide-shuttle: one only, with an ordinary one beside it under Quick Launch', () => {
    expect(alone({ shuttles: 3 }).ruling({ ...SUICIDE, launches: 1 })).toBe('acta/suicide-shuttle');
    const game = alone({ shuttles: 3, traits: ['quickLaunch'] });
    expect(game.ruling({ ...SUICIDE, launches: 2 })).toBe('acta/suicide-shuttle');
    expect(flying(game.play({ ...SUICIDE, launches: 1 })).map(({ suicide }) => suicide)).toEqual([true, false]);
  });

  test('acta/shuttles: it flies 6″ after the ships, and strikes as a drone in the End Phase', () => {
    const game = duel(7, { shuttles: 1 }, { tractors: 1 }, { dice: [1, 5] }).move({ a: SUICIDE });
    expect(game.ruling({ to: { x: 20, y: 37.999 } })).toBe('acta/shuttles');
    game
      .play({ to: { x: 20, y: 38 } })
      .endTurn()
      .play({ type: 'tractors', beams: [1] });
    expect(game.ships.b.shields).toBe(15);
    expect(flying(game)).toEqual([]);
  });

  test('acta/shuttles: any hit destroys one', () => {
    const game = duel(12, { shuttles: 1 }, { weapons: ['phaser-1 1'] }, { dice: [2] })
      .move({ a: SUICIDE })
      .play({ to: { x: 20, y: 40 } });
    expect(flying(game.fire('b', shot(0, flying(game)[0].id, 1)))).toEqual([]);
  });

  test('acta/shuttles: an ordinary one leaves in the End Phase, and takes a marine to any friend', () => {
    const blue = { a: ship(20, 30, { shuttles: 1, marines: 2 }), c: ship(26, 30) };
    const game = battle({ blue, turnLimit: 2, dice: INITIATIVE }).move({ a: { launches: 1, withMarines: true } });
    expect(flying(game)).toEqual([]);
    game
      .endTurn()
      .move()
      .play({ to: { x: 25, y: 30 } });
    expect(game.ships).toMatchObject({ a: { shuttles: 0, marines: 1 }, c: { shuttles: 1, marines: 1 } });
  });
});
