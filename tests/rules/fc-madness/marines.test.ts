import { expect, test } from 'vitest';
import { battle, order } from './harness';

const OPEN_BOW = { shields: [0, 24, 24, 24, 24, 24] };
const send = (squads) => ({ type: 'transport', other: 'red', squads });
const boarding = (blue = {}, red = {}, more = {}) =>
  battle({ from: 5, blue: { design: { marines: 10 }, ...blue }, red: { ...OPEN_BOW, ...red }, ...more });

test('fc-madness/transporters: a squad each, 1 energy in all, through a shield that then stays down 8 impulses', () => {
  const game = order(order(boarding(), 'blue', send(2)), 'blue', send(1));
  expect(game.blue.energy).toBe(19);
  expect(game.blue.marines.blue).toBe(7);
  expect(game.red.marines.blue).toBe(3);
  expect(game.refusal('systems blue', { order: { ship: 'blue', ...send(1) } }).reason).toMatch(/0 more squads/);
  expect(game.untilImpulse(12).blue.dropped[0] > 0).toBe(true);
  expect(game.untilImpulse(13).blue.dropped[0] > 0).toBe(false);
});

test.each([
  [{ shields: [1, 0, 0, 0, 0, 0] }, /#1 of red is up/],
  [{ hex: '2006' }, /5 hexes/],
])('fc-madness/transporters: refused against %o', (red, reason) => {
  expect(
    boarding({}, red)
      .call()
      .refusal('systems blue', { order: { ship: 'blue', ...send(1) } }).reason,
  ).toMatch(reason);
});

test.each([
  [1, true, 10],
  [2, true, 9],
  [3, false, 9],
  [5, false, 9],
  [6, false, 10],
])('fc-madness/transporters: a raid that rolls %i', (die, destroyed, squads) => {
  const game = order(boarding({}, {}, { dice: [die] }), 'blue', { type: 'raid', other: 'red', box: { weapon: 'A' } });
  expect(game.red.weapons.A.destroyed).toEqual(destroyed);
  expect(game.blue.marines.blue).toEqual(squads);
});

const aboard = (marines, dice, red = {}) =>
  battle({
    from: 32,
    red: [
      { marines, ...red },
      { id: 'escort', hex: '0505' },
    ],
    dice,
  });

test('fc-madness/boarding: both sides roll before any fall, a die for each ten squads', () => {
  expect(aboard({ blue: 12, red: 8 }, [4, 3, 5]).until('plot red').red).toMatchObject({
    side: 'red',
    marines: { blue: 8, red: 3 },
  });
});

test('fc-madness/boarding: a casualty for each control box beyond the crew captures the ship, for 200%', () => {
  const game = aboard({ blue: 10, red: 2 }, [5, 1]).until('plot blue');
  expect(game.red).toMatchObject({ side: 'blue', seat: 'blue' });
  game.match.submit({ type: 'stop' });
  expect(game.open.result.scores).toEqual({ blue: 200, red: 0 });
  expect(aboard({ blue: 10, red: 2 }, [4, 1]).until('plot blue').red).toMatchObject({ side: 'red', controlsTaken: 2 });
});

test('fc-madness/boarding: a prize with fewer squads than control boxes is retaken', () => {
  const game = aboard({ blue: 2, red: 0 }, [6, 6, 6]);
  expect(game.untilImpulse(1, 4).red.side).toBe('blue');
  expect(game.untilImpulse(1, 5).red.side).toBe('red');
});

test.each([
  [[], 0],
  [['marines'], 1],
])('fc-madness/card-captured: a prize with officers %j draws %i', (officers, cards) => {
  expect(aboard({ blue: 10, red: 0 }, [6], { officers }).untilImpulse(1, 2).red.cards).toBe(cards);
});

test('fc-madness/card-marines: five squads fight as eight', () => {
  const game = aboard({ blue: 1, red: 5 }, [1, 1], { cards: ['leadership'] }).answer('cards red', {
    cards: [{ use: 'marines', ship: 'red' }],
  });
  expect(game.events('marinesFought')).toMatchObject([
    { side: 'blue', squads: 1 },
    { side: 'red', squads: 8 },
  ]);
});

test('fc-madness/card-transport: three transporters carry five squads', () => {
  const cards = [{ use: 'transport', ship: 'blue' }];
  const game = boarding({ cards: ['leadership'] }).call();
  expect(game.refusal('systems blue', { order: { ship: 'blue', ...send(6) }, cards }).rule).toBe(
    'fc-madness/transporters',
  );
  expect(order(game, 'blue', send(5), cards).red.marines.blue).toBe(5);
});

test('fc-madness/card-shield-shift: a transporter that it blocks is not spent', () => {
  const game = order(boarding({}, { cards: ['damage-control'] }), 'blue', send(3));
  game.answer('cards red', { cards: [{ use: 'shield-shift', ship: 'red', shift: { from: 1, to: 0, boxes: 5 } }] });
  expect(game.blue).toMatchObject({ energy: 20, marines: { blue: 10 }, thisTurn: { transportersUsed: 0 } });
  expect(game.red.shields.slice(0, 2)).toEqual([5, 19]);
});

test('fc-madness/card-repairs: a tube that raiders wreck is mended at once, still armed', () => {
  const game = boarding({}, { cards: ['damage-control'], weapons: { A: { arming: 2 } } }, { dice: [1] });
  order(game, 'blue', { type: 'raid', other: 'red', box: { weapon: 'A' } }).answer('cards red', {});
  game
    .answer('cards red', { cards: [{ use: 'repairs', ship: 'red' }] })
    .answer('repair red', { boxes: [{ weapon: 'A' }] });
  expect(game.red.weapons.A).toMatchObject({ destroyed: false, arming: 2 });
});

test('fc-madness/card-transport: the receiving ship may play it', () => {
  const game = battle({
    from: 5,
    blue: [{ design: { marines: 10 } }, { id: 'friend', hex: '2014', cards: ['leadership'] }],
  });
  order(game, 'blue', { type: 'transport', other: 'friend', squads: 5 }, [{ use: 'transport', ship: 'friend' }]);
  expect(game.open.ships.friend.marines.blue).toBe(5);
});
