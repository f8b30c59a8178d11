import { expect, test } from 'vitest';
import { expectation } from '#engine/odds';
import { oddsOfShot } from '#rules/fc-madness/fire/aim';
import { armed, battle, hits, order, shots } from './harness';

const mounting = (type, ids = 'A') => ({ weapons: [...ids].map((id) => ({ id, type, arc: 'FA' })) });
const at = (range) => ({ hex: `20${String(12 - range).padStart(2, '0')}` });

/** Blue fires all of its weapons of one type, and red takes what comes without reinforcing. */
function salvo(type, { ids = 'A', mode = 'standard', arming = 2, blue, ...more }) {
  const weapons = Object.fromEntries([...ids].map((id) => [id, { arming, mode }]));
  const game = battle({ from: 5, blue: { design: mounting(type, ids), weapons, ...blue }, ...more });
  return game.fire('blue', shots('blue', ids, 'red'));
}

const NO_ENERGY = { energy: 0 };

test('fc-madness/hellbore: two dice hit on 9 at range 4, for 5 on the weakest shield and 2 on each other', () => {
  const red = { ...NO_ENERGY, shields: [30, 24, 24, 9, 24, 24] };
  expect(hits(salvo('hellbore', { red, dice: [4, 5] }))).toEqual([
    'red #4 5',
    'red #1 2',
    'red #2 2',
    'red #3 2',
    'red #5 2',
    'red #6 2',
  ]);
  expect(hits(salvo('hellbore', { red, dice: [5, 5] }))).toEqual([]);
});

test('fc-madness/hellbore: the owner breaks a tie, two add up, and each shield may be reinforced', () => {
  const game = salvo('hellbore', { ids: 'AB', red: at(1), dice: [6, 5, 1, 1] });
  expect(game.refusal('brace red', { shield: 0, reinforcement: 0 }).rule).toBe('fc-madness/split-shield');
  game.answer('brace red', { shield: 3, reinforcement: 3 }).take('red', 3).untilImpulse(6);
  expect(game.red.shields).toEqual([29, 20, 20, 7, 20, 20]);
});

test('fc-madness/hellbore: only an overload fires at range 0, for 30 and 3 more energy', () => {
  const red = { ...NO_ENERGY, ...at(0), facing: 'A', shields: [30, 24, 24, 20, 24, 24] };
  const blue = { speed: 0 };
  const fired = (mode) => {
    const design = { weapons: [{ id: 'A', type: 'hellbore' }] };
    return salvo('hellbore', {
      mode,
      red,
      blue: { ...blue, design },
      houseRules: { splash: false },
      dice: mode === 'overload' ? [1, 1] : [],
    });
  };
  expect(fired('overload').red.shields).toEqual([27, 21, 21, 5, 21, 21]);
  expect(fired('overload').blue.energy).toBe(17);
  expect(fired('standard').events('weaponsHeld')).toHaveLength(1);
});

test.each([
  ['hellbore', [3, 3, 3]],
  ['ppd', [4, 4, 2]],
])('fc-madness/hellbore, fc-madness/ppd: a %s costs %j on three turns of loading', (type, costs) => {
  const game = battle({ blue: { design: mounting(type) } });
  for (const _turn of costs) game.answer('plot blue', { speed: 0, load: ['A'] }).untilImpulse(1);
  const own = game.events('plotRevealed').filter(({ ship }) => ship === 'blue');
  expect(own.map(({ loading }) => loading)).toEqual(costs);
});

test.each([
  ['hellbore', [1, 2]],
  ['ppd', [1, 2]],
  ['esg', [1, 2]],
  ['fusion', [5, 6]],
])('fc-madness/damage-allocation: a %s is taken by the first result of row %j', (type, roll) => {
  const red = { shields: [0, 0, 0, 0, 0, 0], design: { ...mounting(type), boxes: { excess: 0 } } };
  const game = battle({ from: 5, red, dice: [1, ...roll] }).fire('blue', shots('blue', '7', 'red'));
  expect(game.untilImpulse(6).red.weapons.A.destroyed).toBe(true);
});

test.each([
  ['standard', 7, 2],
  ['overload', 10, 4],
  ['suicide', 14, 7],
])('fc-madness/fusion: a %s shot on a 3 at range 1 does %i for %i energy', (mode, damage, cost) => {
  const game = salvo('fusion', { mode, arming: 0, red: at(1), dice: [3] });
  expect(game.events('shotResolved')[0].damage).toBe(damage);
  expect(game.blue.energy).toBe(20 - cost);
});

test('fc-madness/fusion: a suicide overload destroys the beam and does 1 internal', () => {
  const game = salvo('fusion', { mode: 'suicide', arming: 0, dice: [1, 3, 3] }).untilImpulse(6);
  expect(game.blue).toMatchObject({ weapons: { A: { destroyed: true } }, boxes: { forwardHull: 7 } });
  expect(game.blue.shields).toEqual([30, 24, 24, 24, 24, 24]);
});

