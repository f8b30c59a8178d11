import { describe, expect, test } from 'vitest';
import { attack, battle, duel, INITIATIVE, ship, shot, times } from './harness';

/** `a` fires its one line at `b`. */
function salvo(range, line, dice, target = {}) {
  return duel(range, { weapons: [line] }, target, { dice })
    .move()
    .fire('a', shot(0, 'b', Number(line.split(' ')[1])));
}

describe('acta/attack', () => {
  test('acta/long-range: 4+ at exactly half range, and 5+ beyond', () => {
    expect(salvo(7.5, 'photon 2', [3, 4]).ships.b.shields).toBe(16);
    expect(salvo(7.501, 'photon 2', [4, 5]).ships.b.shields).toBe(16);
  });

  test('what the shields cannot take is rolled on the hull table', () => {
    const { b } = salvo(5, 'photon 1', [4, 1, 2, 5], { shields: 1 }).ships;
    expect(b).toMatchObject({ shields: 0, hull: 28 });
  });

  test('acta/natural-rolls: a 1 misses however accurate the weapon', () => {
    expect(salvo(9, 'phaser-1 2', [1, 2]).ships.b.shields).toBe(19);
  });

  test('acta/measuring: the last thousandth of the range is in reach, and the next is not', () => {
    const ruling = (range) =>
      duel(range, { weapons: ['photon 1', 'drone 1'] }, {})
        .move()
        .ruling(attack('a', shot(0, 'b', 1)));
    expect(ruling(14.999)).toBe('legal');
    expect(ruling(15)).toBe('legal');
    expect(ruling(15.001)).toBe('acta/attack');
  });

  test('acta/split-fire: a line’s dice may be shared, but not exceeded, and plasma stays whole', () => {
    const red = { b: ship(20, 35), c: ship(25, 35) };
    const game = battle({
      blue: { a: ship(20, 40, { weapons: ['disruptor 3', 'plasma-s 4'] }) },
      red,
      dice: [3, 3, 3],
    }).move();
    expect(game.ruling(attack('a', shot(0, 'b', 2), shot(0, 'c', 2)))).toBe('acta/attack');
    expect(game.ruling(attack('a', shot(1, 'b', 2), shot(1, 'c', 2)))).toBe('acta/split-fire');
    expect(game.ruling(attack('a', shot(0, 'b', 1), shot(0, 'b', 1)))).toBe('acta/weapon-system');
    game.fire('a', shot(0, 'b', 2), shot(0, 'c', 1));
    expect(game.ships.b.shields).toBe(16);
    expect(game.ships.c.shields).toBe(18);
  });
});

describe('acta/arcs', () => {
  const ARCS = ['F', 'S', 'A', 'P', 'FH', 'SH', 'AH', 'PH', 'T'];
  test.each([
    [0, -5, 'F FH SH PH T'],
    [5, -5, 'F S FH SH T'],
    [5, -4.98, 'S FH SH T'],
    [5, 0, 'S FH SH AH T'],
    [0, 5, 'A SH AH PH T'],
    [-5, 5, 'A P AH PH T'],
  ])('a target at %d, %d is in %s', (x, y, arcs) => {
    const blue = { a: ship(20, 30, { weapons: ARCS.map((arc) => `phaser-1 1 ${arc}`) }) };
    const game = battle({ blue, red: { b: ship(20 + x, 30 + y) } }).move();
    expect(ARCS.filter((_, line) => game.ruling(attack('a', shot(line, 'b', 1))) === 'legal').join(' ')).toBe(arcs);
  });
});

