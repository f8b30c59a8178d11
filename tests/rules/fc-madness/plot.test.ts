import { expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { armed, battle } from './harness';

test.each([
  [4, 14],
  [14, 28],
])('fc-madness/acceleration-limit: from speed %i, at most %i', (speed, limit) => {
  const game = battle({ blue: { speed } });
  expect(game.refusal('plot blue', { speed: limit })).toBeUndefined();
  expect(game.refusal('plot blue', { speed: limit + 1 }).rule).toBe('fc-madness/acceleration-limit');
});

test.each([
  ['whole engines', {}, 1, 31],
  ['no impulse engines', { impulse: 4 }, 1, 30],
  ['12 warp boxes', { leftWarp: 15, rightWarp: 3 }, 1, 13],
  ['7 warp boxes at a cost of a third', { leftWarp: 15, rightWarp: 8 }, '1/3', 22],
])('fc-madness/engine-limit: %s', (_, lost, moveCost, limit) => {
  const game = battle({ blue: { speed: 31, lost, design: { moveCost } } });
  expect(game.refusal('plot blue', { speed: limit })).toBeUndefined();
  expect(game.refusal('plot blue', { speed: limit + 1 }).rule).toBe('fc-madness/engine-limit');
});

test("fc-madness/speed-plot: each point of speed takes the ship's movement cost", () => {
  const game = battle({ blue: { speed: 20, design: { moveCost: 1.5, boxes: { leftWarp: 23, rightWarp: 22 } } } });
  expect(game.refusal('plot blue', { speed: 31, load: [...'ABCD'] }).reason).toMatch(/2½ more energy/);
  expect(game.answer('plot blue', { speed: 21 }).untilImpulse(1).blue.energy).toBe(52 - 31.5);
});

test('fc-madness/secrecy: speed and loading stay sealed until both have chosen, and the mode after that', () => {
  const game = battle({ blue: { weapons: { A: { arming: 1 } } } });
  const seenBy = (viewer) =>
    JSON.stringify([game.match.view(viewer), game.match.seenEvents(viewer).map(({ event }) => event)]);
  game.answer('plot blue', { speed: 7, load: ['A'], modes: { A: 'proximity' } });
  expect(game.blue).toMatchObject({ speed: 0, energy: 37, weapons: { A: { arming: 1 } } });
  expect(seenBy(['red'])).not.toContain('"speed":7');

  game.untilImpulse(1);
  expect(game.blue).toMatchObject({ speed: 7, weapons: { A: { arming: 2 } } });
  expect(seenBy(['blue'])).toContain('"A":"proximity"');
  for (const viewer of [['red'], SPECTATOR]) expect(seenBy(viewer)).not.toContain('"A":"proximity"');
});

test('fc-madness/heavy-loading: 2 to arm, 1 to hold, and an unpaid tube is emptied', () => {
  const game = battle({ blue: { weapons: { B: { arming: 1 }, C: { arming: 2 }, D: { arming: 1 } } } });
  game.answer('plot blue', { speed: 0, load: [...'ABC'] }).untilImpulse(1);
  expect(game.blue.energy).toBe(37 - 2 - 2 - 1);
  expect([...'ABCD'].map((id) => game.blue.weapons[id].arming)).toEqual([1, 2, 2, 0]);
});

test('fc-madness/firing-mode: only for a weapon that can fire this turn, and only a mode that it has', () => {
  const game = battle();
  expect(game.refusal('plot blue', { speed: 0, load: ['A'], modes: { A: 'overload' } }).rule).toBe(
    'fc-madness/firing-mode',
  );
  expect(game.refusal('plot blue', { speed: 0, modes: { E: 'proximity' } }).rule).toBe('fc-madness/firing-mode');
});

test.each([
  [
    'two held, two completing, 14 energy: 1.5 extra',
    { ...armed('AB'), C: { arming: 1 }, D: { arming: 1 } },
    14,
    6 + 1.5,
  ],
  ['four held, 16 energy: 4 extra', armed('ABCD'), 16, 4 + 4],
  [
    'four completing, 16 energy: nothing extra',
    Object.fromEntries([...'ABCD'].map((id) => [id, { arming: 1 }])),
    16,
    8,
  ],
])('fc-madness/overload-hold: %s', (_, weapons, overload, cost) => {
  const game = battle({ blue: { weapons, overload } }).answer('plot blue', { speed: 0, load: [...'ABCD'] });
  expect(game.untilImpulse(1).blue.energy).toBe(37 - cost);
});

test('fc-madness/photons: starting preloaded empties the batteries and does the first turn of arming', () => {
  const { blue } = battle({ blue: { preloaded: true } });
  expect(blue.energy).toBe(34);
  expect(blue.weapons.A.arming).toBe(1);
});
