import { expect, test } from 'vitest';
import { armed, battle, order, shots } from './harness';

const play = (use, more = {}) => [{ use, ship: 'blue', ...more }];
const holding = (card, blue = {}, more = {}) => battle({ from: 5, blue: { cards: [card], ...blue }, ...more });
const ONE_POINT_OF_OUTPUT = { lost: { leftWarp: 15, rightWarp: 15, impulse: 3, apr: 4 }, energy: 0 };

test('fc-madness/card-drain-capacitor: 1 of output and 4 from the capacitor pay housekeeping of 4', () => {
  const game = holding('drain-weapons', ONE_POINT_OF_OUTPUT, { from: undefined });
  game.answer('no-power blue', { dropShields: false, cards: play('drain-capacitor') }).until('plot blue');
  expect(game.blue).toMatchObject({ power: 'normal', energy: 1, capacitor: 0, cards: 0 });
});

test.each([
  ['AB', undefined],
  ['A', 'fc-madness/housekeeping'],
])('fc-madness/card-drain-heavy: photons %s give 2 each toward the 3 that housekeeping lacks', (ids, rule) => {
  const game = holding('drain-weapons', { ...ONE_POINT_OF_OUTPUT, weapons: armed('AB') }, { from: undefined });
  const cards = play('drain-heavy', { weapons: [...ids] });
  expect(game.refusal('no-power blue', { dropShields: false, cards })?.rule).toBe(rule);
});

test('fc-madness/card-drain-capacitor: it can pay for a bluff, which otherwise waits a turn', () => {
  const bluffed = () => holding('drain-weapons', { energy: 0 }).answer('call blue', { act: true });
  const paid = bluffed().answer('penalty blue', { ship: 'blue', cards: play('drain-capacitor') });
  expect(paid.blue).toMatchObject({ energy: 3, penalty: 0 });
  expect(bluffed().answer('penalty blue', { ship: null }).blue).toMatchObject({ energy: 0, penalty: 1, cards: 1 });
});

test.each([
  [4, 'fc-madness/card-drain-capacitor'],
  [3.5, undefined],
])('fc-madness/card-drain-capacitor: an overload of 4 with %d stored must take discretionary power', (stored, rule) => {
  const game = holding('drain-weapons', { energy: 0, overload: stored, weapons: armed('A', 'overload') }).call();
  const answer = { shots: shots('blue', 'A', 'red', { overload: 4 }), cards: play('drain-capacitor') };
  expect(game.refusal('fire blue', answer)?.rule).toBe(rule);
});

test('fc-madness/card-drain-capacitor: energy that a stop has freed is not discretionary either', () => {
  const game = holding('drain-weapons', { energy: 0, speed: 16 }, { from: 4, dice: [1] });
  game
    .call()
    .answer('brake blue', { ships: ['blue'] })
    .untilImpulse(5)
    .fire('red', shots('red', '1', 'blue'));
  const answer = { shield: 0, reinforcement: 3, cards: play('drain-capacitor') };
  expect(game.refusal('brace blue', answer).rule).toBe('fc-madness/card-drain-capacitor');
});

test('fc-madness/card-lend: a ship with no control boxes cannot lend to itself', () => {
  const game = battle({ from: 5, blue: { cards: ['fire-control', 'leadership'], lost: { bridge: 2, auxControl: 1 } } });
  const answer = { shots: shots('blue', '1', 'red'), cards: play('adjust-range', { by: -1, lender: 'blue' }) };
  expect(game.call().refusal('fire blue', answer).rule).toBe('fc-madness/card-lend');
});

test('fc-madness/card-repairs: it may follow a hit that only the shield took', () => {
  const game = holding('damage-control', { lost: { lab: 4 } }, { dice: [1] });
  game.fire('red', shots('red', '1', 'blue')).take('blue');
  game.answer('cards blue', { cards: play('repairs') });
  game.answer('repair blue', { boxes: new Array(4).fill({ system: 'lab' }) });
  expect(game.blue).toMatchObject({ shields: [25, 24, 24, 24, 24, 24], boxes: { lab: 4 } });
});

test('fc-madness/card-adjust-range: defensive fire is declared too, so a phaser-1 reads range 0', () => {
  const drones = [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }];
  const game = holding('fire-control', {}, { drones, dice: [1] });
  const cards = play('adjust-range', { by: -1 });
  game.answer('anti-drones blue', { targets: [] });
  game.answer('defensive-phasers blue', { shots: shots('blue', '1', 'drone:1'), cards });
  expect(game.events('shotResolved')).toMatchObject([{ range: 0, damage: 9 }]);
});

test('fc-madness/card-transport: a raid is transport too, and sends a second squad', () => {
  const red = { shields: [0, 0, 0, 0, 0, 0] };
  const game = holding('leadership', { design: { marines: 5 } }, { red, dice: [3, 1] });
  order(game, 'blue', { type: 'raid', other: 'red', box: { weapon: 'A' } }, play('transport')).untilImpulse(6);
  expect(game.events('raided')).toMatchObject([{ destroyed: false }, { destroyed: true }]);
  expect(game.blue).toMatchObject({ marines: { blue: 4 }, thisTurn: { transportersUsed: 1 } });
});
