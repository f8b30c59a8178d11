import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scaleDamage } from '#rules/flashpoint/combat/damage';
import { aboard, aim, at, attack, battle, END, mend, move, order } from './harness';

const ship = (id, more) => ({
  id,
  name: id,
  kind: 'light',
  ucr: 5,
  ap: 8,
  banks: 2,
  bank: 20,
  armor: 15,
  hull: 30,
  systems: 12,
  ...more,
});

/** `gun` fires the given lines at `mark`, at the same UCR unless told otherwise. */
function duel(weapons, { gun = {}, mark = {}, ...rest } = {}) {
  const lines = Object.entries(weapons).map(([type, damage]) => ({ type, damage, range: 1 }));
  return battle({
    designs: [
      ship('gun', { weapons: lines, ...gun }),
      ship('mark', { weapons: [{ type: 'laser', damage: 1, range: 1 }], craft: 1, ...mark }),
    ],
    blue: { gun: at('B3', 'gun') },
    red: { mark: at('C2', 'mark'), wing: aboard('mark', 'light-fighter') },
    ...rest,
  }).play(attack('gun', 'mark'));
}

const damages = (played) => played.events('attacked')[0].hits.map(({ damage }) => damage);

test('flashpoint/ucr: raw 100 at UCR 29 against 100 is 29, and raw 40 at 12 against 5 is 40', () => {
  expect(damages(duel({ laser: 100 }, { gun: { ucr: 29 }, mark: { ucr: 100 } }))).toEqual([29]);
  expect(damages(duel({ laser: 40 }, { gun: { ucr: 12 } }))).toEqual([40]);
});

