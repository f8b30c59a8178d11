import { expect, test } from 'vitest';
import { battle, shots } from './harness';

const drone = (hex, facing = 'D', more = {}) => ({ launcher: 'red', target: 'blue', hex, facing, ...more });
const NO_ADD = { weapons: { X: { destroyed: true } } };

/** Drones one hex off blue's bow, which reach it on impulse 2. */
const incoming = (count, { blue = NO_ADD, from = 2, ...rest } = {}) =>
  battle({ from, blue, drones: new Array(count).fill(drone('2011')), ...rest });

const hold = (game) =>
  game.answer('defensive-phasers blue', { shots: [] }).answer('defensive-tractors blue', { targets: ['drone:1'] });

test('fc-madness/launch: on any impulse, for no energy, and one from each rack a turn', () => {
  const game = battle({ from: 3 }).call();
  expect(game.refusal('launch red', { launches: shots('red', 'RR', 'blue') }).reason).toMatch(/one drone a turn/);
  game.answer('launch red', { launches: shots('red', 'R', 'blue') });
  expect(game.red).toMatchObject({ energy: 20, weapons: { R: { ammunition: 3 } } });
  expect(game.hexOf('drone:1')).toBe('2008');
  expect(game.seekers[0].facing).toBe(3);
});

test("fc-madness/drones: the target must lie in the drone's FA arc", () => {
  const game = battle({ from: 3 }).call();
  const allowed = [0, 1, 2, 3, 4, 5].filter(
    (facing) => !game.refusal('launch red', { launches: shots('red', 'R', 'blue', { facing }) }),
  );
  expect(allowed).toEqual([2, 3, 4]);
});

test('fc-madness/drones: a ship guides six at once', () => {
  const game = battle({ from: 1, drones: new Array(5).fill(drone('2002')) }).call();
  expect(game.refusal('launch red', { launches: shots('red', 'RS', 'blue') }).reason).toMatch(/guide only 1 more/);
});

test('fc-madness/drone-speed: 20 hexes in a turn', () => {
  const game = battle({ from: 1, blue: { hex: '2029' }, drones: [drone('2002')] }).untilImpulse(32);
  expect(game.hexOf('drone:1')).toBe('2022');
});

test('fc-madness/homing: it closes the range, and its owner chooses among equal moves', () => {
  const game = battle({ from: 2, drones: [drone('1809')] }).until('steer red');
  const [decision] = game.match.decisions;
  const options = game.match.question.options(game.match.viewAt('red'), decision).map(({ maneuver }) => maneuver);
  expect(options.toSorted()).toEqual(['slip-left', 'straight', 'turn-left']);
  expect(game.refusal('steer red', { maneuver: 'turn-right', facing: 4 }).rule).toBe('fc-madness/homing');
});

test('fc-madness/homing: with its target dead astern, it makes a high energy turn', () => {
  const game = battle({ from: 2, drones: [drone('2005', 'A')] }).untilImpulse(2);
  expect(game.hexOf('drone:1')).toBe('2006');
  expect(game.seekers[0].facing).toBe(3);
});

test("fc-madness/homing: a ship that enters the seeker's hex is struck on the shield that leads", () => {
  const game = battle({ from: 3, blue: { speed: 12, ...NO_ADD }, drones: [drone('2112', 'E')] });
  game.answer('move blue', { maneuver: 'slip-right' });
  expect(game.events('seekerImpacted')).toMatchObject([{ shield: 1 }]);
});

test('fc-madness/defensive-fire: survivors on one shield strike as one volley, at 12 each', () => {
  const game = incoming(2)
    .answer('defensive-phasers blue', { shots: [] })
    .answer('defensive-tractors blue', { targets: [] });
  expect(game.take('blue').events('volleyAbsorbed')).toMatchObject([{ shield: 0, damage: 24 }]);
  expect(game.seekers).toEqual([]);
});

test('fc-madness/add: one round at each drone, killing on 1 to 4, before phasers', () => {
  const game = incoming(2, { blue: {}, dice: [4, 5] }).answer('anti-drones blue', { targets: ['drone:1', 'drone:2'] });
  expect(game.seekers.map(({ id }) => id)).toEqual(['drone:2']);
  expect(game.blue.weapons.X.ammunition).toBe(10);
  expect(game.asked).toEqual(['defensive-phasers blue']);
});

test('fc-madness/defensive-fire: phasers fire as at range 1, and 4 damage kills', () => {
  const game = incoming(1, { dice: [5, 6] }).answer('defensive-phasers blue', { shots: shots('blue', '7', 'drone:1') });
  expect(game.seekers).toMatchObject([{ damage: 3 }]);
  expect(game.answer('defensive-phasers blue', { shots: shots('blue', '8', 'drone:1') }).seekers).toEqual([]);
});

