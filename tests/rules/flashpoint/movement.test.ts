import { expect, test } from 'vitest';
import { gridAhead, gridNamed, HEADINGS, rangeBetween } from '#rules/flashpoint/map';
import { SHIPPED_MAP } from '#rules/flashpoint/shipped';
import { aboard, at, attack, battle, END, move, order } from './harness';

test.each([
  ['B3', 'A3 B4 C3 C2 B2 A2'],
  ['C1', 'B2 C2 H1 - - B1'],
  ['H2', 'C3 H3 - - H1 C2'],
])('flashpoint/map: clockwise from north-east, %s touches %s', (name, neighbours) => {
  expect(
    HEADINGS.map((heading) => gridAhead(SHIPPED_MAP, gridNamed(SHIPPED_MAP, name), heading)?.name ?? '-').join(' '),
  ).toBe(neighbours);
});

test('flashpoint/map: ranges', () => {
  expect(rangeBetween(SHIPPED_MAP, 'A1', 'A1')).toBe(0);
  expect(rangeBetween(SHIPPED_MAP, 'A1', 'A4')).toBe(3);
  expect(rangeBetween(SHIPPED_MAP, 'A1', 'B3')).toBe(2);
  expect(rangeBetween(SHIPPED_MAP, 'A1', 'H1')).toBe(3);
  expect(rangeBetween(SHIPPED_MAP, 'A1', 'H3')).toBe(4);
});

test('flashpoint/map, flashpoint/action-costs: ships pay to turn, heavy ones double to move, and small craft go any way', () => {
  const blue = {
    light: at('B3', 'frigate', { heading: 'E' }),
    heavy: at('B3', 'cruiser', { heading: 'E' }),
    wing: at('B3', 'bomber', { heading: 'E' }),
  };
  const { units } = battle({ blue }).play(move(['light', 'heavy', 'wing'], 'C2'));
  expect(units.light.ap).toBe(7 - 2 - 1);
  expect(units.heavy.ap).toBe(10 - 2 - 2);
  expect(units.wing.ap).toBe(4 - 1);
  expect(units.heavy).toMatchObject({ place: 'C2', heading: 'SW' });
});

test('flashpoint/deep-space: no attack from it or into it', () => {
  const played = battle({
    blue: { hidden: at('X', 'cruiser') },
    red: { near: at('A2', 'cruiser'), also: at('X', 'cruiser') },
  });
  expect(played.ruling(attack('hidden', 'near'))).toBe('flashpoint/deep-space');
  expect(played.ruling(attack('hidden', 'also'))).toBe('flashpoint/deep-space');
  expect(played.play(END).ruling(attack('near', 'hidden'))).toBe('flashpoint/deep-space');
});

test.each(['A1', 'A2', 'A3', 'A4'])(
  'flashpoint/deep-space: a ship leaves for %s on any heading, and goes back on any, for one move each',
  (grid) => {
    const played = battle({ blue: { ship: at('X', 'frigate', { heading: 'NE' }) } }).play(
      move('ship', grid, { heading: 'SW' }),
    );
    expect(played.units.ship).toMatchObject({ ap: 6, heading: 'SW' });
    expect(played.play(move('ship', 'X')).units.ship.ap).toBe(5);
  },
);

test('flashpoint/no-slingshot: not out of X in the turn of entering it, nor through it, nor by launching', () => {
  const played = battle({
    blue: { ship: at('A1', 'frigate'), wing: aboard('ship', 'bomber'), scout: at('A1', 'bomber') },
  });
  played.play(move('scout', 'A4'), move('ship', 'X'), order('launch', 'wing'));
  expect(played.events('moved')[0].path).toEqual(['A2', 'A3', 'A4']);
  expect(played.ruling(move('ship', 'A4'))).toBe('flashpoint/no-slingshot');
  expect(played.ruling(move('wing', 'A4'))).toBe('flashpoint/no-slingshot');
  expect(played.play(END, END).ruling(move('ship', 'A4'))).toBe('legal');
});

test('flashpoint/interdictor: its field holds enemies within 2 grids for a round, but nobody in X', () => {
  const red = { near: at('C2', 'corvette'), far: at('H2', 'corvette'), out: at('X', 'corvette') };
  const played = battle({ blue: { anchor: at('A2', 'interdictor') }, red }).play(order('interdict', 'anchor'), END);
  expect(played.units.anchor.ap).toBe(6);
  expect(played.ruling(order('jump', 'near'))).toBe('flashpoint/interdictor');
  expect(played.ruling(order('jump', 'far'))).toBe('legal');
  expect(played.ruling(order('jump', 'out'))).toBe('legal');
  expect(played.play(END, END).ruling(order('jump', 'near'))).toBe('legal');
});
