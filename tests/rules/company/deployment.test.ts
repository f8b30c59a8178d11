import { expect, test } from 'vitest';
import { battle, DONE, END, FAR, flyer, tank, troop } from './harness';

const place = (unit, to) => ({ type: 'place', unit, to });
const zones = { blue: { deploy: ['A1-B2'] }, red: { deploy: ['K7-L8'] } };
const fresh = { start: undefined, forces: zones, red: { foe: tank(null) } };

test('company/sequence: the sides deploy in turn, then roll off until one is higher', () => {
  const game = battle({ ...fresh, blue: { a: tank(null) }, dice: [3, 3, 2, 5] });
  expect(game.asked).toBe('deploy blue');
  expect(game.play(DONE).asked).toBe('deploy red');
  expect(game.play(DONE).asked).toBe('order red');
  expect(game.open.turn).toBe(1);
  expect(game.play(END).open.turn).toBe(1);
  expect(game.play(END).open.turn).toBe(2);
});

test('company/deployment: units are moved, swapped and embarked within the zone', () => {
  const blue = { a: troop(null), bus: tank(null, { carries: 1 }), b: troop(null), jet: flyer(null) };
  const game = battle({ ...fresh, blue, terrain: { A1: 'B' }, objectives: ['A1'] });
  expect(game.units.a.square).toBe('A1');
  expect(game.units.jet.status).toBe('reserve');
  expect(game.ruling(place('a', 'C1'))).toBe('company/deployment');
  expect(game.ruling(place('foe', 'A1'))).toBe('company/deployment');
  expect(game.ruling(place('bus', 'A1'))).toBe('company/buildings-trees');

  const left = game.units.b.square;
  expect(game.play(place('b', 'A1')).units.a.square).toBe(left);
  expect(game.play(place('a', game.units.bus.square)).units.a.carrier).toBe('bus');
  expect(game.open.objectives[0].holder).toBeNull();
  expect(game.play(DONE).open.objectives[0].holder).toBe('blue');
});

test('company/deployment: a full zone keeps its open squares for the vehicles', () => {
  const blue = { a: troop(null, { rank: 'leader' }), b: troop(null), c: tank(null), d: tank(null) };
  const { units } = battle({ ...fresh, blue, terrain: { A1: 'B', B1: 'T' } });
  expect([units.c.square, units.d.square].toSorted()).toEqual(['A2', 'B2']);
});

test('company/waves: each comes on its turn by a rolled edge, with units of the player’s choice', () => {
  const forces = {
    blue: {
      waves: [
        { turn: 1, units: 1 },
        { turn: 3, units: 2 },
      ],
    },
  };
  const blue = { a: tank(null), b: tank(null), c: tank(null) };
  const game = battle({ blue, red: FAR, forces, dice: [5, 6, 4, 1] });
  expect(game.ruling(place('a', 'B4'))).toBe('company/deployment');
  expect(game.play(place('a', 'A8')).ruling(place('c', 'A1'))).toBe('company/waves');
  game.play(place('c', 'A8'), DONE);
  expect(game.units.a.status).toBe('reserve');
  expect(game.units.c.square).toBe('A8');
  expect(game.open.ap).toBe(2);
  expect(game.play(END, END).asked).toBe('order blue');
  expect(game.play(END, END).asked).toBe('deploy blue');
  for (const id of 'ab') expect(game.units[id].square).toMatch(/^[A-L]1$/);
});

test('company/waves: a vehicle that cannot enter by the rolled edge is said to wait, and comes next turn', () => {
  const given = {
    blue: { a: tank(null) },
    red: { z: tank('B2') },
    forces: { blue: { waves: [{ turn: 1, units: 1 }] } },
  };
  const game = battle({ ...given, map: ['TTT', '...', '...'], dice: [1, 3] });
  expect(game.match.seenEvents([]).at(-1).event).toMatchObject({ type: 'delayed', units: ['a'] });
  expect(game.play(END, END).units.a.square).toMatch(/^[A-C]3$/);
});
