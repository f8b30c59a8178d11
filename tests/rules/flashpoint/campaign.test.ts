import { expect, test } from 'vitest';
import { aboard, aim, attack, DEFAULT_STATIONS, END, fromTheStart, jump, KEEP, move, order } from './harness';

const SYSTEMS = Object.entries({ home: 'blue', depot: 'blue', front: 'red', rear: 'red' }).map(([id, holder]) => ({
  id,
  name: id,
  holder,
}));
const stationed = (system, design, more = {}) => ({ system, design, ...more });

/** Blue gives its fleet orders first on day 1, and red on day 2. */
function campaign({ blue = {}, red = {}, ...rest } = {}) {
  return fromTheStart({
    systems: SYSTEMS,
    turnLimit: 5,
    blue: { flag: stationed('home', 'cruiser'), ...blue },
    red: {
      picket: stationed('front', 'corvette', { shield: 0, armor: 1, hull: 1 }),
      keep: stationed('rear', 'frigate'),
      ...red,
    },
    ...rest,
  });
}

/** The flagship attacks the front, and ends the first round two grids from the planet. */
const assault = (played) =>
  played.play(jump('flag', 'front'), END, END, DEFAULT_STATIONS, move('flag', 'B3', { heading: 'SE' }));

test('flashpoint/repair: each day mends 1 shield, armor, systems and hull for each AP', () => {
  const played = campaign({
    blue: { hurt: stationed('home', 'frigate', { shield: 0, armor: 0, hull: 4, systems: 20 }) },
  });
  expect(played.units.hurt).toMatchObject({ banks: [25, 7], armor: 7, hull: 11, systems: 25, isCritical: true });
  expect(played.play(END, END).units.hurt).toMatchObject({ banks: [25, 14], armor: 14, hull: 18, isCritical: true });
  expect(played.play(END, END).units.hurt).toMatchObject({ hull: 25, isCritical: false });
});

test('flashpoint/hyperspace-cooldown: in a quiet system, spent AP come back only with the next day', () => {
  const played = campaign().play(jump('flag', 'depot'), jump('flag', 'home'), jump('flag', 'depot'));
  expect(played.units.flag).toMatchObject({ system: 'depot', ap: 1 });
  expect(played.ruling(jump('flag', 'home'))).toBe('flashpoint/hyperspace-cooldown');
  expect(played.play(END, END).units.flag.ap).toBe(10);
});

test('flashpoint/hyperspace-cooldown, flashpoint/comscan: a ship that arrives with 0 AP waits out the round before it scans', () => {
  const played = campaign({ blue: { slow: stationed('home', 'interdictor') } });
  played.play(jump('slow', 'depot'), jump('slow', 'home'), jump('slow', 'front'), END, END, DEFAULT_STATIONS);
  expect(played.open.battle.round).toBe(2);
  expect(played.units.slow.ap).toBe(9 - 1);
  expect(played.asked).toBe('order blue');
});

test('flashpoint/hyperspace-cooldown: a ship that jumps from one battle to another brings only the AP that it had left', () => {
  const played = assault(campaign()).play(END, END, move('flag', 'C3'), jump('flag', 'rear'));
  expect(played.play(DEFAULT_STATIONS).units.flag).toMatchObject({ system: 'rear', place: 'X', ap: 10 - 2 - 3 - 1 });
});

test('flashpoint/fog-of-war: a jump must name where it goes', () => {
  expect(campaign().ruling(order('jump', 'flag'))).toBe('flashpoint/fog-of-war');
});

test('flashpoint/conquest, flashpoint/bombardment, flashpoint/retreat: ruins stay ruins, the rest changes hands, and losers leave', () => {
  const red = {
    ruin: stationed('front', 'ion-battery', { hull: 10 }),
    base: stationed('front', 'fighter-base'),
    flight: aboard('base', 'bomber'),
    picket: stationed('front', 'corvette', { shield: 0, armor: 1, hull: 1 }),
  };
  const played = assault(campaign({ red })).play(
    END,
    END,
    move('flag', 'H2'),
    attack('flag', 'ruin'),
    END,
    END,
    attack('flag', 'picket'),
    END,
    END,
    attack('flag', 'picket'),
  );
  expect(played.open.systems[2]).toMatchObject({ holder: 'blue', intruders: [] });
  expect(played.open.day).toBe(2);
  expect(played.units.ruin.status).toBe('lost');
  expect(played.units.base.side).toBe('blue');
  expect(played.units.flight).toMatchObject({ side: 'red', system: 'rear', carrier: null });
});

