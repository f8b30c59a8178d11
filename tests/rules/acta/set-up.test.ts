import { describe, expect, test } from 'vitest';
import { game as acta } from '#games/acta/game';
import { SHIPPED_DESIGNS } from '#rules/acta/shipped';
import { battle, disc, duel, Scripted, scenarioOf, ship, shot } from './harness';

const side = (id, ...designs) => ({
  id,
  name: id,
  ships: designs.map((design, index) => ({ id: `${id}-${index}`, design })),
});
const picking = (more) => ({
  id: 'test',
  ruleset: 'acta',
  title: 'Test',
  turnLimit: 1,
  limit: { points: 330, ships: 3 },
  sides: [side('blue', 'concord-cruiser'), side('red', 'concord-cruiser')],
  ...more,
});
const fleet = (...designs) => ({ designs });

describe('acta/fleets', () => {
  test('the limit, the number of ships and one fleet with its freelances', () => {
    const game = new Scripted(picking());
    expect(game.ruling(fleet('talon-dreadnought'))).toBe('legal');
    expect(game.ruling(fleet('veil-cruiser', 'freelance-raider'))).toBe('legal');
    const wrongs = [
      fleet(),
      fleet('bastion-dreadnought'),
      fleet('talon-frigate', 'veil-frigate'),
      fleet('constructor'),
      fleet(...Array(4).fill('freelance-freighter')),
    ];
    for (const wrong of wrongs) expect(game.ruling(wrong)).toBe('acta/fleets');
  });

  test('a picked fleet replaces the one offered, and brings its own initiative', () => {
    const game = new Scripted(picking({ dice: [3, 3, 3, 3] })).play(
      fleet('talon-frigate', 'talon-frigate'),
      fleet('concord-cruiser'),
    );
    expect(
      Object.values(game.ships)
        .map(({ design }) => design)
        .sort(),
    ).toEqual(['concord-cruiser', 'talon-frigate', 'talon-frigate']);
    expect(game.events('initiativeRolled')[0].winner).toBe('blue');
  });

  test('five fleets are shipped, with at least three ships each', () => {
    for (const name of ['concord', 'talon', 'veil', 'bastion', 'pride']) {
      expect(SHIPPED_DESIGNS.filter((design) => design.fleet === name).length).toBeGreaterThanOrEqual(3);
    }
  });
});

test('acta/deployment: the loser of a roll goes first, within 6″ of its edge, and may start cloaked', () => {
  const sides = [
    side('blue', 'concord-cruiser'),
    { id: 'red', name: 'red', ships: [{ id: 'v', design: 'veil-frigate' }] },
  ];
  const game = new Scripted(picking({ limit: undefined, sides, dice: [6, 6, 1, 1] }));
  const place = (y) => ({ type: 'place', ship: 'v', at: { x: 10, y }, heading: 135, cloaked: true });
  expect(game.asked).toBe('deploy red');
  expect(game.ruling(place(6.001))).toBe('acta/deployment');
  game.play(place(6), { type: 'done' });
  expect(game).toMatchObject({
    asked: 'deploy blue',
    ships: { v: { at: { x: 10, y: 6 }, heading: 135, cloak: 'on' } },
  });
});

test('acta/deployment: headings go with the answer that ends it, for the side’s own ships only', () => {
  const game = new Scripted(picking({ limit: undefined, dice: [6, 6, 1, 1] }));
  expect(game.ruling({ type: 'done', headings: { 'blue-0': 90 } })).toBe('acta/sequence');
  game.play({ type: 'done', headings: { 'red-0': -22.5 } });
  expect(game).toMatchObject({ asked: 'deploy blue', ships: { 'red-0': { heading: 337.5 } } });
});

