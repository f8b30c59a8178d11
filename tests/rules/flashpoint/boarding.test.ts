import { expect, test } from 'vitest';
import { aboard, aim, at, attack, battle, END, KEEP, mend, move, order } from './harness';

const cripple = (design, red = {}) =>
  battle({
    blue: {
      tug: at('B3', 'frigate', { heading: 'E' }),
      boat: at('B3', 'landing-barge'),
      ...Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [id, aboard('boat', 'elite-infantry')])),
    },
    red: { prize: at('C2', design, { systems: 0 }), ...red },
  });
const LOCK = aim('tractor', 'tug', 'prize');
const BOARD = aim('board', 'boat', 'prize');

test('flashpoint/tractor: 2 AP to lock a disabled ship, which is drawn in and follows, and 2 AP each turn', () => {
  const played = cripple('corvette', { sound: at('B3', 'corvette') });
  expect(played.ruling(aim('tractor', 'tug', 'sound'))).toBe('flashpoint/tractor');
  expect(played.play(LOCK).units.prize.place).toBe('B3');
  expect(played.play(move('tug', 'B4')).units.prize.place).toBe('B4');
  expect(played.units.tug.ap).toBe(7 - 2 - 1);
  expect(played.play(END, END).asked).toBe('upkeep blue');
  expect(played.play(KEEP).units.tug.ap).toBe(5);
  expect(played.play(END, END, { keep: false }).units.prize.towedBy).toBeNull();
});

test('flashpoint/break-lock: only a repaired ship with a tractor of its own gets free', () => {
  const without = cripple('corvette').play(LOCK, END, mend('prize', 'systems', 3));
  expect(without.ruling(order('break-lock', 'prize'))).toBe('flashpoint/break-lock');
  expect(without.ruling(move('prize', 'B4'))).toBe('flashpoint/break-lock');
  const equipped = cripple('frigate').play(LOCK, END);
  expect(equipped.ruling(order('break-lock', 'prize'))).toBe('flashpoint/disabled');
  expect(equipped.play(mend('prize', 'systems', 5), order('break-lock', 'prize')).units.prize.towedBy).toBeNull();
});

test('flashpoint/boarding: it needs a lock, and a ship of 8 AP has a crew of UCR 10, attack 80 and durability 80', () => {
  const played = cripple('dreadnought');
  expect(played.play(move('boat', 'C2')).ruling(BOARD)).toBe('flashpoint/boarding');
  played.play(LOCK, move('boat', 'B3'), BOARD, END, attack('crew:prize', 'a'));
  expect(played.units['crew:prize'].hull).toBe(80);
  expect(played.events('attacked')[0].hits).toMatchObject([{ raw: 80, ucr: 10, targetUcr: 12, damage: 66 }]);
});

test('flashpoint/boarding: every ground unit aboard defends, even those in a docked barge', () => {
  const red = { dock: aboard('prize', 'landing-barge'), tank: aboard('dock', 'light-vehicle') };
  const played = cripple('frigate', red).play(
    LOCK,
    BOARD,
    END,
    attack('tank', 'a'),
    END,
    KEEP,
    aim('attack', ['a', 'b', 'c'], 'crew:prize'),
  );
  expect(played.units.a.hull).toBe(50 - 20);
  expect(played.units['crew:prize'].status).toBe('lost');
  expect(played.units.prize.side).toBe('red');
});

test('flashpoint/deflag, flashpoint/prizes: with its defenders dead it changes sides, though it broke free and ran', () => {
  const played = cripple('frigate').play(
    LOCK,
    BOARD,
    END,
    mend('prize', 'systems', 5),
    order('break-lock', 'prize'),
    END,
  );
  played.play(END, move('prize', 'C3'), END, aim('attack', ['a', 'b', 'c'], 'crew:prize'));
  expect(played.units.prize).toMatchObject({ side: 'blue', seat: 'blue', place: 'C3', ap: 0 });
});

test('flashpoint/boarding: a ship has one crew, however many parties come', () => {
  const played = battle({
    blue: {
      tug: at('B3', 'frigate'),
      boat: at('B3', 'landing-barge'),
      second: at('B3', 'landing-barge'),
      ...{ a: aboard('boat', 'elite-infantry'), b: aboard('boat', 'elite-infantry'), c: aboard('second', 'infantry') },
    },
    red: { prize: at('B3', 'corvette', { systems: 0 }), guard: aboard('prize', 'infantry') },
  });
  played.play(LOCK, BOARD, END, END, KEEP, aim('attack', ['a', 'b'], 'crew:prize'), aim('board', 'second', 'prize'));
  expect(played.units['crew:prize'].status).toBe('lost');
  expect(played.units.prize.side).toBe('red');
});
