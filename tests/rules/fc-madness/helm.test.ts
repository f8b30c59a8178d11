import { expect, test } from 'vitest';
import { battle, hits, order, shots } from './harness';

test('fc-madness/reverse: speed 5 astern costs 10, and last turn’s speed counts as 0', () => {
  const game = battle({ blue: { speed: 20 } });
  expect(game.refusal('plot blue', { speed: 11, reverse: true }).rule).toBe('fc-madness/acceleration-limit');
  game.answer('plot blue', { speed: 5, reverse: true }).untilImpulse(32);
  expect(game.blue.energy).toBe(27);
  expect(game.hexOf('blue')).toBe('2017');
  expect(game.blue.facing).toBe(0);
});

test('fc-madness/deceleration: a ship may turn and stay in its hex for one movement cost', () => {
  const game = battle({ from: 2, blue: { speed: 16, straight: 4 } });
  expect(game.refusal('move blue', { maneuver: 'slip-left', cancel: true }).rule).toBe('fc-madness/deceleration');
  game.answer('move blue', { maneuver: 'turn-right', cancel: true });
  expect(game.hexOf('blue')).toBe('2012');
  expect(game.blue).toMatchObject({ facing: 1, straight: 1, energy: 19, speed: 16 });
});

test('fc-madness/tactical-maneuver: one hexside, for 1 energy, once a turn, at speed 0', () => {
  const tac = (ship, facing) => ({ pivots: [{ ship, kind: 'tac', facing }] });
  const game = battle({ from: 3, red: { speed: 1 } });
  expect(game.refusal('pivot red', tac('red', 2)).reason).toMatch(/speed 0/);
  expect(game.refusal('pivot blue', tac('blue', 2)).reason).toMatch(/one hexside/);
  game.answer('pivot blue', tac('blue', 1));
  expect(game.blue).toMatchObject({ facing: 1, energy: 19 });
  expect(game.refusal('pivot blue', tac('blue', 2)).reason).toMatch(/this turn/);
});

test('fc-madness/emergency-deceleration: half of 15 unspent points, rounded down, can only reinforce', () => {
  const game = battle({ from: 7, blue: { speed: 20, energy: 0, hex: '2014' }, dice: [1] });
  game.call().playUntil(() => game.open.impulse === 8);
  expect(game.call().answer('brake blue', { ships: ['blue'] }).blue).toMatchObject({
    speed: 0,
    energy: 0,
    thisTurn: { reinforcement: 7 },
  });
  game
    .untilImpulse(9)
    .fire('red', shots('red', '1', 'blue'))
    .take('blue', 3);
  expect(game.blue.shields[0]).toBe(28);
  expect(game.blue.thisTurn.reinforcement).toBe(4);
  expect(game.hexOf('blue')).toBe('2012');
});

test('fc-madness/emergency-deceleration: nobody is asked on an impulse not divisible by 4', () => {
  const game = battle({ from: 7, blue: { speed: 20 } }).call();
  game.playUntil(() => game.open.impulse === 8 || game.asked[0].startsWith('brake'));
  expect(game.open.impulse).toBe(8);
});

test('fc-madness/het: the first takes 2 off the die, costs five movement costs, and restarts the turn count', () => {
  const game = battle({ from: 2, blue: { speed: 16, straight: 9, design: { breakdown: 4 } }, dice: [5] });
  game.answer('move blue', { het: 3 });
  expect(game.refusal('move blue', { maneuver: 'turn-left' }).rule).toBe('fc-madness/turn-mode');
  expect(game.refusal('move blue', { het: 0 }).reason).toMatch(/Eight impulses/);
  game.answer('move blue', {});
  expect(game.hexOf('blue')).toBe('2013');
  expect(game.blue.energy).toBe(15);
});

test('fc-madness/het: a breakdown stops the ship, tumbles it, and costs warp, marines and two internals', () => {
  const game = battle({ from: 3, blue: { speed: 16, design: { breakdown: 4, marines: 9 } }, dice: [6, 3, 3, 4, 3, 4] });
  game.answer('pivot blue', { pivots: [{ ship: 'blue', kind: 'het', facing: 3 }] }).untilImpulse(3);
  expect(game.blue).toMatchObject({
    speed: 0,
    facing: 2,
    marines: { blue: 6 },
    boxes: { leftWarp: 12, rightWarp: 12, forwardHull: 6 },
  });
  game.call().playUntil(() => game.asked[0].startsWith('systems') || game.asked[0] === 'fire blue');
  expect(game.asked[0]).toMatch(/^systems/);
});

test('fc-madness/bluff-penalty: a yes with nothing after it costs the ship of the caller’s choice one movement cost', () => {
  const game = battle({ from: 5, blue: [{ energy: 30 }, { id: 'small', hex: '0505', design: { moveCost: 0.5 } }] });
  game.call().answer('penalty blue', { ship: 'small' });
  expect(game.blue.energy).toBe(30);
  expect(game.open.ships.small.energy).toBe(19.5);
  expect(game.red.energy).toBe(20);
});