describe('acta/weapon-traits', () => {
  test.each([
    [7.999, 18],
    [8, 18],
    [8.001, 19],
  ])('Kill Zone 8 at %d″ leaves %d shields', (range, shields) => {
    expect(salvo(range, 'phaser-1 1', [2]).ships.b.shields).toBe(shields);
  });

  test('Precise makes a 5 on the hull table a critical, and a 1 damage', () => {
    const { b } = salvo(4, 'phaser-1 1', [2, 1, 5, 1], { shields: 0 }).ships;
    expect(b.hull).toBe(28);
    expect(b.criticals.impulse).toBe(1);
  });

  test('Weak makes a 2 a bulkhead, and a 6 no critical', () => {
    const { b } = salvo(4, 'mining-laser 2', [4, 4, 2, 6], { shields: 0 }).ships;
    expect(b.hull).toBe(29);
    expect(Math.max(...Object.values(b.criticals))).toBe(0);
  });

  test('acta/ship-traits: Armoured makes a 2 a bulkhead', () => {
    expect(salvo(4, 'disruptor 1', [3, 2, 3], { shields: 0, traits: ['armoured'] }).ships.b.hull).toBe(29);
  });

  test('Devastating +1 applies two levels, with the extra damage of both', () => {
    const { b } = salvo(4, 'photon 1', [4, 6, 1, 1, 1, 2], { shields: 0 }).ships;
    expect(b.hull).toBe(28);
    expect(b.criticals.impulse).toBe(2);
  });

  test.each([
    [8, 4],
    [8.001, 3],
    [12, 3],
    [12.001, 1],
  ])('Energy Bleed leaves a Plasma S at %d″ with %d AD', (range, dice) => {
    expect(salvo(range, 'plasma-s 4', times(dice, 1)).ships.b.shields).toBe(20 - dice);
  });

  test('a Reload weapon stays empty until the turn after Reload Weapons', () => {
    const game = duel(
      5,
      { weapons: ['photon 1', 'phaser-1 1'] },
      {},
      { turnLimit: 3, dice: [1, ...INITIATIVE, ...INITIATIVE] },
    );
    const photon = attack('a', shot(0, 'b', 1));
    game
      .move()
      .play(photon)
      .endTurn()
      .move({ a: { action: 'reload', drain: 'slow' } });
    expect(game.ruling(photon)).toBe('acta/weapon-traits');
    expect(game.endTurn().move().ruling(photon)).toBe('legal');
  });
});

describe('the order of fire', () => {
  const weapons = ['phaser-1 1', 'phaser-2 1', 'disruptor 1'];

  test('acta/weapon-order: the salvos are rolled as the attacker lists them', () => {
    const game = duel(5, { weapons }, {}, { dice: [1, 1, 1] }).move();
    game.fire('a', shot(2, 'b', 1), shot(1, 'b', 1), shot(0, 'b', 1));
    expect(game.events('salvoRolled').map(({ weapon }) => weapon)).toEqual(['Disruptor', 'Phaser-2', 'Phaser-1']);
  });

  test('acta/weapon-type-together and acta/weapon-system: two kinds of phaser are one type', () => {
    const game = duel(5, { weapons }, {}).move();
    expect(game.ruling(attack('a', shot(0, 'b', 1), shot(2, 'b', 1), shot(1, 'b', 1)))).toBe(
      'acta/weapon-type-together',
    );
  });
});

describe('natural 6s and front shields', () => {
  const front = { frontShields: true, shields: 10 };

  test('acta/multihit-six: all four points of a photon are rolled on the hull', () => {
    expect(salvo(5, 'photon 1', [6, 2, 2, 2, 2]).ships.b).toMatchObject({ shields: 20, hull: 26 });
  });

  test('acta/seeking-damage: no roll to hit, and 6s for damage stay on the shields', () => {
    expect(salvo(30, 'drone 3', [6, 6, 2]).ships.b).toMatchObject({ shields: 6, hull: 30 });
  });

  test('acta/front-shield-six: three photon hits, one a 6, leave 6 of 10 and four hull rolls', () => {
    expect(salvo(5, 'photon 3', [4, 5, 6, 2, 2, 2, 2], front).ships.b).toMatchObject({ shields: 6, hull: 26 });
  });

  test('acta/front-shield: one point halves a whole salvo, rounding up, but not the next', () => {
    const dice = [...[3, 4], ...times(3, 2), ...[2, 2], ...times(4, 2)];
    const game = duel(5, { weapons: ['plasma-f 2', 'plasma-f 2'] }, { ...front, shields: 1 }, { dice }).move();
    expect(game.fire('a', shot(0, 'b', 2), shot(1, 'b', 2)).ships.b.hull).toBe(23);
  });

  test('acta/front-shield: only through the F arc', () => {
    expect(salvo(5, 'photon 1', [4], { ...front, heading: 135 }).ships.b.shields).toBe(8);
    expect(salvo(5, 'photon 1', [4], { ...front, heading: 134.9 }).ships.b.shields).toBe(6);
  });
});

