import { expect, test } from 'vitest';
import { game } from '#games/mneme/game';
import { battle, fighter, scenarioOf, ship } from './harness';

const ROBOT = { tons: 100, thrust: 1, automated: ['captain', 'navcomm', 'engineer', 'pilot', 'gunner'] };

test.each([
  [{ a: ship('0505', ROBOT) }, 'ships.0.design: all its officers are automated'],
  [{ a: ship('0505', { damage: { plant: 21 } }) }, 'ships.0.damage: a ship whose structure or plant is destroyed'],
  [
    { a: ship('0505', { carries: 1, damage: { bridge: 21 } }), f: fighter(undefined, { aboard: 'a' }) },
    'ships.1.aboard: "a" can never launch it',
  ],
])('a scenario is refused if a ship could never take part %#', (blue, problem) => {
  const { issues } = game.scenarios.schema.safeParse(scenarioOf({ blue })).error;
  expect(issues.map(({ path, message }) => `${path.join('.')}: ${message}`)).toEqual([
    expect.stringContaining(problem),
  ]);
});

test('unnamed copies of a design are numbered, whichever side they are on, and so is one that a referee adds', () => {
  const spec = (id, design, more) => ({ id, design, hex: '0505', initiative: id.charCodeAt(0) - 90, ...more });
  const sides = [
    { id: 'blue', name: 'Blue', ships: [spec('c', 'a'), spec('d', 'a', { name: 'a 2' }), spec('e', 'b')] },
    { id: 'red', name: 'Red', ships: [spec('f', 'a')] },
  ];
  const played = battle({ sides }).edit({ type: 'add', piece: 'g', design: 'a', seat: 'red', hex: { col: 1, row: 1 } });
  expect(Object.values(played.open.ships).map(({ name }) => name)).toEqual(['a 1', 'a 2', 'b', 'a 3', 'a 4']);
});

test('mneme/crew: a one-seat fighter fires, at its pilot’s DM', () => {
  const played = battle({ blue: { a: fighter('0505', { pilot: 2, gunner: undefined }) } });
  expect(played.open.ships.a.crew).toMatchObject([{ role: 'pilot' }, { role: 'gunner', skill: 2 }]);
  const { match } = played;
  const { actions } = match.question.suggest(match.viewAt('blue'), played.decision);
  expect(actions).toContainEqual(expect.objectContaining({ type: 'attack', role: 'gunner', target: 'b' }));
  expect(match.refuseSubmission(match.submission('blue', { actions }))).toBeUndefined();
});
