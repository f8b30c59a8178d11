import { describe, expect, test } from 'vitest';
import { attack, battle, duel, guns, INITIATIVE, legs, ship, shot } from './harness';

const [ADD, RACK, DONE] = [{ type: 'add' }, { type: 'rack' }, { type: 'done' }];
const beams = (...each) => ({ type: 'tractors', beams: each });

/** Blue's `a` and `c` each have so many drones, and `a` has just launched its own at `b`. */
function underFire(drones, defender, dice, { orders, ...more } = {}) {
  const weapons = [`drone ${drones}`];
  const blue = { a: ship(20, 40, { weapons }), c: ship(22, 40, { weapons }) };
  const game = battle({ blue, red: { b: ship(20, 35, { heading: 180, ...defender }) }, dice, ...more });
  return game.move({ b: orders }).fire('a', shot(0, 'b', drones));
}

describe('ADDs', () => {
  test('acta/add-wave: ADD 2 stops five drones on 1 1 3 4 6, and drops to 1', () => {
    const game = underFire(5, { antiDrone: 2 }, [1, 1, 3, 4, 6]).play(ADD);
    expect(game.ships.b).toMatchObject({ antiDrone: 1, shields: 20 });
  });

  test('acta/add-wave: two lines of drones at one target are one wave', () => {
    const game = duel(10, { weapons: ['drone 2', 'drone 1'] }, { antiDrone: 1 }, { dice: [2, 2, 2] }).move();
    game.fire('a', shot(0, 'b', 2), shot(1, 'b', 1)).play(ADD);
    expect(game.asked).toBe('attack red');
    expect(game.ships.b.antiDrone).toBe(1);
    expect(game.ships.b.shields).toBe(20);
  });

  test('acta/add-racks: at zero it meets no more waves', () => {
    const game = underFire(1, { antiDrone: 1, tractors: 1 }, [1])
      .play(ADD)
      .fire('c', shot(0, 'b', 1));
    expect(game.ruling(ADD)).toBe('acta/add-racks');
  });
});

describe('combined racks', () => {
  const racked = { weapons: ['rack 4', 'phaser-3 1'], tractors: 1 };

  test('acta/rack-rating and acta/rack-ammo: Drone 4 with a 1 rolled is ADD 3 now, and Drone 3 next turn', () => {
    const game = underFire(2, racked, [1, 1, ...INITIATIVE], { turnLimit: 2 }).play(RACK);
    expect(game.ships.b.lines[0]).toMatchObject({ dice: 4, ammoSpent: 1 });
    expect(game.endTurn().ships.b.lines[0]).toMatchObject({ dice: 3, ammoSpent: 0 });
  });

  test('acta/rack-rating: it meets wave after wave until its rating is gone', () => {
    const small = { ...racked, weapons: ['rack 1'] };
    expect(
      underFire(1, small, [2])
        .play(RACK)
        .fire('c', shot(0, 'b', 1))
        .ruling(RACK),
    ).toBe('legal');
    expect(
      underFire(1, small, [1])
        .play(RACK)
        .fire('c', shot(0, 'b', 1))
        .ruling(RACK),
    ).toBe('acta/rack-rating');
  });

  test('acta/rack-add-mode: not after launching drones, and no drones afterwards', () => {
    const launched = underFire(1, racked, [1, 1])
      .play(DONE)
      .fire('b', shot(0, 'a', 1))
      .fire('c', shot(0, 'b', 1));
    expect(launched.ruling(RACK)).toBe('acta/rack-add-mode');
    expect(
      underFire(1, racked, [2])
        .play(RACK)
        .ruling(attack('b', shot(0, 'a', 4))),
    ).toBe('acta/rack-add-mode');
  });

  test('acta/rack-critical: a critical that takes the drones takes the ADD', () => {
    // A 6 to hit, a critical on the hull table, Weapons 2, and the first of two lines.
    const target = { ...racked, start: { criticals: { weapons: 1 } } };
    const game = duel(9, { weapons: ['phaser-1 1', 'drone 1'] }, target, { dice: [6, 6, 4, 1] }).move();
    expect(game.fire('a', shot(0, 'b', 1), shot(1, 'b', 1)).ruling(RACK)).toBe('acta/rack-critical');
  });

  test('acta/rack-power-drain: never with phasers only, and otherwise as the one system', () => {
    const drained = (drain, dice) =>
      underFire(1, { ...racked, antiDrone: 1 }, dice, { orders: { action: 'blast-doors', drain } });
    const phasersOnly = drained('phasers', []);
    expect(phasersOnly.ruling(RACK)).toBe('acta/rack-power-drain');
    expect(phasersOnly.ruling(ADD)).toBe('legal');
    expect(
      drained('system', [1])
        .play(guns('phasers', 'b', 1))
        .ruling(RACK),
    ).toBe('acta/rack-power-drain');
    expect(
      drained('system', [2])
        .play(RACK)
        .fire('c', shot(0, 'b', 1))
        .ruling(guns('phasers', 'b', 1)),
    ).toBe('acta/power-drain');
  });
});

