import { expect, test } from 'vitest';
import { referee } from '#games/fc-madness/referee';
import { hexCentre } from '#geometry/hex';
import { armed, battle, shots } from './harness';

const edit = (game, change) => game.match.submit({ type: 'edit', edit: change });

test('fc-madness/referee: removing a ship drops its seekers and declared fire, and play goes on', () => {
  const red = [{}, { id: 'second', hex: '2007' }];
  const game = battle({ from: 1, red, drones: [{ launcher: 'second', target: 'blue', hex: '2002', facing: 'D' }] });
  game.call().answer('fire blue', { shots: shots('blue', '1', 'second') });
  expect(edit(game, { type: 'remove', piece: 'second' })).toBeUndefined();
  expect(game.seekers).toEqual([]);
  expect(game.open.declared).toEqual([]);
  expect(game.asked).toEqual(['fire red']);
});

test('fc-madness/referee: removing the ship that was to move passes the decision on', () => {
  const game = battle({ from: 2, blue: [{ speed: 16 }, { id: 'second', hex: '0505' }], red: { speed: 17 } }).until(
    'move blue',
  );
  edit(game, { type: 'remove', piece: 'blue' });
  expect(game.asked).toEqual(['move red']);
});

test('fc-madness/referee: an edit that breaks an invariant is refused and changes nothing', () => {
  const game = battle({ from: 1, terrain: [{ kind: 'planet', hex: '0505' }] });
  const before = game.match.position;
  expect(edit(game, { type: 'place', piece: 'red', hex: { col: 5, row: 5 }, facing: 0 }).reason).toMatch(
    /stay out of planets/,
  );
  expect(game.match.position).toBe(before);
});

const entry = (game, piece, label) => referee.sheet(game.open, piece).find((each) => each.label === label);
const set = (game, piece, label, value) =>
  edit(game, referee.set(game.open, piece, entry(game, piece, label).key, value));

test('fc-madness/referee: a pose snaps to a hex and a facing', () => {
  const game = battle({ from: 1 });
  const { x, y } = hexCentre({ col: 7, row: 9 });
  edit(game, referee.place(game.open, 'red', { at: { x: x + 0.2, y: y - 0.2 }, heading: -70 }));
  expect(game.hexOf('red')).toBe('0709');
  expect(game.red.facing).toBe(5);
});

test('fc-madness/referee: every entry of a sheet can be set to either end of its range', () => {
  const fresh = () => battle({ from: 1, blue: { weapons: armed('AB'), overload: 4 } });
  for (const { label } of referee.sheet(fresh().open, 'blue')) {
    const game = fresh();
    for (const value of [0, entry(game, 'blue', label).most]) {
      expect(set(game, 'blue', label, value), label).toBeUndefined();
      expect(entry(game, 'blue', label).value, label).toBe(value);
    }
  }
});

test('fc-madness/referee: a number beyond the design, or a seat of another side, is refused with the reason', () => {
  const game = battle({ from: 1 });
  expect(set(game, 'red', 'Shield #1', 31).reason).toBe('Shield #1 runs from 0 to 30.');
  expect(edit(game, referee.handOver('red', 'blue')).reason).toBe(
    'red can be handed only to a player of its own side.',
  );
});

test('fc-madness/referee: what a lost box held goes with it', () => {
  const game = battle({ from: 1, blue: { weapons: armed('AB'), overload: 8 } });
  set(game, 'blue', 'Photon A works', 0);
  set(game, 'blue', 'Shuttle', 1);
  expect(game.blue.weapons.A.arming).toBe(0);
  expect(game.blue.overloadPool).toBe(4);
  expect(game.blue.shuttles).toBe(1);
});

test("fc-madness/referee: an added ship faces the enemy, has its turn's power and is asked for a plot", () => {
  const game = battle().until('plot blue');
  expect(edit(game, referee.add(game.open, 'blue', 'red', hexCentre({ col: 20, row: 2 })))).toBeUndefined();
  expect(game.open.ships['ship:3']).toMatchObject({ side: 'red', facing: 3, speed: 0, energy: 37 });
  game.answer('plot red', { speed: 0 });
  expect(game.match.decisions.map(({ ship }) => ship)).toEqual(['blue', 'ship:3']);
});

test('fc-madness/referee: a ship added after the surplus is discarded has only its batteries', () => {
  const game = battle({ from: 32, blue: { lost: { lab: 1 } } }).until('repair blue');
  edit(game, referee.add(game.open, 'blue', 'red', hexCentre({ col: 20, row: 2 })));
  expect(game.until('plot blue').open.ships['ship:3'].energy).toBe(37);
});

test('fc-madness/referee: every shipped design can be added', () => {
  const game = battle({ from: 1 });
  const designs = referee.designs(game.open);
  for (const { id } of designs)
    expect(edit(game, referee.add(game.open, id, 'red', hexCentre({ col: 5, row: 5 })))).toBeUndefined();
  expect(designs.length).toBeGreaterThanOrEqual(16);
});