test('fc-madness/defensive-fire: a phaser must bear on the struck shield', () => {
  const weapons = [
    { id: '1', type: 'ph-1', arc: 'RA' },
    { id: '2', type: 'ph-1', arc: 'FA' },
  ];
  const game = incoming(1, { blue: { design: { weapons } } });
  expect(game.refusal('defensive-phasers blue', { shots: shots('blue', '1', 'drone:1') }).rule).toBe('fc-madness/arcs');
});

test('fc-madness/defensive-fire: a tractor and 1 energy hold one drone, which travels with the ship', () => {
  const game = incoming(3, { blue: { ...NO_ADD, speed: 8 } }).answer('defensive-phasers blue', { shots: [] });
  expect(game.refusal('defensive-tractors blue', { targets: ['drone:1', 'drone:2', 'drone:3'] }).reason).toMatch(
    /hold 2/,
  );
  game
    .answer('defensive-tractors blue', { targets: ['drone:1', 'drone:2'] })
    .take('blue')
    .untilImpulse(4);
  expect(game.blue.energy).toBe(18);
  expect(game.hexOf('drone:1')).toBe('2011');
  expect(game.hexOf('blue')).toBe('2011');
});

test('fc-madness/range-one-phasers: no defensive phasers at a seeker fired on from range 1 the impulse before', () => {
  const game = incoming(1, { from: 1, dice: [6] }).fire('blue', shots('blue', '7', 'drone:1'));
  game.playUntil(() => game.events('seekerImpacted').length > 0);
  expect(game.asked).toEqual(['defensive-tractors blue']);
});

test('fc-madness/held-seeker-rotation: keeping a hold costs 1 and may move the seeker one shield', () => {
  const game = hold(incoming(1, { from: 32 })).answer('held-seekers blue', {
    keep: [{ seeker: 'drone:1', rotate: -1 }],
  });
  expect(game.seekers[0].contact).toEqual({ shield: 5, state: 'held' });
  expect(game.blue.energy).toBe(37 - 1);
});

test('fc-madness/released-seekers: phasers but no ADD, and the shot counts as impulse 1', () => {
  const game = hold(incoming(1, { blue: {}, from: 32, dice: [6, 6] })).answer('held-seekers blue', { keep: [] });
  expect(game.asked).toEqual(['defensive-phasers blue']);
  game
    .answer('defensive-phasers blue', { shots: shots('blue', '7', 'drone:1') })
    .answer('defensive-phasers blue', { shots: [] });
  expect(game.take('blue').blue.shields[0]).toBe(18);
  expect(game.blue.weapons[7].firedAt).toBe(32 + 1);
});

test('fc-madness/drones: one launched on turn 1 is removed at the end of turn 4', () => {
  const game = hold(incoming(1));
  expect(game.untilImpulse(32, 4).seekers).toHaveLength(1);
  expect(game.playUntil(() => game.open.turn === 5).seekers).toEqual([]);
});

test('fc-madness/drones: a drone kills a drone on contact', () => {
  const game = battle({ from: 1, drones: [drone('2009')] })
    .call()
    .answer('launch blue', { launches: shots('blue', 'R', 'drone:1') });
  expect(game.untilImpulse(4).events('seekerRemoved')).toMatchObject([{ fate: 'collided' }, { fate: 'collided' }]);
});

test('fc-madness/drones: a heavy weapon adds 2 to the die against one', () => {
  const game = battle({ from: 1, drones: [drone('2010')], dice: [4, 3] }).fire('blue', shots('blue', 'EF', 'drone:1'));
  expect(game.events('shotResolved').map(({ damage }) => damage)).toEqual([0, 4]);
});

test('fc-madness/homing: a held drone that is carried into the hex of its own pursuer is killed there', () => {
  const blue = [
    { ...NO_ADD, speed: 12 },
    { id: 'escort', hex: '2010', ...NO_ADD },
  ];
  const game = incoming(1, { from: 1, blue }).call();
  hold(game.answer('launch blue', { launches: shots('escort', 'R', 'drone:1') })).untilImpulse(3);
  expect(game.hexOf('blue')).toBe('2011');
  expect(game.seekers).toEqual([]);
});

test("fc-madness/mixed-rack: the first turn's plot chooses any mix that fits, and no later one does", () => {
  const game = battle({ blue: { design: { weapons: [{ id: 'G', type: 'mixed-rack' }] } } });
  const plot = (drones, rounds) => ({ speed: 0, loadouts: { G: { drones, rounds } } });
  expect(game.refusal('plot blue', plot(3, 3)).reason).toMatch(/4 spaces/);
  game.answer('plot blue', plot(1, 6)).untilImpulse(1);
  expect(game.blue.weapons.G).toMatchObject({ ammunition: 1, rounds: 6 });
  expect(game.refusal('plot blue', plot(4, 0)).rule).toBe('fc-madness/mixed-rack');
});
