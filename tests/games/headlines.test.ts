import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { exchanges as fcExchanges } from '#games/fc-madness/log/exchanges';
import { game as flashpoint } from '#games/flashpoint/game';
import { headlineOf, recapOf } from '#kit/exchanges';
import { playerRecords, recordText } from '#kit/player-records';
import { linesPlayed } from '#kit/report';
import { latestItems, summarise } from '#kit/summary';
import { playOut } from '#simulation/play-out';
import { battle as fcBattle, shots } from '../rules/fc-madness/harness';
import { aim, at, battle } from '../rules/flashpoint/harness';

const WORDS = { damageText: (points) => `${points} internals` };
const [paramount, merlin, sable] = ['Paramount', 'Merlin', 'Sable'].map((name) => ({ id: name, name }));
const shot = (weapon, hit, attacker = paramount) => ({ target: merlin, attacker, weapon, hit });
const on = (facts) => ({ target: merlin, ...facts });
const shield = (points, fell) => on({ shield: { name: '#1', points, fell } });

test.each([
  [
    [
      ...[shot('photon', true), shot('photon', true), shot('phaser', false), shield(14, true), on({ damage: 33 })],
      ...[1, 0].map((left) => on({ lost: { part: 'disruptor', left } })),
    ],
    'Paramount’s photons break Merlin’s #1: 33 internals, both disruptors gone',
  ],
  [[shot('photon', false)], 'Paramount’s photon misses Merlin'],
  [[shot('photon', undefined), shot('photon', undefined)], 'Paramount’s photons fire on Merlin'],
  [
    [shot('photon', true), shot('phaser', true), shield(9, false)],
    'Paramount’s photon and phaser hit Merlin: 9 on the shields',
  ],
  [
    [
      shot('photon', true),
      shot('phaser', true, sable),
      on({ damage: 40, lost: { part: 'phaser', left: 2 } }),
      on({ kill: true }),
    ],
    'Paramount and Sable destroy Merlin: 40 internals',
  ],
  [
    [shot('phaser', true), shield(2, false), shot('drone', undefined)],
    'Paramount’s phaser hits Merlin: 2 on the shields',
  ],
  [
    [shot('drone', undefined), shot('phaser', true), shield(2, false)],
    'Paramount’s phaser hits Merlin: 2 on the shields',
  ],
  [
    [shot('phaser', false), shot('drone', undefined), on({ hit: true }), shield(4, false)],
    'Paramount’s drone hits Merlin: 4 on the shields',
  ],
  [[{ ...shot(undefined, true), allies: ['Sable', 'Wren', 'Kite'] }], 'Paramount and 3 others hit Merlin'],
  [[on({ note: 'drive disabled' })], 'Merlin: drive disabled'],
  [[on({})], undefined],
])('headline %#', (blows, text) => {
  expect(headlineOf(blows, WORDS)).toBe(text);
});

test('in Flashpoint a headline names every ship that fired, and the kill is told once', () => {
  const played = battle({
    blue: { a: at('B3', 'corvette'), b: at('B3', 'corvette') },
    red: { c: at('B3', 'cruiser', { armor: 0, hull: 20, banks: [0] }) },
  });
  played.play(aim('attack', ['a', 'b'], 'c'));
  const last = summarise(flashpoint.exchanges, linesPlayed(flashpoint, played.match, [])).at(-1);
  expect(last.text).toMatch(/^a and b destroy c: /);
  expect(last.lines.at(-1).text).toBe('c is destroyed');
});

test('fc-madness/reinforcement: a hit that energy cancels says so', () => {
  // A ph-3 at range 3 does 2 points on a roll of 2.
  const game = fcBattle({ from: 1, blue: { hex: '2011' }, dice: [2] }).fire('blue', shots('blue', '7', 'red'));
  game.answer('brace red', { shield: 0, reinforcement: 2 });
  const blows = game.match.seenEvents([]).flatMap((each) => fcExchanges.blowOf(each) ?? []);
  expect(headlineOf(blows, fcExchanges)).toBe('blue’s phaser hits red: reinforcement stops 2');
});

test('a recap puts losses first, and passes over misses', () => {
  const blows = [on({ damage: 30 }), { target: sable, damage: 2, kill: true }, { target: paramount, hit: false }];
  expect(recapOf(blows, WORDS)).toBe('Sable lost · Merlin: 30 internals');
});

test.each(['fc-duel', 'acta-patrol', 'mneme-duel', 'flashpoint-picket', 'company-raid'])(
  'in %s the summary folds every line once, and reading from the end gives the same',
  async (id) => {
    const loaded = await loadShipped(id);
    const { match } = playOut(loaded, { seed: 1, players: ['captain', 'captain'], audit: false });
    const { exchanges } = loaded.game;
    const log = linesPlayed(loaded.game, match, []);
    const items = summarise(exchanges, log);

    const keys = items.flatMap((item) => item.lines ?? item.line ?? []).map(({ key }) => key);
    expect(keys.toSorted()).toEqual(log.map(({ key }) => key).toSorted());
    const news = (all) => all.filter(({ kind }) => kind !== 'line').map(({ text }) => text);
    expect(items.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['exchange', 'recap']));
    expect(news(items).join()).not.toMatch(/undefined|NaN/);
    expect(news(latestItems(exchanges, log, log.length * 2))).toEqual(news(items));
  },
);

test('a player is credited with the damage of their own hits, and with a kill by the last of them', () => {
  const seats = ['a', 'b', 'c'].map((id) => ({ id, name: id, side: id === 'c' ? 'red' : 'blue' }));
  const [a, b, c] = seats.map(({ id, side }) => ({ id, name: id.toUpperCase(), seat: id, side }));
  const blows = [
    { target: c, attacker: a, shield: { points: 5 }, damage: 2 },
    { target: c, attacker: b, damage: 4 },
    { target: c, attacker: a, hit: false },
    'heading',
    { target: c, damage: 1, kill: true },
  ];
  const lines = blows.map((blow) => (blow === 'heading' ? { weight: blow } : { weight: 'line', blow }));
  expect(playerRecords({ seats, sides: [{ id: 'blue' }, { id: 'red' }] }, lines).map(recordText)).toEqual([
    'a: dealt 7 damage, took 0.',
    'b: dealt 4 damage, took 0, destroyed C.',
    'c: dealt 0 damage, took 12, lost C.',
  ]);
});
