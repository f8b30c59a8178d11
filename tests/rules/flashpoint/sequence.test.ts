import { expect, test } from 'vitest';
import { aboard, at, attack, battle, DEFAULT_STATIONS, END, fromTheStart, move, order } from './harness';

const unit = (design, more = {}) => ({ design, ...more });

const opening = () =>
  fromTheStart({
    blue: { heavy: unit('cruiser'), light: unit('frigate'), escort: unit('bomber'), wing: aboard('heavy', 'bomber') },
    red: { a: unit('frigate'), b: unit('corvette'), battery: unit('ion-battery'), guard: unit('infantry') },
  });
const IN_H3 = { stations: [{ unit: 'a', grid: 'H3' }] };

test('flashpoint/arrival, flashpoint/hyperspace, flashpoint/jump-cost: all come out in X, heavy ships 3 AP down and the rest 1', () => {
  const { units } = opening().play(DEFAULT_STATIONS);
  expect(units.heavy.place).toBe('X');
  expect(units.light.place).toBe('X');
  expect(units.escort.place).toBe('X');
  expect(units.heavy.ap).toBe(7);
  expect(units.light.ap).toBe(6);
  expect(units.escort.ap).toBe(3);
  expect(units.wing.ap).toBe(3);
});

test('flashpoint/home-grids: only H1 to H3, and H2 for a unit that is not placed', () => {
  const played = opening();
  expect(played.ruling({ stations: [{ unit: 'a', grid: 'C2' }] })).toBe('flashpoint/home-grids');
  played.play(IN_H3, { unit: 'light' });
  expect(played.units.a.place).toBe('H3');
  expect(played.units.b.place).toBe('H2');
});

test('flashpoint/fog-of-war, flashpoint/comscan: facilities are known, and grids and garrison only after the sweep', () => {
  const played = opening();
  expect(played.match.decisions).toEqual([{ kind: 'deploy', seat: 'red', secret: true }]);
  played.play(IN_H3);
  expect(played.match.view(['blue'])).toEqual(opening().play(DEFAULT_STATIONS).match.view(['blue']));
  expect(JSON.stringify([played.match.view(['blue']), played.match.seenEvents(['blue'])])).not.toContain('guard');
  expect(played.units.battery.place).toBe('Surface');
  expect(played.units.a.place).toBeNull();
  expect(played.asked).toBe('scan blue');
  played.play({ unit: 'light' });
  expect(played.units.guard.place).toBe('Surface');
  expect(played.units.a.place).toBe('H3');
  expect(played.units.light.ap).toBe(5);
});

test('flashpoint/contested: from the defender’s first turn', () => {
  const played = opening().play(DEFAULT_STATIONS, { unit: 'light' });
  expect(played.open.battle.isContested).toBe(false);
  expect(played.play(END).open.battle.isContested).toBe(true);
});

const melee = () =>
  fromTheStart({
    blue: { raider: unit('frigate'), help: unit('cruiser', { reserve: true }) },
    red: { picket: unit('frigate'), ally: unit('corvette', { reserve: true, seat: 'relief' }) },
    green: { pirate: unit('dreadnought') },
    seats: { red: ['red', 'relief'] },
  }).play(DEFAULT_STATIONS, move('raider', 'A1'));

test('flashpoint/reinforcements: called from the second turn, they and third parties come on the third', () => {
  const played = melee();
  expect(played.ruling(order('call', 'help'))).toBe('flashpoint/reinforcements');
  expect(played.play(END).ruling(order('call', 'ally'))).toBe('flashpoint/reinforcements');
  played.play(END, order('call', 'help'));
  expect(played.units.help.place).toBeNull();
  expect(played.units.pirate.place).toBeNull();
  expect(played.play(END, END).units.help).toMatchObject({ place: 'X', ap: 7 });
  expect(played.play(END, END).units.pirate).toMatchObject({ place: 'X', ap: 5 });
});

test('flashpoint/turn-order: attacker, defender, third party, defensive reinforcements, and then AP refresh', () => {
  const played = melee().play(END, END, END, order('call', 'ally'), END, END, END, END);
  expect(
    played
      .events('turnBegan')
      .map(({ seat }) => seat)
      .join(' '),
  ).toBe('blue red blue red blue red green relief');
  expect(played.units.ally.ap).toBe(5);
  expect(played.play(END).units.ally.ap).toBe(6);
});

test('flashpoint/turn-order: a defender’s own reinforcements also wait until last', () => {
  const played = battle({ red: { late: unit('frigate', { reserve: true }) } }).play(
    END,
    order('call', 'late'),
    END,
    END,
  );
  expect(played.ruling(move('late', 'A1'))).toBe('flashpoint/turn-order');
  expect(played.play(END).ruling(move('late', 'A1'))).toBe('legal');
  expect(played.ruling(move('red-flag', 'B4'))).toBe('flashpoint/turn-order');
});

const underWay = (given) => fromTheStart({ start: { round: 1 }, ...given });

test('flashpoint/conquest: a ship in X does not keep the system', () => {
  const played = underWay({
    blue: { ship: at('C2', 'cruiser') },
    red: { last: at('H2', 'corvette', { shield: 0, armor: 1, hull: 1 }), token: at('X', 'cruiser') },
  });
  expect(played.play(attack('ship', 'last')).match.result.winner).toBe('blue');
});

test('flashpoint/victory: the defender wins at the limit, or after the attacker’s second idle round', () => {
  const red = { foe: at('H2', 'corvette') };
  expect(underWay({ turnLimit: 1, blue: { ship: at('A1', 'corvette') }, red }).play(END, END).match.result.winner).toBe(
    'red',
  );
  const idle = underWay({ blue: { ship: at('X', 'corvette') }, red }).play(END, END, END, END, END);
  expect(idle.match.result).toBeNull();
  expect(idle.play(END).match.result.winner).toBe('red');
});

test('flashpoint/victory: an invasion is won on the ground, whoever holds space', () => {
  const red = { fleet: at('H2', 'cruiser'), guard: at('Surface', 'infantry', { hull: 20 }) };
  const played = underWay({ goal: 'invasion', blue: { foot: at('Surface', 'infantry') }, red });
  expect(played.play(attack('foot', 'guard')).match.result.winner).toBe('blue');
});

test('flashpoint/victory: with the defender beaten, the other two fight on', () => {
  const played = underWay({
    blue: { a: at('B3', 'cruiser') },
    red: { b: at('X', 'corvette') },
    green: { c: at('B3', 'corvette', { shield: 0, armor: 1, hull: 1 }) },
  });
  expect(played.match.result).toBeNull();
  expect(played.play(attack('a', 'c')).match.result.winner).toBe('blue');
});

test('flashpoint/victory: if the attacker concedes before the scan, a third party makes it and fights on', () => {
  const played = fromTheStart({
    blue: { a: unit('frigate') },
    red: { b: unit('frigate') },
    green: { c: unit('frigate') },
  });
  expect(played.match.submit({ type: 'concede', seat: 'blue' })).toBeUndefined();
  played.play(DEFAULT_STATIONS);
  expect(played.asked).toBe('order green');
  expect(played.open.battle.round).toBe(3);
  expect(played.units.b.place).toBe('H2');
  played.match.submit({ type: 'concede', seat: 'red' });
  expect(played.match.result.winner).toBe('green');
});
