import { expect, test } from 'vitest';
import { refusePlasmaModes } from '#rules/fc-madness/seekers/plasma';
import { battle, hits, shots, withPlasma } from './harness';

const UNARMED = { design: { weapons: [] }, energy: 0 };
const ready = (type, mode = 'standard') => ({ design: withPlasma(type), weapons: { P: { arming: 3, mode } } });
const launch = (game, ...targets) =>
  game.call().answer('launch blue', { launches: targets.map((target) => ({ ship: 'blue', weapon: 'P', target })) });

test('fc-madness/plasma: an S takes 2, 2 and 4 to arm and 2 to hold; an R cannot be held', () => {
  const game = battle({ blue: { design: withPlasma('plasma-s', 'plasma-r') } });
  game.untilImpulse(1, 4);
  const bills = game.events('plotRevealed').filter(({ ship }) => ship === 'blue');
  expect(bills.map(({ loading }) => loading)).toEqual([2 + 2, 2 + 2, 4 + 5, 2 + 2]);
  expect(game.blue.weapons.P.arming).toBe(3);
  expect(game.blue.weapons.Q.arming).toBe(1);
});

test('fc-madness/plasma: at speed 32 an S has faded to 22 after 11 hexes, and 8 phaser damage takes off 4', () => {
  const game = launch(battle({ from: 1, blue: ready('plasma-s'), red: { hex: '2001', energy: 0 }, dice: [1] }), 'red');
  game
    .answer('defensive-phasers red', { shots: shots('red', '1', 'plasma:1') })
    .answer('defensive-phasers red', { shots: [] });
  expect(game.open.impulse).toBe(12);
  expect(hits(game)).toEqual(['red #1 18']);
  expect(game.events('moved')).toHaveLength(11);
});

test('fc-madness/plasma-modes: a bolt hits on 1 to 4 at range 4 for half the warhead, and cannot be launched', () => {
  const game = battle({ from: 5, blue: ready('plasma-s', 'bolt'), red: UNARMED, dice: [4] }).call();
  expect(game.answer('launch blue', { launches: shots('blue', 'P', 'red') }).seekers).toEqual([]);
  expect(hits(game.untilImpulse(6).fire('blue', shots('blue', 'P', 'red')))).toEqual(['red #1 15']);
});

test('fc-madness/plasma-modes: an enveloping G costs 3 more and shares 40 among six shields, the odd points as the defender says', () => {
  const game = launch(battle({ from: 5, blue: ready('plasma-g', 'enveloping'), red: UNARMED }), 'red');
  expect(game.blue.energy).toBe(17);
  game.answer('brace red', { shield: 0, reinforcement: 0, extra: [2, 3, 4, 5] });
  expect(game.red.shields).toEqual([24, 18, 17, 17, 17, 17]);
});

test('fc-madness/plasma-modes: a shotgun sends type Fs, each at a different target', () => {
  const game = battle({ from: 5, blue: ready('plasma-g', 'shotgun'), red: [{}, { id: 'other', hex: '2208' }] }).call();
  expect(game.refusal('launch blue', { launches: shots('blue', 'PP', 'red') }).reason).toMatch(/different target/);
  game.answer('launch blue', { launches: [...shots('blue', 'P', 'red'), ...shots('blue', 'P', 'other')] });
  expect(game.seekers.map(({ payload }) => payload.type)).toEqual(['plasma-f', 'plasma-f']);
});

test('fc-madness/card-destroyed-launcher: a wrecked launcher only launches, for 8 impulses, unless the card restores its mode', () => {
  function wrecked() {
    const blue = { ...ready('plasma-s', 'enveloping'), shields: [0, 0, 0, 0, 0, 0], cards: ['damage-control'] };
    const game = battle({ from: 5, blue, dice: [1, 5, 6] }).fire('red', shots('red', '7', 'blue'));
    return game.answer('pick-box blue', { box: { weapon: 'P' } }).untilImpulse(6);
  }
  expect(launch(wrecked(), 'red').seekers[0].payload.enveloping).toBe(false);
  const cards = [{ use: 'destroyed-launcher', ship: 'blue' }];
  expect(
    wrecked()
      .call()
      .answer('launch blue', { launches: shots('blue', 'P', 'red'), cards }).seekers[0].payload.enveloping,
  ).toBe(true);
  const waiting = wrecked();
  expect(waiting.untilImpulse(13).blue.weapons.P.arming).toBe(3);
  expect(waiting.untilImpulse(14).blue.weapons.P.arming).toBe(0);
});

