import { expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import {
  aimEveryShip,
  defaultChoice,
  directFireMounts,
  expectedDamage,
  laterSteps,
  makeSubmission,
} from '#games/fc-madness/choosing-activity';
import { afterDeclaring } from '#games/fc-madness/choosing-weapons';
import { standingOrders } from '#games/fc-madness/standing-orders';
import { armed, battle, shots } from '../../rules/fc-madness/harness';

const ORDERS = standingOrders.initial;
const [CALL, FIRE, LAUNCH] = ['call', 'fire', 'launch'].map((kind) => ({ kind, seat: 'blue' }));
const TUBES = { weapons: [...'AB'].map((id) => ({ id, type: 'photon', arc: 'FA' })) };
const NOTHING = { shots: [], launches: [], steps: [], ship: 'blue', stopAt: 2 };
const DRONE = { ship: 'blue', weapon: 'R', target: 'red' };

const ids = (list) => list.map(({ id }) => id);
const blueView = (setUp) => battle({ from: 5, ...setUp }).match.view(['blue']);
const withTubes = (red = {}) => blueView({ blue: { design: TUBES, weapons: armed('AB') }, red });

test('racks and ADDs are not offered for direct fire', () => {
  const view = blueView();
  expect(ids(directFireMounts(view, view.open.ships.blue))).toEqual([...'ABCDEF12345678']);
});

test('a moving ship is offered a stop on every fourth impulse, and the systems step is over by the launches', () => {
  expect(laterSteps(blueView().open, CALL)).toEqual(['systems']);
  expect(laterSteps(blueView({ from: 4, blue: { speed: 8 } }).open, LAUNCH)).toEqual(['brake']);
});

test('fc-madness/photons: by default both tubes fire at range 4, for 8 damage each on 1 to 4', () => {
  const view = withTubes();
  const choice = defaultChoice(view, CALL, ORDERS);
  expect(choice).toMatchObject({ shots: shots('blue', 'AB', 'red'), launches: [], ship: 'blue', stopAt: 2 });
  expect(expectedDamage(view, choice.shots)).toBeCloseTo(2 * 8 * (4 / 6));
});

test('fc-madness/secrecy: the shared screen expects no more of an overloaded tube than of a standard one', () => {
  const view = battle({ from: 5, blue: { weapons: armed('A', 'overload') } }).match.view(SPECTATOR);
  expect(expectedDamage(view, shots('blue', 'A', 'red', { overload: 4 }))).toBeCloseTo(8 * (4 / 6));
});

test('nothing starts out chosen beyond range 8, or once fire is over', () => {
  expect(defaultChoice(withTubes({ hex: '2003' }), CALL, ORDERS).shots).toEqual([]);
  expect(defaultChoice(withTubes(), LAUNCH, ORDERS).shots).toEqual([]);
});

test('aiming every ship adds the shots of each that has any', () => {
  const gunboat = { design: TUBES, weapons: armed('A') };
  const view = blueView({
    blue: [gunboat, { ...gunboat, id: 'away', hex: '2112', facing: 'D' }, { ...gunboat, id: 'third', hex: '1912' }],
  });
  const { blue, away, third, red } = view.open.ships;
  expect(aimEveryShip(view, [blue, away, third], red, NOTHING).shots).toMatchObject([
    ...shots('blue', 'A', 'red'),
    ...shots('third', 'A', 'red'),
  ]);
});

test.each([
  { what: 'nothing', changes: {}, act: false },
  { what: 'a shot', changes: { shots: shots('blue', '1', 'red') }, act: true },
  { what: 'a launch', changes: { launches: [DRONE] }, act: true },
  { what: 'a later step', changes: { steps: ['systems'] }, act: true },
  { what: 'a bluff', changes: { isBluff: true }, act: true },
])('fc-madness/activity-call: choosing $what answers the call with $act', ({ changes, act }) => {
  expect(makeSubmission(blueView().open, CALL, ORDERS, { ...NOTHING, ...changes }).answer).toEqual({ act });
});

test('what is chosen at the call is given at the later steps, and is still chosen if the player is asked', () => {
  const view = blueView();
  const choice = { ...NOTHING, shots: shots('blue', '1', 'red'), launches: [DRONE] };
  const { orders, vet } = makeSubmission(view.open, CALL, ORDERS, choice);
  expect(vet(view)).toBeUndefined();
  expect(standingOrders.answer(orders, view, FIRE)).toMatchObject({ shots: choice.shots });
  expect(standingOrders.answer(orders, view, LAUNCH)).toMatchObject({ launches: [DRONE] });
  expect(defaultChoice(view, LAUNCH, orders)).toMatchObject({ launches: [DRONE], stopAt: 2 });
});

test('fc-madness/photons: an unarmed tube is refused at the call, before its step comes', () => {
  const view = blueView();
  const { vet } = makeSubmission(view.open, CALL, ORDERS, { ...NOTHING, shots: shots('blue', 'A', 'red') });
  expect(vet(view)).toMatchObject({ rule: 'fc-madness/photons' });
});

test('fc-madness/me-too: a tube that was left out of the declared fire is not lit when its ship is asked again', () => {
  const game = battle({ from: 5, blue: { design: TUBES, weapons: armed('AB') } });
  const declared = afterDeclaring(game.match.view(['blue']), shots('blue', 'A', 'red'));
  expect(defaultChoice(declared, FIRE, ORDERS).shots).toEqual([]);
});
