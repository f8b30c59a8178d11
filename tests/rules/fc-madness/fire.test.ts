import { expect, test } from 'vitest';
import { expectation, oddsOfDie } from '#engine/odds';
import { covers } from '#rules/fc-madness/fire/arcs';
import { shotResult } from '#rules/fc-madness/fire/direct-fire';
import { SHIPPED_TABLES } from '#rules/fc-madness/shipped';
import { armed, battle, shots } from './harness';

const damages = (game) => game.events('shotResolved').map(({ damage }) => damage);
/** Blue is in 2027, so red's row gives the range. */
const atRange = (range, { blue = {}, dice }) =>
  battle({ from: 1, blue: { hex: '2027', ...blue }, red: { hex: `20${String(27 - range).padStart(2, '0')}` }, dice });

test('fc-madness/activity-call: the best-supplied player is asked first, and two noes start the next impulse', () => {
  const game = battle({ from: 5, red: { energy: 21 } }).untilImpulse(5);
  expect(game.asked).toEqual(['call red']);
  expect(game.answer('call red', { act: false }).asked).toEqual(['call blue']);
  expect(game.answer('call blue', { act: false }).open.impulse).toBe(6);
});

test('fc-madness/activity-call: after one yes, a player who said no may act too', () => {
  const game = battle({ from: 5, red: { energy: 21 } })
    .answer('call red', { act: false })
    .answer('call blue', { act: true });
  expect(game.answer('fire blue', { shots: [] }).asked).toEqual(['fire red']);
});

test('fc-madness/me-too: each declaration lets the other add more, and no die is rolled until nobody does', () => {
  const game = battle({ from: 1, dice: [6, 6, 6] }).call();
  game
    .answer('fire blue', { shots: shots('blue', '7', 'red') })
    .answer('fire red', { shots: shots('red', '7', 'blue') });
  expect(game.asked).toEqual(['fire blue']);
  game.answer('fire blue', { shots: shots('blue', '8', 'red') });
  expect(damages(game)).toEqual([]);
  expect(damages(game.answer('fire red', { shots: [] }))).toEqual([0, 0, 0]);
});

test.each([
  ['FA', [300, 0, 60], [75, 285]],
  ['FX', [240, 120], [135, 225]],
  ['RA', [120, 180, 240], [105, 255]],
  ['LS', [180, 270, 0], [15, 165]],
  ['RS', [0, 90, 180], [195, 345]],
  ['FH', [270, 90], [105, 255]],
  ['RH', [90, 270], [75, 285]],
  ['LP', [210, 30], [45, 195]],
  ['RP', [330, 150], [165, 315]],
  ['RX', [60, 300], [45, 315]],
  ['360', [0, 180, 345], []],
])('fc-madness/arcs: %s includes its edges and nothing beyond', (arc, inside, outside) => {
  expect([...inside, ...outside].filter((bearing) => covers([arc], bearing))).toEqual(inside);
});

