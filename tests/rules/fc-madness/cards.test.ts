import { expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { armed, battle, shots } from './harness';

const play = (use, more = {}) => [{ use, ship: 'blue', ...more }];
const holding = (card, blue = {}, more = {}) => battle({ from: 5, blue: { cards: [card], ...blue }, ...more });
const NO_SHIELDS = { shields: [0, 0, 0, 0, 0, 0] };
const NO_CONTROL = { lost: { bridge: 2, auxControl: 1 } };

test('fc-madness/card-draw: a ship discards any, draws one and holds two; others learn only how many', () => {
  const game = battle({ blue: { cards: ['helm', 'engines'] } });
  expect(game.refusal('plot blue', { speed: 0, hand: ['leadership', 'leadership'] }).rule).toBe('fc-madness/card-draw');
  expect(game.refusal('plot blue', { speed: 0, hand: ['helm', 'engines', 'leadership'] }).rule).toBe('table/form');
  game.answer('plot blue', { speed: 0, hand: ['helm', 'leadership'] }).untilImpulse(1);
  expect(game.blue.cards).toBe(2);
  expect(game.match.viewAt('blue').secrets.blue.hands.blue).toEqual(['helm', 'leadership']);
  expect(JSON.stringify(game.match.seenEvents(SPECTATOR))).not.toContain('leadership');
});

test('fc-madness/secrecy: the same players are asked the same things, whatever the hand', () => {
  const prompts = (card) => {
    const game = holding(card, NO_SHIELDS, { from: 32, dice: [1, 3, 4] })
      .fire('red', shots('red', '7', 'blue'))
      .until('plot blue');
    return game.match.history.entries.map(({ step }) => step);
  };
  expect(prompts('helm')).toEqual(prompts('damage-control'));
  expect(prompts('helm')).toContain('fire-cards');
});

test('fc-madness/card-control-boxes: with none, a ship keeps its cards but neither draws nor plays', () => {
  const game = battle({ blue: { cards: ['engines'], ...NO_CONTROL } });
  expect(game.refusal('plot blue', { speed: 0, hand: ['engines', 'helm'] }).rule).toBe('fc-madness/card-control-boxes');
  expect(game.refusal('plot blue', { speed: 20, cards: play('ignore-limit') }).rule).toBe(
    'fc-madness/card-control-boxes',
  );
  expect(game.untilImpulse(1).blue.cards).toBe(1);
});

test.each([
  ['a cheaper mover', { command: true }, { moveCost: 0.5 }, {}, true],
  ['an equal mover of fewer points', { boxes: { flagBridge: 1 } }, { points: 99 }, {}, true],
  ['a freighter', { command: true }, { hull: 'freighter', moveCost: 2 }, {}, true],
  ['its equal', { command: true }, {}, {}, false],
  ['anyone, with no bridge left', { command: true }, { moveCost: 0.5 }, { bridge: 2 }, false],
  ['anyone, if it is no command ship', {}, { moveCost: 0.5 }, {}, false],
])('fc-madness/command-ship: a card for %s', (_case, flag, junior, lost, isAllowed) => {
  const game = battle({
    from: 5,
    blue: [{ design: junior }, { id: 'flag', hex: '0505', design: flag, lost, cards: ['fire-control'] }],
  }).call();
  const refusal = game.refusal('fire blue', {
    shots: shots('blue', '1', 'red'),
    cards: play('adjust-range', { by: -1, from: 'flag' }),
  });
  expect(refusal?.rule).toBe(isAllowed ? undefined : 'fc-madness/command-ship');
});

test('fc-madness/card-lend: Leadership carries any card to a ship with no control boxes', () => {
  const game = battle({
    from: 5,
    blue: [NO_CONTROL, { id: 'friend', hex: '0505', cards: ['fire-control', 'leadership'] }],
    dice: [1],
  }).call();
  game
    .answer('fire blue', {
      shots: shots('blue', '1', 'red'),
      cards: play('adjust-range', { by: -1, from: 'friend', lender: 'friend' }),
    })
    .untilImpulse(6);
  expect(game.events('shotResolved')[0].range).toBe(3);
  expect(game.open.ships.friend.cards).toBe(0);
});

test.each([
  [true, undefined],
  [false, 'fc-madness/card-draw'],
])('fc-madness/card-lend: another side’s ship accepts: %s', (accept, rule) => {
  const game = battle({ from: 5, red: { cards: ['fire-control', 'leadership'] } });
  game
    .answer('accelerate red', { cards: play('lend', { sort: 'fire-control', from: 'red', lender: 'red' }) })
    .answer('consent blue', { accept })
    .call();
  expect(game.red.cards).toBe(0);
  expect(
    game.refusal('fire blue', { shots: shots('blue', '1', 'red'), cards: play('adjust-range', { by: 1 }) })?.rule,
  ).toBe(rule);
});

test('fc-madness/card-drain-capacitor: its 4 points pay for a disruptor, and some must be spent', () => {
  const game = holding('drain-weapons', { energy: 0 }, { dice: [6] }).call();
  expect(game.refusal('fire blue', { shots: [], cards: play('drain-capacitor') }).rule).toBe(
    'fc-madness/card-drain-capacitor',
  );
  game.answer('fire blue', { shots: shots('blue', 'E', 'red'), cards: play('drain-capacitor') }).untilImpulse(6);
  expect(game.blue).toMatchObject({ energy: 2, capacitor: 0, cards: 0 });
});

test('fc-madness/card-drain-heavy: of a drained photon’s 4 points, 2 pay for holding and half the rest is kept', () => {
  const game = battle({ blue: { cards: ['drain-weapons'], weapons: armed('ABC') } });
  const plot = (amount) => ({
    speed: 0,
    load: ['A', 'B'],
    cards: play('drain-heavy', { weapons: ['C'], holding: amount }),
  });
  expect(game.refusal('plot blue', plot(3)).rule).toBe('fc-madness/card-drain-heavy');
  game.answer('plot blue', plot(2)).untilImpulse(1);
  expect(game.blue.energy).toBe(38);
  expect(game.blue.weapons.C.arming).toBe(0);
});

test('fc-madness/card-repairs: a photon mended at once is still armed', () => {
  const game = holding('damage-control', { ...NO_SHIELDS, weapons: armed('A') }, { dice: [1, 5, 6] }).fire(
    'red',
    shots('red', '7', 'blue'),
  );
  game
    .answer('pick-box blue', { box: { weapon: 'A' } })
    .answer('cards blue', { cards: play('repairs') })
    .answer('repair blue', { boxes: [{ weapon: 'A' }] });
  expect(game.blue.weapons.A).toMatchObject({ destroyed: false, arming: 2 });
});

test('fc-madness/card-repairs: twice the rating in the repair phase; after it, a rack that fired is reloaded', () => {
  const doubled = holding('damage-control', { lost: { forwardHull: 8 } }, { from: 32 });
  doubled.answer('repair blue', { boxes: new Array(8).fill({ system: 'forwardHull' }), cards: play('repairs') });
  expect(doubled.blue.boxes.forwardHull).toBe(8);
  const late = holding('damage-control', {}, { from: 32 })
    .call()
    .answer('launch blue', { launches: shots('blue', 'R', 'red') });
  late.answer('cards blue', { cards: play('repairs') }).answer('repair blue', { reloads: ['R'] });
  expect(late.blue.weapons.R.ammunition).toBe(4);
});

test.each([
  [4, 'active'],
  [3, 'destroyed'],
])('fc-madness/card-ignore-excess: rating %i against four fatal hits leaves it %s', (damageControl, status) => {
  const boxes = {
    leftWarp: 0,
    rightWarp: 0,
    impulse: 0,
    apr: 0,
    battery: 0,
    forwardHull: 0,
    aftHull: 0,
    lab: 0,
    transporter: 0,
    tractor: 0,
    shuttle: 0,
    probe: 0,
    excess: 0,
  };
  const game = holding(
    'damage-control',
    { ...NO_SHIELDS, design: { boxes, damageControl, weapons: [] } },
    { dice: [1, 3, 4, 3, 4, 3, 4, 3, 4] },
  );
  game.fire('red', shots('red', 'E', 'blue')).answer('cards blue', { cards: play('ignore-excess') });
  expect(game.blue.status).toBe(status);
});

test('fc-madness/card-shield-shift: a down shield is mended before the volley, and then reinforced', () => {
  const game = holding('damage-control', { shields: [0, 24, 24, 24, 24, 24] }, { dice: [1] }).fire(
    'red',
    shots('red', '1', 'blue'),
  );
  game.answer('brace blue', {
    shield: 0,
    reinforcement: 3,
    cards: play('shield-shift', { shift: { from: 5, to: 0, boxes: 5 }, boxes: [2, 0, 0, 0, 0, 0] }),
  });
  expect(game.blue.shields).toEqual([5, 24, 24, 24, 24, 19]);
  expect(game.blue.energy).toBe(13);
});

test.each([
  [1, 'fc-madness/turn-mode'],
  [2, undefined],
])('fc-madness/card-sharp-turn: at speed 16 category D turns as at 8; after %i hexes', (straight, rule) => {
  const game = holding('helm', { speed: 16, straight });
  expect(game.refusal('move blue', { maneuver: 'turn-left', cards: play('sharp-turn') })?.rule).toBe(rule);
});

test('fc-madness/card-sharp-turn: it takes off at least 1, even to 0', () => {
  expect(
    holding('helm', { speed: 4 }).answer('move blue', { maneuver: 'turn-left', cards: play('sharp-turn') }).blue.facing,
  ).toBe(5);
});

test('fc-madness/card-sideslip: a second slip running', () => {
  const game = holding('helm', { speed: 16 }).answer('move blue', { maneuver: 'slip-right' });
  expect(game.answer('move blue', { maneuver: 'slip-right', cards: play('sideslip') }).hexOf('blue')).toBe('2211');
});

test('fc-madness/card-het: 3 comes off the die after the roll, and must be enough', () => {
  const failing = (breakdown, die) =>
    holding('helm', { speed: 16, design: { breakdown } }, { dice: [die] }).answer('move blue', { het: 3 });
  expect(failing(1, 6).refusal('cards blue', { cards: play('het') }).rule).toBe('fc-madness/card-het');
  const saved = failing(1, 5)
    .answer('cards blue', { cards: play('het') })
    .answer('move blue', {});
  expect(saved.blue.speed).toBe(16);
  expect(saved.hexOf('blue')).toBe('2013');
});

test('fc-madness/card-extra-tac: one more, but never two at once', () => {
  const tac = (facing) => ({ ship: 'blue', kind: 'tac', facing });
  const game = holding('helm').answer('pivot blue', { pivots: [tac(1)] });
  expect(game.refusal('pivot blue', { pivots: [tac(2), tac(2)], cards: play('extra-tac') }).reason).toMatch(
    /two at once/,
  );
  expect(game.answer('pivot blue', { pivots: [tac(2)], cards: play('extra-tac') }).blue).toMatchObject({
    facing: 2,
    energy: 18,
  });
});

test('fc-madness/card-acceleration: used on impulse 6, it is next usable on 13, and adds 4 to next turn’s limit', () => {
  const game = holding('engines', {}, { from: 6 })
    .answer('accelerate blue', { ships: ['blue'], cards: play('acceleration') })
    .until('accelerate blue');
  expect(game.open.impulse).toBe(13);
  expect(game.hexOf('blue')).toBe('2011');
  expect(game.blue.energy).toBe(19);
  expect(game.refusal('plot blue', { speed: 14 })?.rule).toBeUndefined();
  expect(game.refusal('plot blue', { speed: 15 })?.rule).toBe('fc-madness/acceleration-limit');
});

test('fc-madness/card-ignore-limit: a card just drawn takes a stopped ship to 25, and shows only with the speeds', () => {
  const game = battle().answer('plot blue', { speed: 25, hand: ['engines'], cards: play('ignore-limit') });
  expect(game.events('cardPlayed')).toEqual([]);
  expect(game.untilImpulse(1).blue).toMatchObject({ speed: 25, cards: 0 });
});

test('fc-madness/card-reduce-speed: the hexes really lost are refunded, and a move brought forward is skipped', () => {
  // After impulse 4, speed 17 has 15 hexes to go, the next on 6; speed 13 has 12, the next on 5.
  const game = holding('engines', { speed: 17, hex: '0528' }, { from: 4 })
    .call()
    .answer('brake blue', { cards: play('reduce-speed', { by: 4 }) });
  expect(game.blue).toMatchObject({ speed: 13, energy: 23 });
  expect(game.untilImpulse(32).hexOf('blue')).toBe('0516');
});

test('fc-madness/card-full-reinforcement: all 14 unspent points are freed', () => {
  const game = holding('engines', { speed: 16 }, { from: 4 })
    .call()
    .answer('brake blue', { ships: ['blue'], cards: play('full-reinforcement') });
  expect(game.blue.thisTurn.reinforcement).toBe(14);
});

test('fc-madness/card-move-priority: the slower ship moves after the faster, and after tactical maneuvers', () => {
  const game = holding('engines', { speed: 8 }, { from: 4, red: [{ speed: 16 }, { id: 'still', hex: '0505' }] });
  game.answer('move blue', { cards: play('move-priority') }).until('pivot red');
  expect(game.events('moved').map(({ piece }) => piece)).toEqual(['red']);
  expect(game.untilImpulse(4).hexOf('blue')).toBe('2011');
});

test('fc-madness/move-order: on a full tie the player with fewer cards moves first', () => {
  const game = holding('helm', { speed: 16 }, { from: 2, red: { speed: 16 } }).untilImpulse(2);
  expect(game.events('moved').map(({ piece, reveals }) => [piece, reveals])).toEqual([
    ['red', false],
    ['blue', false],
  ]);
});

test('fc-madness/card-adjust-range: by 2, but by one bracket at most, and never into overload range', () => {
  const cards = play('adjust-range', { by: -2 });
  const game = holding('fire-control', {}, { dice: [6, 6] })
    .call()
    .answer('fire blue', { shots: shots('blue', '1E', 'red'), cards })
    .untilImpulse(6);
  expect(game.events('shotResolved').map(({ range }) => range)).toEqual([3, 2]);
  const far = holding('fire-control', { hex: '2017', weapons: armed('A', 'overload') }).call();
  far.answer('fire blue', { shots: shots('blue', 'A', 'red'), cards });
  expect(far.open.declared).toEqual([]);
  expect(far.blue.cards).toBe(1);
});

test('fc-madness/card-ignore-orders: a proximity photon fires as a standard one at range 4', () => {
  const game = holding('fire-control', { weapons: armed('A', 'proximity') }, { dice: [4] }).call();
  game
    .answer('fire blue', {
      shots: shots('blue', 'A', 'red'),
      cards: play('ignore-orders', { modes: { A: 'standard' } }),
    })
    .untilImpulse(6);
  expect(game.events('shotResolved')).toMatchObject([{ damage: 8 }]);
});

test('fc-madness/card-drain-capacitor: a standard photon spends nothing, so it does not count', () => {
  const game = holding('drain-weapons', { weapons: armed('A') }).call();
  expect(
    game.refusal('fire blue', { shots: shots('blue', 'A', 'red'), cards: play('drain-capacitor') }).reason,
  ).toMatch(/must then be spent/);
});

test('fc-madness/card-drain-heavy: a ship with no energy drains a photon to shoot down a drone', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const game = holding(
    'drain-weapons',
    { energy: 0, capacitor: 0, weapons: { ...armed('A'), X: { ammunition: 0 } } },
    { drones, dice: [1] },
  );
  game.answer('defensive-phasers blue', {
    shots: shots('blue', '1', 'drone:1'),
    cards: play('drain-heavy', { weapons: ['A'] }),
  });
  expect(game.seekers).toEqual([]);
  expect(game.blue.energy).toBe(1);
});

test('fc-madness/card-repairs: in the repair phase it adds nothing to reloading', () => {
  const game = holding('damage-control', { weapons: { R: { ammunition: 0 }, S: { ammunition: 0 } } }, { from: 32 });
  expect(game.refusal('repair blue', { reloads: [...'RRRRS'], cards: play('repairs') }).rule).toBe(
    'fc-madness/card-repairs',
  );
});
