import { describe, expect, test } from 'vitest';
import { attack, battle, duel, INITIATIVE, legs, ship, shot, times } from './harness';

/** The dice of one phaser point that passes the shields and causes a critical there. */
const critical = (location) => [6, 6, { impulse: 1, dilithium: 3, weapons: 4, crew: 5, shields: 6 }[location]];

function struck(target, dice, { orders, ...more } = {}) {
  return duel(9, { weapons: ['phaser-1 1'] }, target, { dice, ...more })
    .move({ b: orders })
    .fire('a', shot(0, 'b', 1));
}
const at = (criticals, more = {}) => ({ ...more, start: { criticals } });
const damaged = (criticals, dice, design = {}, orders = {}) =>
  battle({ blue: { a: ship(20, 30, at(criticals, design)) }, dice })
    .move({ a: orders })
    .endTurn();

describe('acta/criticals', () => {
  test('each level has its own extra damage, and a hit at 6 repeats the last', () => {
    expect(struck(at({ impulse: 3 }), critical('impulse')).ships.b.hull).toBe(26);
    expect(struck(at({ impulse: 6 }), [...critical('impulse'), 3, 4]).ships.b).toMatchObject({
      hull: 22,
      criticals: { impulse: 6 },
    });
  });

  test('a Shields critical lowers the maximum, and the score only if it is above that', () => {
    expect(struck({}, critical('shields')).ships.b.shields).toBe(15);
    expect(struck({ start: { shields: 12 } }, critical('shields')).ships.b.shields).toBe(12);
  });

  test('a Crew critical kills a marine, and Dilithium 2 takes a trait other than Slow', () => {
    expect(struck({ marines: 3 }, critical('crew')).ships.b.marines).toBe(2);
    const game = struck(at({ dilithium: 1 }, { traits: ['slow'], antiDrone: 3 }), critical('dilithium'));
    expect(game.ships.b.losses).toMatchObject([{ of: 'antiDrone' }]);
  });

  test('Dilithium 3 drains a ship at once: phasers, or one system', () => {
    const game = struck(
      at({ dilithium: 2 }, { weapons: ['phaser-1 1', 'phaser-2 1', 'photon 1'] }),
      critical('dilithium'),
    );
    const ruling = (...lines) => game.ruling(attack('b', ...lines.map((line) => shot(line, 'a', 1))));
    expect(ruling(0, 1)).toBe('legal');
    expect(ruling(2)).toBe('legal');
    expect(ruling(0, 2)).toBe('acta/power-drain');
  });

  test('acta/critical-immediate: a Weapons critical spoils the victim’s own fire that turn', () => {
    const game = struck({ weapons: ['phaser-1 2'] }, [...critical('weapons'), 2, 3]).fire('b', shot(0, 'a', 2));
    expect(game.ships.a.shields).toBe(19);
  });

  test('acta/critical-mid-attack: a shield dropped by phasers is down for the disruptors', () => {
    const target = at({ shields: 4 }, { shields: 40 });
    const game = duel(9, { weapons: ['phaser-1 1', 'disruptor 1'] }, target, {
      dice: [...critical('shields'), 1, ...[3, 2, 2]],
    }).move();
    expect(game.fire('a', shot(0, 'b', 1), shot(1, 'b', 1)).ships.b).toMatchObject({ shields: 0, hull: 26 });
  });

  test.each([[[]], [['fast']]])('acta/critical-absolute: speed 10 is 10 with traits %j', (traits) => {
    const game = battle({ blue: { a: ship(20, 30, at({ impulse: 1 }, { traits })) } });
    expect(game.ruling({ ship: 'a', course: legs([10]) })).toBe('legal');
    expect(game.ruling({ ship: 'a', course: legs([10.001]) })).toBe('acta/critical-absolute');
  });
});

describe('acta/action-lost', () => {
  test('a ship crippled on its way to warp stays', () => {
    const orders = { action: 'warp', course: legs([6]) };
    const game = struck({ start: { hull: 11 } }, [6, 2, 2], { orders }).endTurn();
    expect(game.ships.b.status).toBe('active');
  });

  test('Crew 4 opens the blast doors before its own extra damage', () => {
    const game = struck(at({ crew: 3 }), [6, 6, 5, 5], { orders: { action: 'blast-doors', drain: 'slow' } });
    expect(game.ships.b.hull).toBe(27);
  });
});

describe('acta/crippled', () => {
  test('at a third of its Damage, each trait is lost on 4+', () => {
    const target = { traits: ['agile', 'fast'], start: { hull: 11 } };
    expect(struck(target, [6, 2, 3, 4]).ships.b).toMatchObject({ crippled: true, losses: [{ of: 'fast' }] });
    expect(struck({ ...target, start: { hull: 12 } }, [6, 2]).ships.b.crippled).toBe(false);
  });

  test('speed 6, twice the Turn score, one system in attack, and no warp', () => {
    const game = duel(9, { turn: 2, weapons: ['phaser-1 1', 'phaser-1 1'], start: { hull: 10 } }, {});
    const ruling = (...pairs) => game.ruling({ ship: 'a', course: legs(...pairs) });
    expect(ruling([6.001])).toBe('acta/crippled');
    expect(ruling([3.9, 5])).toBe('acta/movement');
    expect(ruling([4, 5], [2])).toBe('legal');
    expect(game.ruling({ ship: 'a', action: 'warp' })).toBe('acta/crippled');
    expect(game.move().ruling(attack('a', shot(0, 'b', 1), shot(1, 'b', 1)))).toBe('acta/crippled');
  });
});

