import { expect, test } from 'vitest';
import { game } from '#games/flashpoint/game';
import { aboard, at, attack, battle, END, move, order, scenarioOf } from './harness';

test('flashpoint/squadron: one pool of 18, at full strength until it dies whole', () => {
  const played = battle({
    blue: { a: at('B3', 'interceptor'), b: at('B3', 'light-fighter') },
    red: { wing: at('B3', 'strike-fighter') },
  });
  played.play(attack('a', 'wing', 'warhead'), END, attack('wing', 'a', 'warhead'), END);
  expect(played.units.wing.hull).toBe(18 - 10);
  expect(played.units.a.hull).toBe(12 - 8);
  expect(played.play(attack('b', 'wing')).units.wing.status).toBe('lost');
});

const strike = () =>
  battle({
    blue: {
      home: at('B3', 'frigate'),
      other: at('B3', 'frigate'),
      wing: at('B3', 'strike-fighter', { mothership: 'home' }),
      escort: at('B3', 'strike-fighter'),
    },
    red: { mark: at('C2', 'cruiser'), close: at('B3', 'cruiser') },
  });

test('flashpoint/attack-run: 2 AP for one run, with the warheads or without', () => {
  const played = strike().play(attack('wing', 'close'), attack('escort', 'close', 'warhead'));
  expect(played.units.close.banks[0]).toBe(40 - 20 - 10 - 10);
  expect(played.units.wing).toMatchObject({ ap: 2, hasWarheads: false });
  expect(played.units.escort).toMatchObject({ ap: 2, hasWarheads: true });
  expect(played.ruling(attack('escort', 'mark'))).toBe('flashpoint/attack-run');
});

test('flashpoint/warheads, flashpoint/recall: one shot, reloaded aboard, and no launch until the next turn', () => {
  expect(strike().play(attack('wing', 'mark'), END, END).ruling(attack('wing', 'mark'))).toBe('flashpoint/warheads');
  const played = strike().play(attack('wing', 'mark'), order('recover', 'wing'));
  expect(played.units.wing.carrier).toBe('home');
  expect(played.ruling(order('launch', 'wing'))).toBe('flashpoint/recall');
  expect(played.play(END, END, order('launch', 'wing'), attack('wing', 'mark')).units.mark.banks[0]).toBe(0);
});

test('flashpoint/fleet-escort: an escort cannot reload, and a ship has two at most', () => {
  expect(strike().play(attack('escort', 'mark')).ruling(order('recover', 'escort'))).toBe('flashpoint/fleet-escort');
  const blue = { ship: { design: 'corvette' }, a: { design: 'bomber' }, b: { design: 'bomber' } };
  const read = (units) =>
    game.scenarios.schema.safeParse(scenarioOf({ blue: units, red: { foe: { design: 'corvette' } } }));
  expect(read(blue).success).toBe(true);
  expect(read({ ...blue, c: { design: 'bomber' } }).error.issues[0].message).toMatch(/2 escorts/);
});

test('flashpoint/hangars: the carrier pays for each launch', () => {
  const played = battle({
    blue: { home: at('B3', 'frigate', { heading: 'W' }), a: aboard('home', 'bomber'), b: aboard('home', 'bomber') },
  }).play(move('home', 'B5'));
  expect(played.play(move('home', 'B5', { heading: 'SE' })).units.home.ap).toBe(1);
  expect(played.ruling(order('launch', 'a', 'b'))).toBe('flashpoint/hangars');
  expect(played.play(order('launch', 'a')).units.a).toMatchObject({ place: 'B5', ap: 4 });
});

const screened = (more = {}) =>
  battle({
    blue: { a: at('B3', 'bomber'), b: at('B3', 'bomber'), ship: at('B3', 'frigate') },
    red: { mark: at('C2', 'cruiser'), guard: at('C2', 'landing-barge', { patrol: true }), ...more },
  });

test('flashpoint/patrol: one for one, and those left over may attack the ships', () => {
  const played = screened();
  expect(played.ruling(attack('b', 'mark'))).toBe('flashpoint/patrol');
  expect(played.ruling(attack('ship', 'mark'))).toBe('legal');
  played.play(move(['a', 'b'], 'C2'));
  expect(played.units.a.engaging).toBe('guard');
  expect(played.units.b.engaging).toBeNull();
  expect(played.ruling(attack('b', 'mark'))).toBe('legal');
  expect(played.ruling(attack('a', 'mark'))).toBe('flashpoint/dogfight');
});

test('flashpoint/patrol: a second patrol needs a second engager, and the attacker picks its partner', () => {
  const played = screened({ second: at('C2', 'light-fighter', { patrol: true }) }).play(
    move('a', 'C2', { engage: 'second' }),
  );
  expect(played.units.a.engaging).toBe('second');
  expect(played.ruling(attack('b', 'mark'))).toBe('flashpoint/patrol');
});

test('flashpoint/patrol: nobody flies through a guarded grid', () => {
  expect(screened().play(move('a', 'H1')).events('moved')[0].path).not.toContain('C2');
});

test('flashpoint/dogfight: the engager is held until the patrol is cancelled or destroyed', () => {
  const played = screened().play(move('a', 'C2'));
  expect(played.ruling(move('a', 'B3'))).toBe('flashpoint/dogfight');
  expect(played.ruling(order('jump', 'a'))).toBe('flashpoint/dogfight');
  expect(played.play(END, order('stand-down', 'guard'), END).ruling(move('a', 'B3'))).toBe('legal');
  expect(screened().play(move('a', 'C2'), attack('a', 'guard')).ruling(move('a', 'B3'))).toBe('legal');
});

test('flashpoint/ranged-warheads: they hit a patrol from the next grid without engaging it', () => {
  const played = battle({
    blue: { a: at('B3', 'interceptor'), b: at('B3', 'bomber') },
    red: { mark: at('C2', 'cruiser'), guard: at('C2', 'strike-fighter', { patrol: true }) },
  }).play(attack('a', 'guard'));
  expect(played.units.guard.hull).toBe(10);
  expect(played.units.a.engaging).toBeNull();
  expect(played.ruling(attack('b', 'mark'))).toBe('flashpoint/patrol');
});

test('flashpoint/patrol-or-attack: one or the other in a turn', () => {
  expect(strike().play(attack('wing', 'mark')).ruling(order('patrol', 'wing'))).toBe('flashpoint/patrol-or-attack');
  expect(strike().play(order('patrol', 'wing')).ruling(attack('wing', 'mark'))).toBe('flashpoint/patrol-or-attack');
});

test('flashpoint/patrol-duty: a patrol keeps its post to fight small craft there, and leaves it to attack a ship', () => {
  const post = () => screened().play(move('a', 'C2'), move('ship', 'C2'), END);
  expect(post().play(attack('guard', 'a')).units.a.engaging).toBe('guard');
  expect(post().play(attack('guard', 'ship')).units.a.engaging).toBeNull();
});