describe('a scenario file', () => {
  const problems = (scenario) =>
    acta.scenarios.schema
      .safeParse(scenario)
      .error?.issues.map(({ message }) => message)
      .join();

  test.each([
    [ship(80, 10), 'off the table'],
    [ship(5, 5, { start: { cloaked: true } }), 'has no cloak'],
    [ship(5, 5, { weapons: ['railgun 1'] }), 'there is no weapon "railgun"'],
    [ship(5, 5, { weapons: ['photon 1 FA'] }), 'expected arcs'],
    [ship(5, 5, { weapons: ['rack 1', 'rack 1'] }), 'are one line'],
    [ship(70, 2.999), 'on top of "a"'],
    [ship(5, 5, { start: { criticals: { dilithium: 6 } } }), 'would have blown it up'],
    [ship(5, 5, { start: { design: 'nonesuch' } }), 'there is no design "nonesuch"'],
  ])('names its mistake %#', (a, message) => {
    expect(problems(scenarioOf({ blue: { a } }))).toContain(message);
  });

  test('must offer fleets within its own limit', () => {
    expect(problems(picking({ limit: { points: 179 } }))).toContain('1 over the limit');
  });

  test('acta/bases: may put ships exactly 1″ apart', () => {
    expect(problems(scenarioOf({ blue: { a: ship(70, 3) } }))).toBeUndefined();
  });

  describe('acta/deployment', () => {
    // Four whole inches: the corners.
    const zone = { at: { x: 10, y: 10 }, width: 1, height: 1 };
    const frigates = (count) => ({ ...side('blue', ...Array(count).fill('concord-frigate')), zone });
    const inZone = (count, more) =>
      picking({ limit: undefined, sides: [frigates(count), side('red', 'talon-frigate')], ...more });

    test('needs room in a zone for every ship that is lined up there', () => {
      expect(problems(inZone(4))).toBeUndefined();
      expect(problems(inZone(5))).toContain('it has no room for 5 ships');
      expect(problems(inZone(1, { terrain: [disc('planet', 10, 10, 3)] }))).toContain('it has no room for 1 ship;');
    });

    test('needs room for the largest fleet that can be picked', () => {
      expect(problems(inZone(1, { limit: { points: 2000, ships: 4 } }))).toBeUndefined();
      expect(problems(inZone(1, { limit: { points: 2000, ships: 5 } }))).toContain('the 5 ships that the limit allows');
    });

    test('lines a ship up clear of one that is placed later in the file', () => {
      const red = { id: 'red', name: 'red', ships: [{ id: 'r', design: 'talon-frigate', at: { x: 10, y: 10 } }] };
      const { ships } = new Scripted(inZone(3, { sides: [frigates(3), red] }));
      expect(
        Object.values(ships)
          .map(({ at }) => `${at.x} ${at.y}`)
          .sort(),
      ).toEqual(['10 10', '10 11', '11 10', '11 11']);
    });
  });

  test('may write arcs in any case, with commas', () => {
    expect(battle({ blue: { a: ship(5, 5, { weapons: ['photon 1 f, ph'] }) } }).open.designs.a.weapons[0].arcs).toBe(
      'F PH',
    );
  });
});

describe('acta/referee', () => {
  test('removing the target of a wave ends it, and the game goes on', () => {
    const game = duel(10, { weapons: ['drone 1', 'phaser-1 1'] }, { antiDrone: 1 })
      .move()
      .fire('a', shot(0, 'b', 1), shot(1, 'b', 1));
    expect(game.edit({ type: 'remove', piece: 'b' })).toMatchObject({
      asked: 'attack red',
      open: { wave: null, attack: null },
    });
  });

  test.each([
    [{ type: 'remove', piece: 'c' }, 'Its target is gone.'],
    [{ type: 'place', piece: 'c', at: { x: 20, y: 24 }, heading: 0 }, 'c is 20″ away, beyond 18″.'],
  ])('a declared shot that an edit spoils is wasted, and the log says why %#', (edit, reason) => {
    const game = battle({
      blue: { a: ship(20, 44, { weapons: ['drone 1', 'phaser-1 1'] }) },
      red: { b: ship(20, 34, { antiDrone: 1 }), c: ship(25, 40) },
      dice: [6],
    });
    game
      .move()
      .fire('a', shot(0, 'b', 1), shot(1, 'c', 1))
      .edit(edit)
      .play({ type: 'add' });
    expect(game.events('shotLost')).toMatchObject([{ line: 1, reason }]);
  });

  test('a hull that is set low cripples, and a lost cloak uncloaks', () => {
    const game = duel(10, { traits: ['cloak'], start: { cloaked: true } }, {});
    game
      .edit({ type: 'set', piece: 'a', field: 'hull', value: 10 })
      .edit({ type: 'set', piece: 'a', field: 'lost-cloak', value: 1 });
    expect(game.ships.a).toMatchObject({ crippled: true, cloak: 'off' });
    expect(
      game.match.submit({ type: 'edit', edit: { type: 'set', piece: 'a', field: 'hull', value: 31 } }).reason,
    ).toBe('Hull runs from 1 to 30.');
  });
});