test('fc-madness/bluff-penalty: with no energy it comes out of next turn’s power; a real act costs nothing', () => {
  const broke = battle({ from: 32, blue: { energy: 0 }, red: { energy: 0 } })
    .call()
    .until('plot blue');
  expect(broke.blue.energy).toBe(33);
  expect(broke.red.energy).toBe(34);
  const honest = order(battle({ from: 5 }), 'blue', { type: 'drop-shield', shield: 3 }).untilImpulse(6);
  expect(honest.blue.energy).toBe(20);
});

test('fc-madness/erratic: six movement costs add 2 to attackers’ dice and silence the ship', () => {
  const game = order(battle({ from: 5, dice: [3] }), 'blue', { type: 'erratic', on: true });
  expect(game.blue.energy).toBe(14);
  expect(game.refusal('systems blue', { order: { type: 'erratic', ship: 'blue', on: false } }).reason).toMatch(
    /8 impulses/,
  );
  game.untilImpulse(6).fire('red', shots('red', 'E', 'blue'));
  expect(game.events('shotResolved')).toMatchObject([{ needed: 4, damage: 0 }]);
});

function cloaked(impulse, more) {
  return order(battle({ from: 5, blue: { design: { cloak: 8 } }, ...more }), 'blue', {
    type: 'cloak',
    on: true,
  }).untilImpulse(impulse);
}

test('fc-madness/cloak: it adds 1 to the range for each impulse of fading', () => {
  const game = cloaked(7, { dice: [1] }).fire('red', shots('red', '1', 'blue'));
  expect(game.events('shotResolved')).toMatchObject([{ range: 6, damage: 4 }]);
  expect(game.blue.energy).toBe(12);
});

test('fc-madness/cloak: once hidden, range 4 counts as 13, a second die halves the hit, and seekers are lost', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '1001', facing: 'C' }];
  const game = cloaked(10, { dice: [1, 3], drones }).fire('red', shots('red', '1', 'blue'));
  expect(game.events('shotResolved')).toMatchObject([{ range: 13, damage: 1, lostToCloak: 2 }]);
  expect(game.events('seekerRemoved')).toMatchObject([{ rule: 'fc-madness/cloak' }]);
});

test('fc-madness/fc-cloak: hidden after four impulses, at +4 range and half damage', () => {
  const game = cloaked(9, { dice: [1], houseRules: { fcCloak: true } }).fire('red', shots('red', '1', 'blue'));
  expect(game.events('shotResolved')).toMatchObject([{ range: 8, damage: 2 }]);
});

test('fc-madness/terrain: asteroids strike the leading shield by speed, and dust only on its impulses', () => {
  const rocks = battle({
    from: 2,
    blue: { speed: 16, energy: 0 },
    terrain: [{ kind: 'asteroids', hex: '2011' }],
    dice: [5],
  });
  expect(hits(rocks.untilImpulse(2))).toEqual(['blue #1 10']);
  const dust = battle({
    from: 8,
    blue: { speed: 16, reverse: true },
    terrain: [{ kind: 'dust', hex: '2014', radius: 1 }],
  });
  expect(hits(dust.untilImpulse(12))).toEqual(['blue #4 1']);
});

test.each([
  ['slip-right', false, 'blue #1 10'],
  ['turn-left', false, 'blue #1 10'],
  ['slip-right', true, 'blue #4 10'],
])('fc-madness/terrain: %s into asteroids, in reverse %s, strikes %s', (maneuver, reverse, hit) => {
  const game = battle({
    from: 2,
    blue: { speed: 16, reverse, straight: 4, energy: 0 },
    terrain: [{ kind: 'asteroids', hex: '2012', radius: 1 }],
    dice: [5],
  });
  expect(hits(game.answer('move blue', { maneuver }).untilImpulse(2))).toEqual([hit]);
});

test('fc-madness/terrain: asteroids in the line add to the die; a planet blocks fire and destroys a ship', () => {
  const screened = battle({ from: 5, terrain: [{ kind: 'asteroids', hex: '2010' }], dice: [4] }).fire(
    'blue',
    shots('blue', 'E', 'red'),
  );
  expect(screened.events('shotResolved')).toMatchObject([{ modifiers: [{ amount: 1 }], damage: 0 }]);
  const red = [{}, { id: 'other', hex: '2312' }];
  const game = battle({ from: 1, blue: { speed: 16 }, red, terrain: [{ kind: 'planet', hex: '2011' }] }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', '1', 'red') }).rule).toBe('fc-madness/terrain');
  expect(game.answer('move blue', {}).blue.status).toBe('destroyed');
});

test('fc-madness/labs: four labs at range 3 with a die of 2 gather 24, and enough scores the award', () => {
  const research = { name: 'the rift', hex: '2015', needed: 24, award: 40 };
  const game = battle({ from: 32, turnLimit: 1, research, dice: [2, 4] });
  game.playUntil(() => game.open.result);
  expect(game.open.research.gathered).toEqual({ blue: 24, red: 0 });
  expect(game.open.result.scores).toEqual({ blue: 40, red: 0 });
});