test('fc-madness/fusion: it rests for the whole of the next turn', () => {
  const game = salvo('fusion', {
    arming: 0,
    dice: [6],
    blue: { design: { weapons: [...mounting('fusion').weapons, { id: '1', type: 'ph-1' }] } },
  });
  const again = { shots: shots('blue', 'A', 'red') };
  expect(game.refusal('plot blue', { speed: 0, modes: { A: 'overload' } }).rule).toBe('fc-madness/firing-mode');
  expect(game.untilImpulse(32, 2).call().refusal('fire blue', again).rule).toBe('fc-madness/fusion');
  expect(game.untilImpulse(1, 3).call().refusal('fire blue', again)).toBeUndefined();
});

test('fc-madness/ppd: pulses roll until one locks, and go on without a call, for 1 + 4 + 1 each', () => {
  const game = salvo('ppd', { red: NO_ENERGY, dice: [5, 5, 4, 5] }).untilImpulse(12);
  expect(game.events('shotResolved').map(({ die, damage }) => [die, damage])).toEqual([
    [10, 0],
    [9, 6],
    [0, 6],
    [0, 6],
  ]);
  expect(game.red.shields).toEqual([18, 21, 24, 24, 24, 21]);
  expect(game.events('activityCalled')).toHaveLength(1);
});

test('fc-madness/ppd: a split shield shares 5 as 3 and 2, the odd point on the stronger', () => {
  const game = salvo('ppd', { blue: { hex: '2025' }, red: { ...NO_ENERGY, hex: '2616', facing: 'D' }, dice: [1, 1] });
  expect(hits(game)).toEqual(['red #1 3', 'red #2 2']);
});

test('fc-madness/ppd: an overload has six pulses, and none fires inside range 4', () => {
  const game = salvo('ppd', { mode: 'overload', red: NO_ENERGY, dice: [1, 1] }).untilImpulse(12);
  expect([game.red.shields[0], game.blue.energy]).toEqual([6, 16]);
  const design = { weapons: [...mounting('ppd').weapons, { id: '1', type: 'ph-1' }] };
  const close = battle({ from: 5, blue: { design, weapons: armed('A') }, red: at(3) }).call();
  expect(close.refusal('fire blue', { shots: shots('blue', 'A', 'red') }).rule).toBe('fc-madness/ppd');
});

test('fc-madness/ppd: the run ends when the target comes too close', () => {
  const game = salvo('ppd', { red: { ...NO_ENERGY, ...at(5), speed: 16 }, dice: [1, 1] }).untilImpulse(10);
  // At speed 16 it reaches range 4 on impulse 6, and range 3 on impulse 8.
  expect(game.events('shotResolved')).toHaveLength(3);
  expect(game.events('pulsesEnded')).toMatchObject([{ lost: 1 }]);
});

test('fc-madness/ppd: its odds count the whole run', () => {
  const { open, blue, red } = battle({ from: 5, blue: { design: mounting('ppd') } });
  const odds = oddsOfShot(open, blue, red, { type: 'ppd', mode: 'standard' });
  expect([odds[24], odds[18], odds[0]]).toEqual([5 / 6, 5 / 36, 1 / 1296].map((chance) => expect.closeTo(chance, 9)));
});

test('fc-madness/phaser-4: 15 on a 3 at range 4 for 2 energy, and it still averages over 1 at 25', () => {
  const game = salvo('ph-4', { arming: 0, blue: { weapons: {} }, dice: [3] });
  expect(game.events('shotResolved')[0]).toMatchObject({ damage: 15, rule: 'fc-madness/phaser-4' });
  expect(game.blue).toMatchObject({ capacitor: 0, energy: 19 });
  const far = battle({ from: 5, blue: { hex: '2027' }, red: { hex: '2002' } });
  expect(expectation(oddsOfShot(far.open, far.blue, far.red, { type: 'ph-4' }))).toBeCloseTo(10 / 6);
});

test('fc-madness/stealth: a photon that needs 4 misses on a 4', () => {
  const game = salvo('photon', { red: { design: { stealth: true } }, dice: [4] });
  expect(game.events('shotResolved')).toMatchObject([
    { damage: 0, modifiers: [{ rule: 'fc-madness/stealth', amount: 1 }] },
  ]);
});

test('fc-madness/shift-cap: erratic, stealth and asteroids would add 4, and add 3, so a 1 still hits', () => {
  const red = { design: { stealth: true } };
  const game = battle({
    from: 5,
    blue: { weapons: armed('A') },
    red,
    terrain: [{ kind: 'asteroids', hex: '2010' }],
    dice: [1],
  });
  order(game, 'red', { type: 'erratic', on: true })
    .untilImpulse(6)
    .fire('blue', shots('blue', 'A', 'red'));
  const [{ modifiers, damage }] = game.events('shotResolved');
  expect([modifiers.map(({ amount }) => amount), damage]).toEqual([[2, 1, 1, -1], 8]);
});