test('flashpoint/ucr: the result is that of whole-number arithmetic', () => {
  const rating = fc.integer({ min: 1, max: 999 });
  const property = fc.property(fc.integer({ min: 1, max: 9999 }), rating, rating, (raw, ucr, target) => {
    expect(scaleDamage(raw, ucr, target)).toBe(
      ucr >= target ? raw : Number((BigInt(raw) * BigInt(ucr)) / BigInt(target)),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('flashpoint/damage-layers: bank 20, armor 15, hull 30 takes 40, and the second bank does not help', () => {
  expect(duel({ laser: 40 }).units.mark).toMatchObject({ banks: [0, 20], armor: 0, hull: 25, isCritical: true });
});

test('flashpoint/ion: bank 10 and systems 12 take 25, and the ship is disabled with its armor untouched', () => {
  expect(duel({ ion: 25 }, { mark: { bank: 10 } }).units.mark).toMatchObject({
    banks: [0, 10],
    systems: 0,
    armor: 15,
    hull: 30,
    isDisabled: true,
  });
});

test('flashpoint/weapon-order: warheads, lasers, turbolasers, then ions, so the ions find the bank down', () => {
  const played = duel({ ion: 9, turbolaser: 8, laser: 7, warhead: 6 });
  expect(played.events('attacked')[0].hits.map(({ weapon }) => weapon)).toEqual([
    'warhead',
    'laser',
    'turbolaser',
    'ion',
  ]);
  expect(played.units.mark).toMatchObject({ armor: 14, systems: 3 });
});

test('flashpoint/weapon-order: holds across all the units in one attack', () => {
  const played = battle({
    blue: { a: at('B3', 'frigate'), b: at('B3', 'gunship') },
    red: { mark: at('C2', 'cruiser') },
  }).play(aim('attack', ['a', 'b'], 'mark'));
  expect(played.events('attacked')[0].hits.map(({ unit, weapon }) => `${unit} ${weapon}`)).toEqual([
    'b warhead',
    'a laser',
    'b laser',
    'a turbolaser',
    'a ion',
  ]);
});

const ionsFirst = () =>
  battle({ blue: { a: at('B3', 'destroyer'), b: at('B3', 'corvette') }, red: { mark: at('C2', 'cruiser') } }).play(
    attack('a', 'mark', 'laser', 'turbolaser'),
  );

test('flashpoint/weapon-order: holds within a post, so ions cannot strip a shield for guns that were held', () => {
  // A bank of 40 meets 30 ion, and then 12 laser and 60 turbolaser: as if the ions came last.
  const played = ionsFirst().play(attack('a', 'mark', 'turbolaser'));
  expect(played.units.mark).toMatchObject({ banks: [0, 40, 40, 40], armor: 70, systems: 45 - 2 });
  expect(played.play(attack('a', 'mark')).units.mark).toMatchObject({ armor: 70 - 32, systems: 45 - 30 });
});

test('flashpoint/weapon-order: holds between the ships of a post, but not from one post to the next', () => {
  expect(ionsFirst().play(attack('b', 'mark')).units.mark).toMatchObject({ armor: 70, systems: 45 - 14 });
  const later = ionsFirst().play(END).play(END).play(attack('b', 'mark'));
  expect(later.units.mark).toMatchObject({ armor: 70 - 14, systems: 45 });
});

test('flashpoint/rounding-step: two lines of 7 at one half make 6, or 7 if rounded once', () => {
  const halved = { mark: { ucr: 10 } };
  expect(duel({ laser: 7, turbolaser: 7 }, halved).units.mark.banks[0]).toBe(14);
  expect(duel({ laser: 7, turbolaser: 7 }, { ...halved, houseRules: { roundOnce: true } }).units.mark.banks[0]).toBe(
    13,
  );
});

test('flashpoint/shield-banks: the next bank is raised only when the first is empty, and only while there is one', () => {
  expect(duel({ laser: 19 }).play(END).ruling(order('raise-bank', 'mark'))).toBe('flashpoint/shield-banks');
  const played = duel({ laser: 20 }).play(END, order('raise-bank', 'mark'));
  expect(played.units.mark).toMatchObject({ banks: [20, 0], ap: 6 });
  expect(played.play(END, attack('gun', 'mark'), END).ruling(order('raise-bank', 'mark'))).toBe(
    'flashpoint/shield-banks',
  );
});

test('flashpoint/critical: with no armor a ship cannot move, turn or jump, but fires, launches and recovers', () => {
  const played = duel({ laser: 35 }).play(END);
  for (const flight of [move('mark', 'B3'), move('mark', 'C2', { heading: 'E' }), order('jump', 'mark')])
    expect(played.ruling(flight)).toBe('flashpoint/critical');
  played.play(attack('mark', 'gun'), order('launch', 'wing'), order('recover', 'wing'));
  expect(played.units.mark.ap).toBe(5);
});

test('flashpoint/leave-critical, flashpoint/damage-control: 5 points an AP, hull before armor, and then it moves', () => {
  const played = duel({ laser: 42 }).play(END, mend('mark', 'hull', 1));
  expect(played.units.mark.hull).toBe(28);
  expect(played.ruling(mend('mark', 'armor', 1))).toBe('flashpoint/damage-control');
  expect(played.play(mend('mark', 'hull', 1)).ruling(move('mark', 'B3'))).toBe('flashpoint/critical');
  played.play(mend('mark', 'armor', 1), move('mark', 'B3'));
  expect(played.units.mark).toMatchObject({ hull: 30, armor: 5, place: 'B3', ap: 4 });
});

test('flashpoint/explodes, flashpoint/hangars: a ship with no hull neither fires back nor mends, and its hangar dies too', () => {
  const played = duel({ laser: 65 }).play(END);
  expect(played.units.mark.status).toBe('lost');
  expect(played.units.wing.status).toBe('lost');
  expect(played.ruling(attack('mark', 'gun'))).toBe('flashpoint/explodes');
  expect(played.ruling(mend('mark', 'hull', 1))).toBe('flashpoint/explodes');
});

test('flashpoint/disabled: no moving or firing until systems are whole, but the hangar works', () => {
  const played = duel({ ion: 32 }).play(END, order('launch', 'wing'), mend('mark', 'systems', 2));
  expect(played.ruling(move('mark', 'B3'))).toBe('flashpoint/disabled');
  expect(played.ruling(attack('mark', 'gun'))).toBe('flashpoint/disabled');
  expect(played.play(mend('mark', 'systems', 1)).ruling(attack('mark', 'gun'))).toBe('legal');
});

test('flashpoint/action-costs: 1 AP a line, each once a turn, and nothing for lines after the kill', () => {
  const played = duel({ laser: 1, ion: 1 });
  expect(played.units.gun.ap).toBe(6);
  expect(played.ruling(attack('gun', 'mark'))).toBe('flashpoint/action-costs');
  expect(duel({ laser: 65, ion: 1 }).units.gun.ap).toBe(7);
  expect(damages(duel({ laser: 3, turbolaser: 9 }, { gun: { ap: 1 } }))).toEqual([9]);
});
