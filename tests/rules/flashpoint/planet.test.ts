import { expect, test } from 'vitest';
import { aboard, aim, at, attack, battle, END, move, order } from './harness';

const down = (design) => at('Surface', design);
const IN_ORBIT = {
  heavy: at('H2', 'dreadnought'),
  light: at('H2', 'frigate'),
  wing: at('H2', 'bomber'),
  boat: at('H2', 'assault-transport'),
};

test('flashpoint/bombardment: a heavy ship’s turbolasers and warheads, and fighters in H2, against UCR 1 and 200 points', () => {
  const played = battle({ blue: { ...IN_ORBIT, far: at('H1', 'cruiser') }, red: { base: down('fighter-base') } });
  for (const unit of ['light', 'boat', 'far'])
    expect(played.ruling(attack(unit, 'base'))).toBe('flashpoint/bombardment');
  expect(played.play(attack('heavy', 'base')).units.base.hull).toBe(200 - 16 - 32);
  expect(played.play(attack('wing', 'base')).units.base.hull).toBe(152 - 32 - 6 - 6);
});

test.each(['planetary-shield', 'underground-network'])(
  'flashpoint/protected-facilities: the %s falls only to ground units',
  (design) => {
    const played = battle({
      blue: { ...IN_ORBIT, a: down('heavy-walker'), b: down('heavy-walker'), c: down('heavy-walker') },
      red: { site: down(design) },
    });
    for (const unit of ['heavy', 'wing'])
      expect(played.ruling(attack(unit, 'site'))).toBe('flashpoint/protected-facilities');
    expect(played.play(aim('attack', ['a', 'b', 'c'], 'site')).units.site.status).toBe('lost');
  },
);

test('flashpoint/air-to-ground: fighters and auxiliaries hit vehicles by UCR, and never infantry', () => {
  const played = battle({ blue: IN_ORBIT, red: { tank: down('heavy-walker'), foot: down('infantry') } });
  expect(played.ruling(attack('wing', 'foot'))).toBe('flashpoint/air-to-ground');
  expect(played.ruling(attack('heavy', 'tank'))).toBe('flashpoint/air-to-ground');
  expect(played.play(attack('wing', 'tank'), attack('boat', 'tank')).units.tank.hull).toBe(120 - 44 - 26);
});

test('flashpoint/capital-landing: light ships and the dreadnought land, and other heavy ships do not', () => {
  const played = battle({ blue: { ...IN_ORBIT, cruiser: at('H2', 'cruiser') } });
  expect(played.ruling(order('land', 'cruiser'))).toBe('flashpoint/capital-landing');
  played.play(order('land', 'light', 'heavy'));
  expect(played.units.light.ap).toBe(7 - 2);
  expect(played.units.heavy.ap).toBe(8 - 3);
});

test('flashpoint/capital-landing: landed, it has no shields or weapons, is bombarded and boarded, and keeps its crew', () => {
  const played = battle({
    blue: { ...IN_ORBIT, foot: down('infantry') },
    red: { ship: at('Surface', 'frigate'), guard: down('infantry') },
  });
  played.play(attack('heavy', 'ship'), aim('board', 'foot', 'ship'), END);
  expect(played.units.ship).toMatchObject({ banks: [25, 25], armor: 0, hull: 25 - (12 + 25 - 35) });
  expect(played.ruling(attack('ship', 'heavy'))).toBe('flashpoint/capital-landing');
  expect(played.ruling(order('unload', 'crew:ship'))).toBe('flashpoint/capital-landing');
  expect(played.ruling(attack('crew:ship', 'foot'))).toBe('legal');
  const bare = battle({ red: { ship: at('Surface', 'frigate', { shield: 0 }) } }).play(END);
  expect(bare.ruling(order('raise-bank', 'ship'))).toBe('flashpoint/capital-landing');
});

test('flashpoint/auxiliary-landing: 1 AP from H2, apart from getting there, and 1 to take off', () => {
  const played = battle({ blue: { far: at('A2', 'landing-barge'), near: at('C2', 'assault-transport') } });
  expect(played.ruling(order('land', 'near'))).toBe('flashpoint/auxiliary-landing');
  expect(played.play(move(['far', 'near'], 'H2')).ruling(order('land', 'far'))).toBe('flashpoint/auxiliary-landing');
  expect(played.play(order('land', 'near'), order('take-off', 'near'), move('near', 'H1')).units.near.ap).toBe(0);
});

test('flashpoint/ground-combat, flashpoint/transport: troops unload for 1 AP, and attack once a turn from the next', () => {
  const blue = {
    boat: at('H2', 'landing-barge'),
    foot: aboard('boat', 'infantry'),
    walker: aboard('boat', 'heavy-walker'),
  };
  const played = battle({ blue, red: { guard: down('elite-infantry') } });
  expect(played.ruling(order('unload', 'foot'))).toBe('flashpoint/transport');
  expect(played.play(order('land', 'boat'), order('unload', 'foot', 'walker')).units.boat.ap).toBe(1);
  expect(played.ruling(attack('foot', 'guard'))).toBe('flashpoint/ground-combat');
  expect(played.play(END, END, aim('attack', ['foot', 'walker'], 'guard')).units.guard.hull).toBe(50 - 16 - 23);
  expect(played.ruling(attack('foot', 'guard'))).toBe('flashpoint/action-costs');
});

test('flashpoint/transport: troops change to a docked auxiliary that has room', () => {
  const played = battle({
    blue: {
      ship: at('B3', 'destroyer'),
      boat: aboard('ship', 'assault-transport'),
      foot: aboard('ship', 'infantry'),
      walker: aboard('ship', 'heavy-walker'),
    },
  });
  expect(played.ruling(aim('load', ['foot', 'walker'], 'boat'))).toBe('flashpoint/transport');
  expect(played.play(aim('load', 'walker', 'boat')).units.walker.carrier).toBe('boat');
});

test('flashpoint/facilities: the shield, the network, the battery and the base', () => {
  const red = {
    ...{
      shield: down('planetary-shield'),
      network: down('underground-network'),
      battery: down('ion-battery'),
      base: down('fighter-base'),
    },
    ...{ guard: down('infantry'), flight: aboard('base', 'bomber') },
  };
  const played = battle({ blue: { ...IN_ORBIT, small: at('H1', 'corvette'), foot: down('infantry') }, red });
  expect(played.ruling(attack('heavy', 'battery'))).toBe('flashpoint/facilities');
  expect(played.play(order('land', 'boat'), attack('foot', 'guard'), END).units.guard.hull).toBe(40 - 16);
  expect(played.ruling(attack('battery', 'blue-flag'))).toBe('flashpoint/facilities');
  expect(played.play(attack('battery', 'small')).units.small).toMatchObject({
    banks: [0, 15],
    systems: 15 - (28 - 15),
  });
  expect(played.play(order('launch', 'flight')).units.flight.place).toBe('H2');
});