describe('acta/explosion', () => {
  /** Drones worth `points` hit a ship with no shields and 1 hull. `c` is 4″ from it, and `d` just farther. */
  function finished(points, more, rest = {}) {
    const red = {
      b: ship(20, 30, { shields: 0, damage: 9, start: { hull: 1 } }),
      c: ship(24, 30),
      d: ship(15.999, 30),
    };
    const game = battle({
      blue: { a: ship(20, 44, { weapons: [`drone ${points}`] }) },
      red,
      dice: [...times(points, 1), ...times(points, 2), ...more],
      ...rest,
    });
    return game.move().fire('a', shot(0, 'b', points));
  }

  test.each([
    [1, 6, 'hulk'],
    [2, 6, 'destroyed'],
    [7, 5, 'destroyed'],
    [7, 6, 'burning'],
    [12, 6, 'burning'],
  ])('acta/wreck-table: %d damage to 1 hull, and a %d, leave it %s', (points, die, status) => {
    expect(finished(points, [die]).ships.b.status).toBe(status);
  });

  test('at 18 it blows up, with half its Damage in dice at all within 4″', () => {
    const { ships } = finished(13, [6, ...[3, 3, 4, 5, 6], 2]);
    expect(ships.c.shields).toBe(18);
    expect(ships.c.hull).toBe(29);
    expect(ships.d.shields).toBe(20);
  });

  test.each([
    [2, 20],
    [0, 18],
  ])(
    'acta/action-lost: with Dilithium %d, the blast of its first target may drain a ship in mid-attack',
    (level, left) => {
      const blue = { a: ship(20, 33, at({ dilithium: level }, { weapons: ['pointer 1', 'disruptor 1'] })) };
      const red = { b: ship(20, 30, at({ dilithium: 5 }, { damage: 4 })), c: ship(20, 23) };
      const [blast, disruptor] = [[6, 1, 6, 3], level === 2 ? [] : [4]];
      const game = battle({ blue, red, dice: [...critical('dilithium'), ...blast, ...disruptor] });
      expect(game.move().fire('a', shot(0, 'b', 1), shot(1, 'c', 1)).ships.c.shields).toBe(left);
    },
  );

  test('a burning wreck drifts, and blows up in the next turn’s End Phase', () => {
    const game = finished(7, [6, ...INITIATIVE], { turnLimit: 2 }).endTurn();
    expect(game.ships.b).toMatchObject({ status: 'burning', at: { y: 24 } });
    expect(
      game
        .move()
        .endTurn()
        .events('wrecked')
        .map(({ fate }) => fate),
    ).toEqual(['burning', 'exploded']);
  });

  test('Dilithium 6 blows a sound ship up', () => {
    expect(struck(at({ dilithium: 5 }), critical('dilithium')).events('wrecked')).toMatchObject([{ fate: 'exploded' }]);
  });
});

describe('acta/damage-control', () => {
  test('one location is chosen, and each point above 8 removes a level', () => {
    const game = damaged({ impulse: 2, weapons: 3 }, [6]);
    expect(game.ruling({ location: 'crew' })).toBe('acta/damage-control');
    expect(game.play({ location: 'weapons' }).ships.a.criticals).toMatchObject({ impulse: 2, weapons: 1 });
    expect(damaged({ impulse: 1 }, [4]).ships.a.criticals.impulse).toBe(1);
  });

  test('All Hands on Deck adds 2, and tries every location', () => {
    const game = damaged({ impulse: 2, weapons: 3 }, [3, 4], {}, { action: 'all-hands', drain: 'phasers' });
    expect(game.ships.a.criticals).toMatchObject({ impulse: 1, weapons: 1 });
  });

  test('acta/repairs-restore: a weapon line comes back with its level, but the hull does not', () => {
    const game = struck(at({ weapons: 1 }, { weapons: ['photon 1'] }), [...critical('weapons'), 5]);
    expect(game.ships.b.losses).toHaveLength(1);
    expect(game.endTurn().ships.b).toMatchObject({ losses: [], hull: 28 });
  });
});

describe('acta/escalation', () => {
  test('Crew 2 rises on 4+, after damage control, with the new level’s damage', () => {
    expect(damaged({ crew: 2 }, [1, 3]).ships.a.criticals.crew).toBe(2);
    expect(damaged({ crew: 2 }, [1, 4]).ships.a).toMatchObject({ hull: 28, criticals: { crew: 3 } });
    expect(damaged({ crew: 2 }, [5]).ships.a.criticals.crew).toBe(1);
  });

  test('Weapons 4 and Shields 2 each need a check at 9, or add to the Dilithium', () => {
    const game = damaged({ weapons: 4, shields: 2 }, [1, 5, 4]).play({ location: 'shields' });
    expect(game.ships.a.criticals.dilithium).toBe(1);
  });
});
