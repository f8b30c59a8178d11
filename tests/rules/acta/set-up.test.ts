import { describe, expect, test } from 'vitest';
import { game as acta } from '../../../src/games/acta/game';
import { SHIPPED_DESIGNS } from '../../../src/rules/acta/shipped';
import { battle, duel, Scripted, scenarioOf, ship, shot } from './harness';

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
  expect([game.asked, game.ruling(place(6.001))]).toEqual(['deploy red', 'acta/deployment']);
  game.play(place(6), { type: 'done' });
  expect(game).toMatchObject({
    asked: 'deploy blue',
    ships: { v: { at: { x: 10, y: 6 }, heading: 135, cloak: 'on' } },
  });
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
    [ship(5, 5, { start: { design: 'nonesuch' } }), 'there is no design "nonesuch"'],
  ])('names its mistake %#', (a, message) => {
    expect(problems(scenarioOf({ blue: { a } }))).toContain(message);
  });

  test('must offer fleets within its own limit', () => {
    expect(problems(picking({ limit: { points: 179 } }))).toContain('1 over the limit');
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