describe('acta/scout', () => {
  const scout = (x) => ship(x, 44, { traits: ['scout'] });
  const scouting = (scouts, dice, target = {}) =>
    battle({
      blue: { a: ship(20, 44, { weapons: ['photon 3', 'phaser-1 1'] }), ...scouts },
      red: { b: ship(20, 39, target) },
      dice,
    }).move();
  const lock = { target: 'b' };
  const both = attack('a', shot(0, 'b', 3, true), shot(1, 'b', 1, true));

  test('one system re-rolls each miss once', () => {
    const game = scouting({ s: scout(10) }, [4, ...[1, 4, 2], ...[5, 3]]).play(lock);
    expect(game.ruling(both)).toBe('acta/scout');
    expect(game.fire('a', shot(0, 'b', 3, true)).ships.b.shields).toBe(12);
    expect(game.open.locks).toEqual([]);
  });

  test('two scouts serve two systems', () => {
    expect(
      scouting({ s: scout(10), t: scout(12) }, [4, 4])
        .play(lock, lock)
        .ruling(both),
    ).toBe('legal');
  });

  test('acta/scout-lock: a failed check gives nothing', () => {
    expect(
      scouting({ s: scout(10) }, [3])
        .play(lock)
        .ruling(attack('a', shot(0, 'b', 3, true))),
    ).toBe('acta/scout');
  });

  test('acta/scout-lock: it may worsen Stealth by 1 instead', () => {
    const game = scouting({ s: scout(10) }, [4, 2, 5, 6], { stealth: 5 }).play({ target: 'b', effect: 'stealth' });
    expect(game.fire('a', shot(1, 'b', 1)).ships.b.shields).toBe(19);
  });
});

describe('the errata', () => {
  test('acta/errata-long-seekers: beyond 18″ they need 5+, and a 6 passes no shield', () => {
    const drones = (range, dice) =>
      duel(range, { weapons: ['drone 3'] }, {}, { houseRules: { longSeekers: true }, dice })
        .move()
        .fire('a', shot(0, 'b', 3)).ships.b;
    expect(drones(18, [1, 1, 1]).shields).toBe(17);
    expect(drones(18.001, [4, 5, 6, 2, 3])).toMatchObject({ shields: 15, hull: 30 });
  });

  test.each([
    [true, 'acta/errata-drone-limit'],
    [false, 'legal'],
  ])('acta/errata-drone-limit %s: a fourth ship’s drones are %s', (droneLimit, ruling) => {
    const blue = Object.fromEntries(
      ['a', 'c', 'd', 'e'].map((id, index) => [id, ship(20 + index * 2, 40, { weapons: ['drone 1', 'phaser-1 1'] })]),
    );
    const game = battle({ blue, red: { b: ship(20, 30) }, houseRules: { droneLimit }, dice: [1, 1, 1] }).move();
    for (const id of ['a', 'c', 'd']) game.fire(id, shot(0, 'b', 1));
    expect(game.goOf('e').ruling(attack('e', shot(0, 'b', 1)))).toBe(ruling);
  });
});
