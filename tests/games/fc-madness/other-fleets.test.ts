import { describe, expect, test } from 'vitest';
import { expectation } from '#engine/odds';
import { budgetOf } from '#games/fc-madness/budget';
import { captain } from '#games/fc-madness/captain/index';
import { defaultChoice } from '#games/fc-madness/choosing-activity';
import { fullVolleys } from '#games/fc-madness/forecast/firepower';
import { timelineOf } from '#games/fc-madness/forecast/timeline';
import { fleetPlotFrom, plotWithFleet } from '#games/fc-madness/group-orders';
import { exchanges } from '#games/fc-madness/log/exchanges';
import { declaredOdds, volleyOdds } from '#games/fc-madness/odds';
import { paper } from '#games/fc-madness/paper';
import { promiseOf, shiftsOf } from '#games/fc-madness/promises';
import { standingOrders } from '#games/fc-madness/standing-orders';
import { teaching } from '#games/fc-madness/teaching';
import { threatTo } from '#games/fc-madness/threat';
import { hexCentre, parseHexNumber } from '#geometry/hex';
import { headlineOf } from '#kit/exchanges';
import { Host } from '#machines/table/host';
import { mountOf } from '#rules/fc-madness/battle';
import { isSame } from '#support/same';
import { armed, battle, shots } from '../../rules/fc-madness/harness';
import { hoverUntil } from '../../rules/fc-madness/hovering';
import { answerOf } from '../advice';
import { surveyed } from '../surveyed';

const carrying = (...types) => ({ weapons: types.map((type, index) => ({ id: 'ABCD'[index], type })) });
const HELLBORE = { design: carrying('hellbore'), weapons: armed('A') };
const FIELD = { design: carrying('esg') };
const advice = (game, asked) => answerOf(captain, game.until(asked), asked);
const underHellbore = (more) =>
  battle({ from: 5, blue: FIELD, red: HELLBORE, ...more })
    .call()
    .answer('fire red', { shots: shots('red', 'A', 'blue') });

const GNAT = 'shuttle:1';
const choiceIn = (game) =>
  defaultChoice(game.match.viewAt('blue'), { kind: 'call', seat: 'blue' }, standingOrders.initial);

function withGnatOut(red, dice = []) {
  const game = battle({ from: 4, blue: { design: { fighters: ['gnat'] } }, red, dice }).call();
  return hoverUntil(game.answer('launch blue', { sorties: [{ ship: 'blue', fighter: 'gnat' }] }), 12);
}

describe('odds, forecast and budget', () => {
  test.each([
    [1, 30 / 36],
    [2, 0],
  ])('fc-madness/hellbore: a mean of 12.5, and only its 2 count toward breaking a #1 of %i', (boxes, chance) => {
    const game = battle({ from: 5, blue: HELLBORE, red: { shields: [boxes, 24, 24, 0, 24, 24] } });
    const [odds] = volleyOdds(game.match.viewAt('blue'), game.blue, game.red, shots('blue', 'A', 'red'));
    expect([odds.average, odds.breakthrough]).toEqual([expect.closeTo(12.5), expect.closeTo(chance)]);
  });

  test('fc-madness/esg: a screen is offered against a hellbore, and its odds then count it', () => {
    const game = underHellbore({ blue: { ...FIELD, weapons: { A: { ammunition: 3 } } }, dice: [] });
    const { shots: offered } = defaultChoice(
      game.match.viewAt('blue'),
      game.match.decisions[0],
      standingOrders.initial,
    );
    expect(offered).toEqual(shots('blue', 'A', 'red', { charge: 3 }));
    const aim = { view: game.match.viewAt('blue'), ship: game.blue, target: game.red };
    expect(promiseOf(aim, offered, [mountOf(game.open, game.blue, 'A')])).toMatch(
      /^cancels 12 damage from its hellbores/,
    );
    const { open } = game.match;
    const screen = { ...offered[0], profile: { type: 'esg', charge: 3, screens: true } };
    expect(
      expectation(declaredOdds({ ...open, declared: [...open.declared, screen] }, game.red, game.blue)),
    ).toBeCloseTo(3);
  });

  test('fc-madness/esg: the threat is 20 in the next hex, and nothing beyond', () => {
    const { cells } = surveyed(threatTo(battle({ from: 1, red: FIELD }).match.viewAt('blue'), 'blue'));
    const at = (hex) => cells.find((cell) => isSame(cell.at, hexCentre(parseHexNumber(hex)))).value;
    expect([at('2009'), at('2010')]).toEqual([20, 0]);
  });

  test('fc-madness/base-rotation: the forecast brings a phaser-4 to bear as its base turns', () => {
    const design = { hull: 'base', weapons: [{ id: '1', type: 'ph-4', arc: 'row6' }] };
    const moments = timelineOf(battle({ from: 1, blue: { design, rotation: 2 } }).match.viewAt('blue'), {});
    const meanOn = (impulse) => {
      const { view } = moments[impulse - 1];
      return fullVolleys(view, view.open.ships.blue, view.open.ships.red)[0].mean;
    };
    expect([meanOn(15), meanOn(16), meanOn(32)]).toEqual([0, expect.closeTo(92 / 6), 0]);
  });

  test('fc-madness/engine-doubling: the budget adds its energy, and counts ESG charge and a fusion overload', () => {
    const blue = { design: { ...carrying('esg', 'fusion'), engineDoubling: true }, weapons: { A: { ammunition: 0 } } };
    const { open, blue: ship } = battle({ blue });
    const plot = { speed: 10, load: [], modes: { B: 'overload' }, charge: 5, doubled: ['impulse'] };
    expect(budgetOf(open, ship, plot).spare).toBe(37 + 4 - 10 - 5 - 4);
  });
});

