import { describe, expect, test } from 'vitest';
import { Random } from '#engine/random';
import { readScenario } from '#files/scenario-file';
import { captain } from '#games/fc-madness/captain/index';
import { playOut } from '#simulation/play-out';
import { sequence } from '#support/lists';
import { armed, battle, order, shots, withPlasma } from '../../rules/fc-madness/harness';
import { answerOf } from '../advice';

const advice = (game, asked) => answerOf(captain, game.until(asked), asked);
const usesIn = ({ cards = [] }) => cards.map(({ use }) => use);
const played = (game, asked) => usesIn(advice(game, asked));
const systemOrder = (given) => advice(battle({ from: 5, ...given }).call(), 'systems blue').order;

/** Plots and moves have an element of whim, so what is claimed of them must hold for every seed. */
function everyAdvice(game, asked) {
  const { match } = game.until(asked);
  const decision = match.decisions.find(({ kind, seat }) => `${kind} ${seat}` === asked);
  return sequence(20).map((seed) => captain(match.viewAt(decision.seat), decision, Random.seeded(seed)).answer);
}

const OPEN_BOW = { shields: [0, 24, 24, 24, 24, 24] };
const UNARMED = { weapons: [] };
const LOADED_PLASMA = { design: withPlasma('plasma-s'), weapons: { P: { arming: 3 } } };

describe('cards', () => {
  test.each([
    ['Fire Control, to begin with', {}, {}, ['fire-control']],
    ['Damage Control next', { cards: ['fire-control'] }, {}, ['fire-control', 'damage-control']],
    ['Helm against plasma', { cards: ['fire-control'], speed: 16 }, LOADED_PLASMA, ['fire-control', 'helm']],
    ['Leadership when boarded', { marines: { blue: 5, red: 2 } }, {}, ['leadership']],
    ['Drain Weapons on half power', { lost: { leftWarp: 15, apr: 4 } }, {}, ['drain-weapons']],
  ])('fc-madness/card-draw: it draws %s', (_case, blue, red, hand) => {
    for (const plot of everyAdvice(battle({ blue, red }), 'plot blue')) expect(plot.hand).toEqual(hand);
  });

  test.each([
    [0, ['ignore-limit']],
    [16, []],
  ])('fc-madness/card-ignore-limit: facing plasma from speed %i it plays %j', (speed, uses) => {
    for (const plot of everyAdvice(battle({ blue: { speed }, red: LOADED_PLASMA }), 'plot blue')) {
      expect(usesIn(plot)).toEqual(uses);
      expect(plot.speed).toBeGreaterThan(10);
    }
  });

  test.each([
    ['off the bow', '2410', ['sharp-turn'], 'turn-right'],
    ['dead ahead', '2002', [], expect.not.stringMatching('turn')],
  ])('fc-madness/card-sharp-turn: with the enemy %s', (_case, hex, uses, maneuver) => {
    const blue = { cards: ['helm'], speed: 16, straight: 2, weapons: armed('ABCD') };
    for (const move of everyAdvice(battle({ from: 5, blue, red: { hex, design: UNARMED } }), 'move blue')) {
      expect(usesIn(move)).toEqual(uses);
      expect(move.maneuver).toEqual(maneuver);
    }
  });

  test.each([
    [5, ['het']],
    [6, []],
  ])('fc-madness/card-het: a roll of %i that needed less than 3 gets %j', (die, uses) => {
    const game = battle({ from: 5, blue: { cards: ['helm'], speed: 16, design: { breakdown: 1 } }, dice: [die] });
    expect(played(game.answer('move blue', { het: 3 }), 'cards blue')).toEqual(uses);
  });

  test.each([
    ['fused photons at range 2', 'proximity', '2010', ['ignore-orders']],
    ['standard photons at range 2', 'standard', '2010', ['adjust-range']],
    ['standard photons at range 1', 'standard', '2011', []],
  ])('fc-madness/card-ignore-orders, fc-madness/card-adjust-range: %s', (_case, mode, hex, uses) => {
    const game = battle({ from: 5, blue: { cards: ['fire-control'], weapons: armed('ABCD', mode) }, red: { hex } });
    const fire = advice(game.call(), 'fire blue');
    expect(usesIn(fire)).toEqual(uses);
    expect(fire.shots.some(({ weapon }) => weapon === 'A')).toBe(true);
  });

  // A photon's 8 points strike the bow of a ship with no energy.
  test.each([
    ['damage-control', 2, ['shield-shift']],
    ['damage-control', 8, []],
    ['drain-weapons', 2, ['drain-capacitor']],
    ['drain-weapons', 8, []],
  ])('fc-madness/card-shield-shift, fc-madness/card-drain-capacitor: %s with %i boxes left', (card, boxes, uses) => {
    const game = battle({
      from: 5,
      blue: { cards: [card], energy: 0, shields: [boxes, 24, 24, 24, 24, 24] },
      red: { design: { weapons: [{ id: 'A', type: 'photon', arc: 'FA' }] }, weapons: armed('A') },
      dice: [1],
    });
    expect(played(game.fire('red', shots('red', 'A', 'blue')), 'brace blue')).toEqual(uses);
  });

  test.each([
    [0, ['drain-heavy']],
    [5, []],
  ])('fc-madness/card-drain-heavy: against a drone with %i energy it plays %j', (energy, uses) => {
    const game = battle({
      from: 5,
      blue: { cards: ['drain-weapons'], energy, capacitor: 0, weapons: { ...armed('A'), X: { ammunition: 0 } } },
      drones: [{ launcher: 'red', target: 'blue', hex: '2011', facing: 'D' }],
    });
    const defence = advice(game, 'defensive-phasers blue');
    expect(usesIn(defence)).toEqual(uses);
    expect(defence.shots).toHaveLength(1);
  });

  test('fc-madness/card-shield-shift: it raises a shield against a transporter', () => {
    const game = battle({ from: 5, blue: { cards: ['damage-control'], ...OPEN_BOW }, red: { design: { marines: 9 } } });
    order(game, 'red', { type: 'transport', other: 'blue', squads: 3 });
    expect(advice(game, 'cards blue').cards).toMatchObject([{ use: 'shield-shift', shift: { to: 0, boxes: 5 } }]);
  });

  test.each([
    ['leadership', ['marines']],
    ['helm', []],
  ])('fc-madness/card-marines: boarded and holding %s, it plays %j', (card, uses) => {
    const game = battle({ from: 32, blue: { cards: [card], marines: { blue: 5, red: 4 } } });
    expect(played(game, 'cards blue')).toEqual(uses);
  });
});