test('flashpoint/reinforcements, flashpoint/campaign: ships in peaceful systems answer a call, and pay for the jump', () => {
  const played = assault(campaign()).play(END, END, END, order('call', 'keep'), END, END, END);
  expect(played.open.turn).toEqual({ seat: 'red', isRelief: true });
  expect(played.units.keep).toMatchObject({ system: 'front', place: 'X', ap: 6 });
});

test('flashpoint/campaign: a holder’s ship that jumps in after the enemy is a reinforcement', () => {
  const played = campaign().play(jump('flag', 'front'), END, jump('keep', 'front'), END, DEFAULT_STATIONS);
  expect(played.units.keep).toMatchObject({ status: 'inbound', dueRound: 3, place: null });
});

test('flashpoint/tractor, flashpoint/prizes: a disabled enemy is towed through hyperspace, and boarded at home', () => {
  const marines = Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [id, aboard('boat', 'elite-infantry')]));
  const played = campaign({
    blue: { boat: aboard('flag', 'landing-barge'), ...marines },
    red: { picket: stationed('front', 'destroyer'), prize: stationed('front', 'corvette', { systems: 0 }) },
  });
  assault(played).play(END, END, move('flag', 'C3'), aim('tractor', 'flag', 'prize'), jump('flag', 'home'));
  expect(played.units.prize).toMatchObject({ system: 'home', side: 'red', towedBy: 'flag' });
  played.play(END, KEEP, aim('board', 'boat', 'prize'));
  expect(played.units.prize.side).toBe('blue');
});

test('flashpoint/victory: a campaign goes to the side with the most systems', () => {
  const systems = SYSTEMS.slice(1);
  const played = fromTheStart({
    systems,
    turnLimit: 1,
    blue: { big: stationed('depot', 'cruiser') },
    red: { small: stationed('rear', 'corvette') },
  });
  expect(played.play(END, END).match.result).toMatchObject({ winner: 'red', scores: { blue: 1, red: 2 } });
});

/** Blue brings a second unit to the front, and the flagship scans. */
const raidWith = (design, red = {}) =>
  campaign({ blue: { raider: stationed('home', design) }, red }).play(
    jump(['flag', 'raider'], 'front'),
    END,
    END,
    DEFAULT_STATIONS,
    { unit: 'flag' },
    move('flag', 'A1'),
  );

test('flashpoint/no-slingshot, flashpoint/reinforcements: what a ship did in an earlier turn does not bind it when it arrives', () => {
  const played = raidWith('corvette').play(move('raider', 'A2'), move('raider', 'X'), jump('raider', 'home'), END, END);
  played.play(order('call', 'raider'), END, END);
  expect(played.units.raider).toMatchObject({ system: 'front', place: 'X' });
  expect(played.ruling(move('raider', 'A2'))).toBe('legal');
});

test('flashpoint/campaign, flashpoint/fleet-escort: small craft that jumped out of a battle have new warheads the next day', () => {
  const played = raidWith('bomber', { picket: stationed('front', 'destroyer') }).play(move('raider', 'C2'), END, END);
  played.play(attack('raider', 'picket'), jump('raider', 'home'));
  expect(played.units.raider.hasWarheads).toBe(false);
  played.play(jump('flag', 'home'));
  expect(played.open.day).toBe(2);
  expect(played.units.raider.hasWarheads).toBe(true);
});

test('flashpoint/reinforcements: after a late scan, the defender still waits for its own second turn', () => {
  const played = campaign({ blue: { slow: stationed('home', 'interdictor') } });
  played.play(jump('slow', 'depot'), jump('slow', 'home'), jump('slow', 'front'), END, END, DEFAULT_STATIONS, END);
  expect(played.open.battle.round).toBe(2);
  expect(played.asked).toBe('order red');
  expect(played.ruling(order('call', 'keep'))).toBe('flashpoint/reinforcements');
  expect(played.play(END, END).ruling(order('call', 'keep'))).toBe('legal');
});