test('fc-madness/esg: the headline and "why?" tell what the field stopped', () => {
  const game = underHellbore({ blue: { ...FIELD, energy: 0, weapons: { A: { ammunition: 3 } } } });
  game.answer('fire blue', { shots: shots('blue', 'A', 'red') }).untilImpulse(6);
  const seen = game.match.seenEvents([]);
  expect(
    headlineOf(
      seen.flatMap((each) => exchanges.blowOf(each) ?? []),
      exchanges,
    ),
  ).toBe('red’s hellbore hits blue: 3 on the shields, ESG stops 12');
  const { lines } = teaching.working(seen.find(({ event }) => event.type === 'shotResolved'));
  expect(lines.at(-1).text).toBe('−12 for the ESG’s field = 3');
});

test('fc-madness/esg: the headline adds up what it stopped of two hellbores of 15', () => {
  const red = { design: carrying('hellbore', 'hellbore'), weapons: armed('AB') };
  const game = battle({ from: 5, blue: { design: carrying('esg', 'esg') }, red }).call();
  game.answer('fire red', { shots: shots('red', 'AB', 'blue') });
  game.answer('fire blue', { shots: shots('blue', 'AB', 'red') }).untilImpulse(6);
  const blows = game.match.seenEvents([]).flatMap((each) => exchanges.blowOf(each) ?? []);
  expect(headlineOf(blows, exchanges)).toBe('red’s hellbores hit blue: ESG stops 30');
});

test('fc-madness/fighters: a carrier’s printed card has its fighters, and their weapons’ tables', () => {
  const { open, blue } = battle({ blue: { design: { ...carrying('ppd'), fighters: ['gnat', 'gnat'] } } });
  expect(JSON.stringify(paper.unit(open, blue))).toMatch(/Gnat fighters.*4 \+ 4, hold 2/);
  expect(paper.tables(open, [blue]).map(({ id }) => id)).toEqual(expect.arrayContaining(['ppd', 'fusion', 'fighters']));
});

test('fc-madness/fighters: a standing order launches one on impulse 4, with no question and no bluff', () => {
  const game = battle({ from: 1, blue: { hex: '2028', design: { fighters: ['gnat'] } } });
  const orders = { blue: { ...standingOrders.initial, scrambling: ['blue'] }, red: standingOrders.initial };
  const host = new Host(game.match, { standingOrders }, { openHands: false, players: {}, orders, halted: false });
  for (let input = host.automaticInput(); input; input = host.automaticInput()) host.submit(input);
  expect([game.asked, game.open.impulse, game.blue.hangar, game.blue.energy]).toEqual([['move blue'], 6, [], 20]);
});

