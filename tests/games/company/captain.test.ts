import { expect, test } from 'vitest';
import { captain } from '#games/company/captain/index';
import { battle, move, tank, troop } from '../../rules/company/harness';
import { answerOf } from '../advice';

/** The enemy stands on the only objective. */
const firstOrder = (blue, objective) =>
  answerOf(captain, battle({ blue, red: { guard: troop(objective, { range: 1 }) }, objectives: [objective] }));
const truck = (square) => tank(square, { carries: 2, move: 3, range: 1 });

test('company/embark: a troop with far to go boards a transport that is going its way', () => {
  expect(firstOrder({ squad: troop('A1'), truck: truck('B1') }, 'L1')).toEqual(move('squad', 'B1'));
});

test('company/embark: it walks the last squares', () => {
  expect(firstOrder({ squad: troop('A1', { range: 1 }), truck: truck('A2') }, 'C2')).not.toEqual(move('squad', 'A2'));
});

test.each([
  ['L1', 'move'],
  ['D1', 'unload'],
])('company/transport: a full transport at B1, bound for %s, is ordered to %s', (objective, type) => {
  const rider = troop(null, { aboard: 'truck' });
  expect(firstOrder({ truck: truck('B1'), one: rider, two: rider }, objective)).toMatchObject({ type, unit: 'truck' });
});