test('fc-madness/arcs: a target outside the arc is refused', () => {
  const game = battle({ from: 1, blue: { facing: 'C' } }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', 'E', 'red') }).rule).toBe('fc-madness/arcs');
});

test('fc-madness/arcs: ships in one hex use their positions just before they met', () => {
  const game = battle({ from: 2, blue: { speed: 16, hex: '2009' }, red: { facing: 'A' }, dice: [6] });
  game.fire('blue', shots('blue', 'E', 'red')).until('brace red');
  expect(game.events('shotResolved')).toMatchObject([{ range: 0, damage: 5 }]);
  expect(game.open.volleys).toMatchObject([
    { target: 'red', shields: [3] },
    { target: 'blue', cause: 'splash', shields: [0], damage: 2 },
  ]);
});

test('fc-madness/phasers: a die and the range give the damage, and a ph-1 may fire as a ph-3 for a half', () => {
  const game = atRange(3, { dice: [1, 6, 2, 2] });
  game.fire('blue', [...shots('blue', '127', 'red'), ...shots('blue', '3', 'red', { lowPower: true })]);
  expect(damages(game)).toEqual([6, 3, 2, 2]);
  expect(game.blue.capacitor).toBe(4 - 3);
});

test('fc-madness/phasers: a phaser-G fires four ph-3 shots a turn at a quarter each', () => {
  const blue = { design: { weapons: [{ id: 'G', type: 'ph-g' }] }, capacitor: 1 };
  const game = atRange(2, { blue, dice: [1, 4, 5, 6] }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', 'GGGGG', 'red') }).rule).toBe('fc-madness/weapon-delay');
  game.answer('fire blue', { shots: shots('blue', 'GGGG', 'red') }).until('brace red');
  expect(damages(game)).toEqual([4, 3, 2, 1]);
  expect(game.blue.capacitor).toBe(0);
});

test('fc-madness/phasers: each point above 6 moves one column outward', () => {
  const damageAt = (amount) => shotResult(SHIPPED_TABLES, { type: 'ph-1' }, 3, [{ amount }], 6).damage;
  expect([0, 1, 2, 3].map(damageAt)).toEqual([3, 2, 2, 0]);
});

test.each([
  ['ph-1', 15],
  ['ph-2', 8],
  ['ph-3', 3],
])('fc-madness/phasers: a %s averages a point out to range %i, as the source says', (type, range) => {
  const meanAt = (distance) =>
    expectation(oddsOfDie((die) => shotResult(SHIPPED_TABLES, { type }, distance, [], die).damage));
  expect(Math.round(meanAt(range) * 6)).toBeGreaterThanOrEqual(6);
  expect(meanAt(range + 1)).toBeLessThan(1);
});

test.each([
  [2, 5],
  [4, 4],
  [8, 3],
  [12, 2],
  [25, 1],
])('fc-madness/photons: at range %i, 8 damage on %i or less', (range, needed) => {
  const game = atRange(range, { blue: { weapons: armed('AB') }, dice: [needed, needed + 1] });
  expect(damages(game.fire('blue', shots('blue', 'AB', 'red')))).toEqual([8, 0]);
  expect(game.blue.weapons.A.arming).toBe(0);
});

test('fc-madness/photons: a tube cannot fire in its first turn of arming', () => {
  const game = atRange(4, { blue: { weapons: { A: { arming: 1 } } } }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', 'A', 'red') }).rule).toBe('fc-madness/photons');
});

test('fc-madness/proximity: 4 damage on 1 to 4 at range 9, with no overload energy taken', () => {
  const game = atRange(9, { blue: { weapons: armed('AB', 'proximity') }, dice: [4, 5] });
  expect(damages(game.fire('blue', shots('blue', 'AB', 'red', { overload: 2 })))).toEqual([4, 0]);
  expect(game.blue.energy).toBe(20);
});

test.each([
  ['proximity', 8],
  ['overload', 9],
])('fc-madness/firing-mode: %s cannot fire at range %i, so the tube keeps its torpedo', (mode, range) => {
  const game = atRange(range, { blue: { weapons: armed('A', mode) } }).call();
  game.answer('fire blue', { shots: shots('blue', 'A', 'red') });
  expect(game.open.declared).toEqual([]);
  expect(game.blue.weapons.A.arming).toBe(2);
});

test('fc-madness/overload-pool: each half point adds 1, drawn from the pool before discretionary power', () => {
  const game = atRange(4, { blue: { weapons: armed('AB', 'overload'), overload: 5 }, dice: [1, 1] });
  game.fire('blue', [...shots('blue', 'A', 'red', { overload: 4 }), ...shots('blue', 'B', 'red', { overload: 1.5 })]);
  expect(damages(game)).toEqual([16, 11]);
  expect(game.blue).toMatchObject({ overloadPool: 0, energy: 19.5 });
});

test('fc-madness/overload-pool: what exceeds 4 a tube after firing standard loads is lost', () => {
  const game = atRange(4, { blue: { weapons: armed('ABC'), overload: 10 }, dice: [6, 6] });
  expect(game.fire('blue', shots('blue', 'AB', 'red')).blue.overloadPool).toBe(4);
});

test.each([
  ['standard', 1, 5, 5, 2],
  ['standard', 15, 4, 3, 2],
  ['standard', 25, 3, 2, 2],
  ['overload', 2, 5, 8, 4],
  ['overload', 8, 4, 6, 4],
])(
  'fc-madness/disruptors: %s at range %i hits on %i for %i, and costs %i on firing',
  (mode, range, needed, damage, cost) => {
    const game = atRange(range, { blue: { weapons: { E: { mode }, F: { mode } } }, dice: [needed, needed + 1] });
    expect(damages(game.fire('blue', shots('blue', 'EF', 'red')))).toEqual([damage, 0]);
    expect(game.blue.energy).toBe(20 - 2 * cost);
  },
);

test('fc-madness/weapon-delay: a phaser fired on impulse 30 fires again from impulse 6', () => {
  const again = { shots: shots('blue', '7', 'red') };
  const game = battle({ from: 30, dice: [6] }).fire('blue', again.shots);
  expect(game.untilImpulse(31).call().refusal('fire blue', again).reason).toMatch(/used this turn/);
  expect(game.untilImpulse(5, 2).call().refusal('fire blue', again).reason).toMatch(/wait for impulse 6/);
  expect(game.untilImpulse(6, 2).call().refusal('fire blue', again)).toBeUndefined();
});

test('fc-madness/simultaneous-fire: a weapon destroyed in an exchange still fires in it', () => {
  const red = { shields: [0, 0, 0, 0, 0, 0], design: { weapons: [{ id: '1', type: 'ph-1' }], boxes: { excess: 0 } } };
  const game = battle({ from: 1, red, dice: [1, 1, 1, 3] }).call();
  game
    .answer('fire blue', { shots: shots('blue', '7', 'red') })
    .answer('fire red', { shots: shots('red', '1', 'blue') })
    .take('blue');
  expect(game.red.weapons[1].destroyed).toBe(true);
  expect(game.blue.shields[0]).toBe(25);
});

test('fc-madness/no-friendly-interference: a ship cannot fire on a friend', () => {
  const game = battle({ from: 1, blue: [{}, { id: 'friend', hex: '2010' }] }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', '1', 'friend') }).rule).toBe(
    'fc-madness/no-friendly-interference',
  );
});