describe('fc-madness/cloak', () => {
  const design = { ...withPlasma('plasma-s'), cloak: 14 };
  const drones = [{ launcher: 'red', target: 'blue', hex: '2009', facing: 'D' }];

  test('it calls for activity and cloaks while it rearms', () => {
    const game = battle({ from: 5, blue: { design }, red: { hex: '2028' } });
    expect(advice(game, 'call blue')).toEqual({ act: true });
    expect(advice(game.call(), 'systems blue').order).toEqual({ type: 'cloak', ship: 'blue', on: true });
  });

  test.each([
    ['with a torpedo ready', { blue: { design, weapons: { P: { arming: 3 } } } }],
    ['from an unarmed enemy', { blue: { design }, red: { design: UNARMED } }],
    ['with a drone about to strike', { blue: { design }, drones }],
    ['late in the turn', { blue: { design }, from: 20 }],
  ])('it does not cloak %s', (_case, given) => {
    expect(systemOrder(given)).toBeNull();
  });

  test.each([
    [1, true],
    [2, false],
  ])('with %i of three turns of arming done, it keeps the cloak: %s', (arming, keeps) => {
    const game = battle({ from: 32, blue: { design, weapons: { P: { arming } } } });
    order(game, 'blue', { type: 'cloak', on: true });
    for (const plot of everyAdvice(game, 'plot blue')) expect(plot.cloak === true).toBe(keeps);
  });
});

describe('fc-madness/transporters', () => {
  const blue = { design: { marines: 10 } };
  const freighter = { ...OPEN_BOW, design: { ...UNARMED, marines: 0 } };
  const spent = { ...OPEN_BOW, design: { weapons: [{ id: 'A', type: 'photon', arc: 'FA' }], marines: 10 } };

  test('it boards a ship that it can take, with a squad for each transporter', () => {
    expect(systemOrder({ blue, red: freighter })).toMatchObject({ type: 'transport', other: 'red', squads: 3 });
  });

  test('fc-madness/card-transport: with Leadership it sends five', () => {
    const game = battle({ from: 5, blue: { ...blue, cards: ['leadership'] }, red: freighter }).call();
    expect(advice(game, 'systems blue')).toMatchObject({ order: { squads: 5 }, cards: [{ use: 'transport' }] });
  });

  test('it raids the torpedo tube of a ship that it cannot take', () => {
    expect(systemOrder({ blue, red: spent })).toMatchObject({ type: 'raid', other: 'red', box: { weapon: 'A' } });
  });

  test.each([
    ['through a shield', blue, { design: freighter.design }],
    ['under the guns of a cruiser', blue, OPEN_BOW],
    ['from the last half of its marines, on a raid', { ...blue, marines: { blue: 5 } }, spent],
  ])('it sends nobody %s', (_case, blue, red) => {
    expect(systemOrder({ blue, red })).toBeNull();
  });

  test.each([
    [6, false],
    [1, true],
  ])('fc-madness/boarding: with %i squads aboard against 2, it fires on the ship: %s', (squads, fires) => {
    const game = battle({ from: 5, red: { hex: '2010', marines: { blue: squads, red: 2 } } });
    expect(advice(game.call(), 'fire blue').shots.length > 0).toBe(fires);
  });
});

