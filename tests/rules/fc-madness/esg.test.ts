import { expect, test } from 'vitest';
import { armed, battle, hits, shots, withPlasma } from './harness';

const FIELDS = {
  weapons: [
    { id: 'E', type: 'esg' },
    { id: '1', type: 'ph-1' },
  ],
};
const HELLBORES = { weapons: [...'AB'].map((id) => ({ id, type: 'hellbore' })) };
const drones = (count) => new Array(count).fill({ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' });
const charged = (ammunition) => ({ design: FIELDS, weapons: { E: { ammunition } } });

test('fc-madness/esg: it is charged with the plot, up to 5, and keeps its charge', () => {
  const game = battle({ blue: charged(2) });
  expect(game.refusal('plot blue', { speed: 0, charge: 4 }).rule).toBe('fc-madness/esg');
  game.answer('plot blue', { speed: 0, charge: 3 }).untilImpulse(1);
  expect(game.blue.energy).toBe(34);
  expect(game.untilImpulse(1, 2).blue.weapons.E.ammunition).toBe(5);
});

test.each([
  [5, 5, 0],
  [2, 2, 0],
  [11, 5, 11],
])('fc-madness/esg: against %i drones, %i charge leaves %i, since points are dealt round', (count, energy, left) => {
  const game = battle({ from: 5, blue: charged(5), drones: drones(count) }).answer('esg blue', { energy });
  expect(game.seekers).toHaveLength(left);
  expect(game.blue.weapons.E.ammunition).toBe(5 - energy);
});

test('fc-madness/esg: it is not offered against plasma', () => {
  const red = { design: withPlasma('plasma-f'), weapons: { P: { arming: 3 } } };
  const game = battle({ from: 5, blue: charged(5), red }).call();
  game.answer('launch red', { launches: shots('red', 'P', 'blue') }).until('defensive-phasers blue');
  expect(game.match.history.entries.map(({ step }) => step)).not.toContain('defensive-esg');
});

test('fc-madness/esg: a burst is shared by friend and foe in the next hexes, with no splash', () => {
  const friend = { id: 'friend', hex: '2013', energy: 0 };
  const game = battle({ from: 5, blue: [charged(5), friend], red: { hex: '2011', energy: 0 } });
  game.fire('blue', shots('blue', 'E', 'red', { charge: 3 }));
  expect(hits(game)).toEqual(['friend #1 6', 'red #1 6']);
  expect(game.untilImpulse(6).fire('blue', shots('blue', 'E', 'red')).blue.weapons.E.ammunition).toBe(0);
});

test('fc-madness/esg: a ship in its own hex takes it all, and range 2 is too far', () => {
  const red = [
    { hex: '2012', energy: 0 },
    { id: 'near', hex: '2011' },
    { id: 'far', hex: '2010' },
  ];
  const game = battle({ from: 5, blue: charged(5), red }).call();
  expect(game.refusal('fire blue', { shots: shots('blue', 'E', 'far') }).rule).toBe('fc-madness/esg');
  game.answer('fire blue', { shots: shots('blue', 'E', 'near') }).untilImpulse(6);
  expect(game.events('fieldHit')).toMatchObject([{ target: 'red', damage: 20 }]);
});

test('fc-madness/esg: two fields cancel', () => {
  const game = battle({ from: 5, blue: charged(5), red: { ...charged(2), hex: '2011', energy: 0 } }).call();
  game.answer('fire blue', { shots: shots('blue', 'E', 'red') });
  game.answer('fire red', { shots: shots('red', 'E', 'blue') }).untilImpulse(6);
  expect(hits(game)).toEqual(['red #1 12']);
});

test('fc-madness/esg: two hellbores of 15 hit a screen of 20 without a roll, and 10 get through', () => {
  const blue = { ...charged(5), energy: 0, shields: [30, 24, 24, 9, 24, 24] };
  const game = battle({ from: 5, blue, red: { design: HELLBORES, weapons: armed('AB') } }).call();
  game.answer('fire red', { shots: shots('red', 'AB', 'blue') });
  game.answer('fire blue', { shots: shots('blue', 'E', 'red') }).untilImpulse(6);
  expect(game.blue).toMatchObject({ shields: [29, 23, 23, 4, 23, 23], weapons: { E: { ammunition: 0 } } });
});

test('fc-madness/weapon-delay: an ESG used on impulse 30 waits for impulse 6', () => {
  const game = battle({ from: 30, blue: charged(5), red: { hex: '2011' } });
  const burst = shots('blue', 'E', 'red', { charge: 1 });
  game.fire('blue', burst).untilImpulse(5, 2).call();
  expect(game.refusal('fire blue', { shots: burst }).rule).toBe('fc-madness/weapon-delay');
});

test('fc-madness/card-drain-heavy: an ESG’s 4 points give 2', () => {
  const design = { weapons: [...FIELDS.weapons, { id: 'D', type: 'disruptor' }] };
  const game = battle({ from: 5, blue: { ...charged(4), design, energy: 0, cards: ['drain-weapons'] } }).call();
  const cards = [{ use: 'drain-heavy', ship: 'blue', weapons: ['E'] }];
  game.answer('fire blue', { shots: shots('blue', 'D', 'red'), cards });
  expect(game.blue).toMatchObject({ energy: 0, weapons: { E: { ammunition: 0 }, D: { shotsThisTurn: 1 } } });
});