describe('acta/defence-order', () => {
  const defender = { weapons: ['phaser-1 2', 'phaser-3 1', 'drone 1'], tractors: 1, antiDrone: 1 };

  test('phasers, drones and the ADD come in any order, but each only once', () => {
    const game = underFire(4, defender, [1, 2, 3, 3]).play(guns('phasers', 'b', 0));
    expect(game.ruling(guns('phasers', 'b', 1))).toBe('acta/defence-order');
    game.play(guns('drones', 'b', 2), ADD);
    expect(game.events('defended').map(({ stopped }) => stopped)).toEqual([1, 1, 2]);
  });

  test('a system held back may meet another attack', () => {
    const game = underFire(1, defender, [2, 2])
      .play(guns('phasers', 'b', 0))
      .fire('c', shot(0, 'b', 1));
    expect(game.ruling(guns('phasers', 'b', 1))).toBe('legal');
  });

  test('nothing follows the tractors', () => {
    const game = underFire(1, defender, [3, 5]).play(beams(1));
    expect(game.asked).toBe('attack red');
    expect(game.ships.b.shields).toBe(15);
  });
});

describe('acta/tractor-defence', () => {
  test('three beams at one drone, on 2 3 4, destroy it and are all spent', () => {
    const game = underFire(1, { tractors: 3 }, [2, 3, 4, 6]).play(beams(3));
    expect(game.ships.b.shields).toBe(20);
    expect(game.fire('c', shot(0, 'b', 1)).ships.b.shields).toBe(14);
  });

  test('beams rolled together stop one drone, however many succeed', () => {
    const game = underFire(2, { tractors: 2 }, [6, 6, 3]);
    expect(game.ruling(beams(2, 1))).toBe('acta/tractor-defence');
    expect(game.play(beams(2)).ships.b.shields).toBe(17);
  });
});

describe('acta/phaser-defence', () => {
  const defender = { weapons: ['phaser-1 3', 'phaser-3 1 A', 'phaser-3 1'], tractors: 1, antiDrone: 1 };
  const plasma = (target, dice, orders) =>
    duel(5, { weapons: ['plasma-s 4', 'plasma-f 2'] }, target, { dice })
      .move({ b: orders })
      .fire('a', shot(0, 'b', 4), shot(1, 'b', 2));

  test('acta/system-spent: three dice at two drones use up the line', () => {
    const game = underFire(2, defender, [2, 2, 2])
      .play(guns('phasers', 'b', 0))
      .fire('c', shot(0, 'b', 2));
    expect(game.ruling(guns('phasers', 'b', 0))).toBe('acta/system-spent');
  });

  test('acta/phaser-allocation: a line that defended cannot attack, nor one that attacked defend', () => {
    const game = underFire(1, defender, [2, 2, 2, 1]).play(guns('phasers', 'b', 0));
    expect(game.ruling(attack('b', shot(0, 'a', 1)))).toBe('acta/phaser-allocation');
    game.fire('b', shot(2, 'a', 1)).fire('c', shot(0, 'b', 1));
    expect(game.ruling(guns('phasers', 'b', 2))).toBe('acta/phaser-allocation');
  });

  test('each hit takes a die off a torpedo, and only phasers in arc can try', () => {
    const game = plasma(defender, [1, 2, 6, 4, 5]);
    for (const wrong of [ADD, beams(1), guns('phasers', 'b', 1)])
      expect(game.ruling(wrong)).toBe('acta/defence-details');
    expect(game.play(guns('phasers', 'b', 0)).ships.b.shields).toBe(11);
  });

  test('an evading ship makes an opposed check for each torpedo; acta/tied-checks go against it', () => {
    const game = plasma({}, [4, ...[4, 3], ...[3, 3], 1, 2], { action: 'evade' });
    expect(game.ships.b.shields).toBe(17);
  });

  test('acta/seeker-order: more than 12″ on All Power evades, unless the launcher is ahead', () => {
    const running = (heading, dice) =>
      battle({ blue: { a: ship(20, 46, { weapons: ['drone 1'] }) }, red: { b: ship(20, 25, { heading }) }, dice })
        .move({ b: { action: 'all-power', drain: 'phasers', course: legs([13]) } })
        .fire('a', shot(0, 'b', 1)).ships.b.shields;
    expect(running(0, [6, 1])).toBe(20);
    expect(running(180, [6])).toBe(14);
  });

  test.each([
    [4, 'legal'],
    [3, 'acta/special-actions'],
  ])('acta/special-actions: after Intensify Defensive Fire on a %d, protecting a friend is %s', (die, ruling) => {
    const red = { b: ship(20, 30, { tractors: 1 }), d: ship(26, 30, { weapons: ['phaser-3 1'] }) };
    const game = battle({ blue: { a: ship(20, 40, { weapons: ['drone 1'] }) }, red, dice: [die] }).move({
      d: { action: 'intensify' },
    });
    expect(game.fire('a', shot(0, 'b', 1)).ruling(guns('phasers', 'd', 0))).toBe(ruling);
  });
});