test.each([
  [3, '2009', ['A', 'B']],
  [4, '2008', []],
])(
  'fc-madness/fighters: at range %i its fusion beams start out chosen only if one charge will do',
  (_, hex, chosen) => {
    const game = withGnatOut({ hex });
    const { shots: offered } = choiceIn(game);
    expect(offered.flatMap(({ ship, weapon }) => (ship === GNAT && weapon !== '1' ? weapon : []))).toEqual(chosen);
  },
);

test('fc-madness/fighters: landing starts out chosen once it is spent', () => {
  const game = withGnatOut({ hex: '2008' }, [6, 6]);
  expect(choiceIn(game).landings).toEqual([]);
  game.fire('blue', shots(GNAT, 'AB', 'red'));
  expect(choiceIn(hoverUntil(game, 16)).landings).toEqual([GNAT]);
});

test('fc-madness/engine-doubling: a fleet’s plot doubles the same engines, on the ships that can', () => {
  const raider = { design: { engineDoubling: true } };
  const { open, blue } = battle({
    blue: [raider, { ...raider, id: 'twin', hex: '0505' }, { id: 'plain', hex: '0909' }],
  });
  const fleet = fleetPlotFrom(open, blue, { speed: 20, load: [], modes: {}, doubled: ['leftWarp'] });
  const doubledBy = (id) => plotWithFleet(open, open.ships[id], fleet).doubled;
  expect([doubledBy('twin'), doubledBy('plain')]).toEqual([['leftWarp'], undefined]);
});

describe('the captain', () => {
  test('fc-madness/engine-doubling, fc-madness/esg: it doubles, overloads and charges for a close fight', () => {
    const blue = { design: { ...carrying('esg', 'fusion'), engineDoubling: true }, weapons: { A: { ammunition: 1 } } };
    expect(advice(battle({ blue }), 'plot blue')).toMatchObject({
      doubled: ['leftWarp', 'rightWarp'],
      modes: { B: 'overload' },
      charge: 4,
    });
  });

  test('fc-madness/base-rotation: it sets a base turning', () => {
    expect(advice(battle({ blue: { design: { hull: 'base' } } }), 'plot blue').rotation).toBe(4);
  });

  test('fc-madness/ppd: it starts a run at range 10', () => {
    const game = battle({ from: 5, blue: { design: carrying('ppd'), weapons: armed('A') }, red: { hex: '2002' } });
    expect(advice(game.call(), 'fire blue').shots).toMatchObject([{ weapon: 'A' }]);
  });

  test('fc-madness/esg: it meets a hellbore of 15 with 4 charge', () => {
    expect(advice(underHellbore(), 'fire blue').shots).toEqual(shots('blue', 'A', 'red', { charge: 4 }));
  });

  test.each([
    ['0505', 1],
    ['2013', 0],
  ])('fc-madness/esg: with a friend in %s it makes %i bursts', (hex, count) => {
    const game = battle({ from: 5, blue: [FIELD, { id: 'friend', hex, design: carrying() }], red: { hex: '2011' } });
    expect(advice(game.call(), 'fire blue').shots).toHaveLength(count);
  });

  test('fc-madness/fighters: it launches when the enemy is near', () => {
    const game = battle({ from: 4, blue: { design: { fighters: ['hornet'] } } }).call();
    expect(advice(game, 'launch blue').sorties).toMatchObject([{ fighter: 'hornet' }]);
  });
});

test('fc-madness/shift-cap: the odds name each shift of the die, and the cap', () => {
  const terrain = [{ kind: 'asteroids', hex: '2010' }];
  const game = battle({ from: 5, blue: { weapons: armed('AB') }, red: { design: { stealth: true } }, terrain });
  const aim = { view: game.match.viewAt('blue'), ship: game.blue, target: { ...game.red, erraticSince: 1 } };
  expect(shiftsOf(aim, shots('blue', 'AB', 'red'))).toBe(
    'To the die: +2 for erratic maneuvers, +1 for stealth, +1 for asteroids, −1 for the cap on shifts',
  );
});