describe('fc-madness/tractor-auction', () => {
  const runner = (energy) => ({ hex: '2011', facing: 'A', speed: 1, energy, design: UNARMED });

  test('it holds a runner for its plasma, and outbids it', () => {
    const game = battle({ from: 5, blue: LOADED_PLASMA, red: runner(3) }).call();
    const answer = advice(game, 'systems blue');
    expect(answer.order).toEqual({ type: 'tractor', ship: 'blue', other: 'red', strength: 1 });
    game.answer('systems blue', answer).answer('auction red', { strength: 3 });
    expect(advice(game, 'auction blue')).toEqual({ strength: 4 });
  });

  test.each([
    ['that could match its bid', LOADED_PLASMA, runner(20)],
    ['for no purpose', {}, runner(3)],
  ])('it tractors no ship %s', (_case, blue, red) => {
    expect(systemOrder({ blue, red })).toBeNull();
  });

  test.each([
    [5, { type: 'transport' }],
    [8, { type: 'tractor', other: 'red' }],
  ])('it holds a prize once the transporters are spent: impulse %i', (impulse, expected) => {
    const red = { ...runner(3), shields: [0, 0, 0, 0, 0, 0], design: { ...UNARMED, marines: 0 } };
    const game = battle({ from: 5, blue: { design: { marines: 10 } }, red }).call();
    if (impulse > 5) order(game, 'blue', { type: 'transport', other: 'red', squads: 3 }).untilImpulse(impulse).call();
    expect(advice(game, 'systems blue').order).toMatchObject(expected);
  });

  test('it lets go of a ship that it has no reason to hold', () => {
    const game = battle({ from: 5, red: runner(0) });
    order(game, 'blue', { type: 'tractor', other: 'red', strength: 1 });
    expect(advice(game, 'systems blue').order).toEqual({ type: 'release', ship: 'blue', other: 'red' });
  });

  test.each([
    [2, { type: 'break-free', ship: 'blue' }],
    [30, null],
  ])('seized by a ship with %i energy, it resists, and later orders %j', (energy, expected) => {
    const game = battle({ from: 5, red: { ...runner(energy), speed: 0 } });
    order(game, 'red', { type: 'tractor', other: 'blue', strength: 1 });
    expect(advice(game, 'auction blue')).toEqual({ strength: 1 });
    expect(advice(game.answer('auction blue', { strength: null }), 'systems blue').order).toEqual(expected);
  });
});

describe('blunders', () => {
  test('facing an edge from two hexes, it stays on the map', async () => {
    const ships = (id, design, hex) => [{ id, name: id, design, hex, facing: 'A' }];
    const sides = [
      { id: 'blue', name: 'Blue', ships: ships('heron', 'concord-cruiser', '2003') },
      { id: 'red', name: 'Red', ships: ships('crane', 'talon-cruiser', '2020') },
    ];
    const text = JSON.stringify({ id: 'edge', ruleset: 'fc-madness', title: 'Edge', turnLimit: 2, sides });
    const loaded = await readScenario(text, 'edge.json');
    for (const seed of [1, 2, 3]) {
      const { match } = playOut(loaded, { seed, players: ['captain'] });
      expect(match.open.turn).toBe(2);
      expect(match.open.ships.heron.status).not.toBe('disengaged');
    }
  });

  test('closing on four loaded photons, it keeps 4 more points back for its shields', () => {
    const blue = { design: { weapons: [{ id: '1', type: 'ph-1', arc: '360' }] }, speed: 31, lost: { apr: 4 } };
    const speedsFacing = (red) =>
      everyAdvice(battle({ blue, red: { hex: '4001', ...red } }), 'plot blue').map(({ speed }) => speed);
    const [wary, bold] = [speedsFacing({ weapons: armed('ABCD') }), speedsFacing({})];
    expect(wary).toEqual(bold.map((speed) => speed - 4));
  });
});

test.each([
  [8, '2004', false],
  [7, '2005', false],
  [6, '2006', true],
])('with photons loaded and an enemy that stays at range %i, in %s, it fires: %s', (_range, hex, fires) => {
  const game = battle({ from: 5, blue: { speed: 0, weapons: armed('ABCD') }, red: { hex, speed: 0 } });
  expect(advice(game.call(), 'fire blue').shots.length > 0).toBe(fires);
});
