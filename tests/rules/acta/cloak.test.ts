import { describe, expect, test } from 'vitest';
import { attack, battle, disc, duel, INITIATIVE, legs, ship, shot, times } from './harness';

const CLOAKED = { traits: ['cloak'], start: { cloaked: true } };
const DUST = [disc('dust', 20, 39, 2)];

/** The save that a photon hit on `b` meets. */
function saveOf(target, terrain = [], orders = {}) {
  const game = duel(5, { weapons: ['photon 1'] }, target, { terrain, dice: [4, 1, 1, 1, 1] });
  return game
    .move({ b: orders })
    .fire('a', shot(0, 'b', 1))
    .events('stealthRolled')[0].needed;
}

describe('acta/cloak', () => {
  test('Stealth is 4+ in the turn of cloaking, and 2+ afterwards', () => {
    expect(saveOf({ traits: ['cloak'] }, [], { action: 'cloak' })).toBe(4);
    const game = duel(
      5,
      { weapons: ['phaser-1 1'] },
      { traits: ['cloak'] },
      { turnLimit: 2, dice: [...INITIATIVE, 2, 1, 2] },
    );
    game
      .move({ b: { action: 'cloak' } })
      .endTurn()
      .move()
      .fire('a', shot(0, 'b', 1));
    expect(game.events('stealthRolled')).toMatchObject([{ needed: 2, saved: 1 }]);
  });

  test('it moves 6″, may only reload or de-cloak, and does not fire', () => {
    const game = duel(
      12,
      { ...CLOAKED, weapons: ['plasma-s 4', 'phaser-1 1'], start: { cloaked: true, unloaded: [0] } },
      {},
    );
    expect(game.ruling({ ship: 'a', course: legs([6.001]) })).toBe('acta/cloak');
    expect(game.ruling({ ship: 'a', action: 'evade' })).toBe('acta/cloak');
    expect(game.move({ a: { action: 'reload', drain: 'phasers', course: legs([6]) } }).asked).toBe('attack red');
  });

  test('seekers cannot find it after the first turn', () => {
    const game = duel(5, { weapons: ['drone 1', 'photon 1'] }, CLOAKED).move();
    expect(game.ruling(attack('a', shot(0, 'b', 1)))).toBe('acta/cloak');
  });
});

describe('de-cloaking', () => {
  const shift = (x, y, turn = 0) => ({ ship: 'a', action: 'decloak', course: { to: { x, y }, turn } });
  const hidden = (traits, more) =>
    battle({ blue: { a: ship(20, 30, { ...CLOAKED, traits, weapons: ['pointer 1'] }) }, ...more });

  test('acta/decloak-turn: 45°, or 90° if Agile', () => {
    const [plain, agile] = [hidden(['cloak']), hidden(['cloak', 'agile'])];
    expect(plain.ruling(shift(20, 30, 45))).toBe('legal');
    expect(plain.ruling(shift(20, 30, 45.1))).toBe('acta/decloak-turn');
    expect(agile.ruling(shift(20, 30, -90))).toBe('legal');
    expect(agile.ruling(shift(20, 30, -90.1))).toBe('acta/decloak-turn');
  });

  test('acta/decloak-reposition: 6″ in any direction, across asteroids with no check, and then it fires', () => {
    const game = hidden(['cloak'], { terrain: [disc('asteroids', 20, 33, 1)] });
    expect(game.ruling(shift(20, 36.001))).toBe('acta/decloak-reposition');
    expect(game.ruling({ ship: 'a', action: 'decloak', course: legs([3]) })).toBe('acta/decloak-reposition');
    expect(game.play(shift(20, 36, 30)).ships.a).toMatchObject({ at: { x: 20, y: 36 }, heading: 30, cloak: 'off' });
    expect(game.move().asked).toBe('attack blue');
  });
});

describe('stealth', () => {
  test('acta/stealth-per-point: one photon hit needs four saves', () => {
    const game = duel(5, { weapons: ['photon 1'] }, { stealth: 5 }, { dice: [4, 5, 6, 4, 1] }).move();
    expect(game.fire('a', shot(0, 'b', 1)).ships.b.shields).toBe(18);
  });

  test('acta/stealth-penetrating: the unsaved points of a natural 6 strike the hull', () => {
    const game = duel(5, { weapons: ['photon 1'] }, { stealth: 5 }, { dice: [6, ...[5, 6, 5, 1], 3] }).move();
    expect(game.fire('a', shot(0, 'b', 1)).ships.b).toMatchObject({ shields: 20, hull: 29 });
  });

  test('acta/stealth-seeking: four drones on 2 3 4 5 at a cloaking ship are 14 saves at 4+', () => {
    const dice = [2, 3, 4, 5, ...times(8, 4), ...times(6, 3)];
    const game = duel(10, { weapons: ['drone 4'] }, { traits: ['cloak'], antiDrone: 1 }, { dice }).move({
      b: { action: 'cloak' },
    });
    expect(game.fire('a', shot(0, 'b', 4)).ships.b.shields).toBe(14);
  });

  test('acta/terrain-stealth: 5+ in cover, and Stealth 6+ becomes 4+', () => {
    expect(saveOf({}, DUST)).toBe(5);
    expect(saveOf({}, [disc('asteroids', 20, 39, 2)])).toBe(5);
    expect(saveOf({ stealth: 6 }, DUST)).toBe(4);
  });

  test('acta/cloak-in-terrain: only 5+, and every limit of the cloak remains', () => {
    expect(saveOf(CLOAKED, DUST)).toBe(5);
    const game = battle({ blue: { a: ship(20, 39, { ...CLOAKED, weapons: ['pointer 1'] }) }, terrain: DUST });
    expect(game.ruling({ ship: 'a', course: legs([7]) })).toBe('acta/cloak');
    expect(game.move().asked).toBe('attack red');
  });

  test('acta/trait-loss: a cloak lost to crippling goes in mid-attack, with no free move', () => {
    // A natural 6, a failed save, 1 damage and a 4 for the trait. The next line's hit meets no save.
    const target = { traits: ['cloak'], start: { cloaked: true, hull: 11 } };
    const game = duel(9, { weapons: ['phaser-1 1', 'phaser-1 1'] }, target, { dice: [6, 1, 2, 4, 2] }).move();
    game.fire('a', shot(0, 'b', 1), shot(1, 'b', 1));
    expect(game.ships.b).toMatchObject({ cloak: 'off', at: { x: 20, y: 35 }, shields: 19 });
  });
});
