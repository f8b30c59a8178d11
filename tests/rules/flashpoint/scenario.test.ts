import { expect, test } from 'vitest';
import { game } from '#games/flashpoint/game';
import { SHIPPED_TABLES } from '#rules/flashpoint/shipped';
import { aboard, at, fromTheStart, move, scenarioOf } from './harness';

const SHIP = { design: 'corvette' };
const BUOY = { id: 'buoy', name: 'Buoy', kind: 'light', ucr: 5, armor: 1, hull: 1, systems: 1 };
const grid = (name, x, y, role) => ({ name, x, y, role });

test.each([
  [{ blue: { a: { design: 'yacht' } } }, 'there is no design "yacht"'],
  [{ blue: { a: SHIP, b: aboard('a', 'bomber') } }, '"a" has room for 0, and is given 1'],
  [{ blue: { a: SHIP, b: aboard('a', 'heavy-walker') } }, '"a" has room for 1, and is given 2'],
  [{ blue: { a: aboard('a', 'corvette') } }, 'only small craft and ground units are carried'],
  [{ blue: { a: at('B3', 'corvette') } }, 'it must start in X'],
  [{ blue: { a: SHIP, b: { design: 'infantry' } } }, 'only the defender starts with anything on the surface'],
  [{ map: [grid('Rim', 0, 0, 'edge')] }, 'a map needs exactly one orbit grid'],
  [{ map: [grid('Rim', 0, 0, 'edge'), grid('Port', 4, 0, 'orbit')] }, 'no chain of grids leads from an edge to Port'],
  [{ blue: { a: { ...SHIP, reserve: true } } }, 'all of them wait in reserve'],
  [{ blue: { a: SHIP, b: { ...SHIP, reserve: true, systems: 0 } } }, 'it could never be called'],
  [{ designs: [BUOY], red: { z: SHIP, y: { design: 'buoy', reserve: true } } }, 'Buoy has 0 AP and a jump takes 1'],
  [{ designs: [BUOY], blue: { a: SHIP, b: { design: 'buoy' } } }, 'it could never leave X'],
  [{ tables: { costs: { ...SHIPPED_TABLES.costs, scan: 30 } } }, 'no attacking ship has the 30 AP for the ComScan'],
  [{ goal: 'invasion' }, 'an invasion needs an attacker with troops'],
  [{ red: { z: { design: 'infantry' } } }, 'the defender would lose at once'],
])('a scenario with %j is refused: %s', (changes, message) => {
  const { error } = game.scenarios.schema.safeParse(scenarioOf({ blue: { a: SHIP }, red: { z: SHIP }, ...changes }));
  expect(error.issues[0].message).toContain(message);
});

test('flashpoint/map: a scenario brings its own map and costs', () => {
  const map = [grid('Rim', 0, 0, 'edge'), grid('Belt', 2, 0), grid('Port', 3, 1, 'orbit')];
  const played = fromTheStart({
    map,
    tables: { light: { move: 2, jump: 1, land: 2 } },
    start: { round: 1 },
    blue: { a: SHIP },
    red: { z: SHIP },
  });
  expect(played.play(move('a', 'Belt')).units.a.ap).toBe(6 - 2 - 2);
  expect(played.units.z.place).toBe('Port');
});
