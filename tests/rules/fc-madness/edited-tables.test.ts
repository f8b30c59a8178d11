import { expect, test } from 'vitest';
import { check } from '#files/checking';
import { valueAt, withValueAt } from '#files/paths';
import { shippedData } from '#games/load-workshop';
import { tablesSchema } from '#rules/fc-madness/tables';
import { battle } from './harness';

const { tables } = await shippedData('fc-madness');

test.each([
  [['phasers', 'ph-1', 'damage', 2], /needs 9 numbers, one for each band, and has 8/],
  [['photon', 'hit'], /needs 6 numbers/],
  [['disruptor', 'damage'], /needs 7 numbers/],
  [['bolt', 'hit'], /needs 4 numbers/],
  [['asteroids', 'damage'], /a row for each speed/],
  [['asteroids', 'damage', 1], /6/],
  [['boarding', 0], /10/],
  [['turnModes', 'D'], /up to speed 32/],
  [['damageChart', 5], /must end in excess/],
])('a player’s table is refused where %j lacks its last entry', (path, message) => {
  const { problems } = check(tablesSchema, withValueAt(tables, path, valueAt(tables, path).slice(0, -1)));
  expect(problems).toMatchObject([{ path, message: expect.stringMatching(message) }]);
});

test('fc-madness/mixed-rack: a rack of five spaces starts with three whole drones and four rounds', () => {
  const blue = { design: { weapons: [{ id: 'G', type: 'mixed-rack' }] } };
  const game = battle({ blue, tables: { drone: { ...tables.drone, rack: 5 } } });
  expect(game.blue.weapons.G).toMatchObject({ ammunition: 3, rounds: 4 });
});