test('fc-madness/shuttle-launch: one shuttle at a time, on impulses divisible by 4', () => {
  const sortie = { ship: 'blue' };
  const game = battle({ from: 3 }).call();
  expect(game.refusal('launch blue', { sorties: [sortie] }).rule).toBe('fc-madness/shuttle-launch');
  game.untilImpulse(4).call();
  expect(game.refusal('launch blue', { sorties: [sortie, sortie] }).rule).toBe('fc-madness/shuttle-launch');
  expect(game.answer('launch blue', { sorties: [sortie] }).blue.shuttles).toBe(1);
});

const withShuttle = (more) =>
  battle({ from: 4, ...more })
    .call()
    .answer('launch blue', { sorties: [{ ship: 'blue' }] });

test('fc-madness/shuttles: a manned shuttle flies at 8, fires a phaser-3, and dies to 6 damage', () => {
  const game = withShuttle({ dice: [1, 1] }).untilImpulse(8);
  expect(game.hexOf('shuttle:1')).toBe('2011');
  game
    .call()
    .answer('fire blue', { shots: shots('shuttle:1', '1', 'red') })
    .answer('fire red', { shots: shots('red', '1', 'shuttle:1') })
    .untilImpulse(9);
  expect(hits(game)).toEqual(['red #1 3']);
  expect(game.open.ships['shuttle:1'].status).toBe('destroyed');
});

test('fc-madness/shuttles: one that hovers in its ship’s hex can land', () => {
  const game = withShuttle()
    .answer('move blue', { cancel: true })
    .call()
    .answer('launch blue', { landings: ['shuttle:1'] });
  expect(game.blue.shuttles).toBe(2);
  expect(game.open.ships['shuttle:1'].status).toBe('landed');
});

test('fc-madness/shuttles: a suicide shuttle armed with 1, 2 and 3 does 12', () => {
  const game = battle({ red: { design: { weapons: [], boxes: { tractor: 0 } } } });
  for (const suicide of [1, 2, 3]) game.answer('plot blue', { speed: 0, suicide });
  game
    .untilImpulse(4)
    .call()
    .answer('launch blue', { sorties: [{ ship: 'blue', target: 'red' }] })
    .untilImpulse(20);
  expect(hits(game)).toEqual(['red #1 12']);
});

test('fc-madness/card-drain-heavy: a drained F yields 2½, toward enveloping with another launcher', () => {
  const weapons = { P: { arming: 3, mode: 'enveloping' }, Q: { arming: 3 } };
  const game = battle({
    from: 5,
    blue: { design: withPlasma('plasma-g', 'plasma-f'), weapons, energy: 1, cards: ['drain-weapons'] },
  }).call();
  const launches = shots('blue', 'P', 'red');
  expect(refusePlasmaModes(game.match.viewAt('blue'), game.blue, launches).rule).toBe('fc-madness/plasma-modes');
  expect(
    game.answer('launch blue', { launches, cards: [{ use: 'drain-heavy', ship: 'blue', weapons: ['Q'] }] }).blue.energy,
  ).toBe(0.5);
});

test('fc-madness/card-ignore-orders: a torpedo sealed as a bolt is launched after all, even beyond guidance range', () => {
  const game = battle({
    from: 5,
    blue: { ...ready('plasma-r', 'bolt'), hex: '2028', cards: ['fire-control'] },
    red: { hex: '2002' },
  }).call();
  game.answer('launch blue', {
    launches: shots('blue', 'P', 'red'),
    cards: [{ use: 'ignore-orders', ship: 'blue', modes: { P: 'standard' } }],
  });
  expect(game.seekers).toMatchObject([{ payload: { type: 'plasma-r' } }]);
});

test('fc-madness/rolling-delay: an R pays 2 to stay a turn short, cannot launch, and may envelop next turn', () => {
  const game = battle({ blue: { design: withPlasma('plasma-r'), weapons: { P: { arming: 2 } } } });
  expect(game.refusal('plot blue', { speed: 0, load: ['P'], delay: ['P'] }).rule).toBe('fc-madness/rolling-delay');
  game.answer('plot blue', { speed: 0, delay: ['P'] }).untilImpulse(1);
  expect(game.blue.energy).toBe(35);
  expect(game.blue.weapons.P.arming).toBe(2);
  expect(game.events('plotRevealed')[0].lost).toEqual([]);
  expect(game.refusal('plot blue', { speed: 0, load: ['P'], modes: { P: 'enveloping' } })).toBeUndefined();
});

test('fc-madness/rolling-delay: it is only for plasma with two turns of arming', () => {
  const early = battle({ blue: { design: withPlasma('plasma-s'), weapons: { P: { arming: 1 } } } });
  expect(early.refusal('plot blue', { speed: 0, delay: ['P'] }).rule).toBe('fc-madness/rolling-delay');
  expect(battle({ blue: { preloaded: true } }).refusal('plot blue', { speed: 0, delay: ['A'] }).rule).toBe(
    'fc-madness/rolling-delay',
  );
});
