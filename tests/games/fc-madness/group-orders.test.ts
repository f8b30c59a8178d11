import { expect, test } from 'vitest';
import { allStraightOn } from '#games/fc-madness/group-orders';
import { battle } from '../../rules/fc-madness/harness';

test('fc-madness/impulse-chart: “all straight on” gives each ship the moves that it has left in the turn', () => {
  const [slow, fast] = [
    { id: 'slow', speed: 8, hex: '1020' },
    { id: 'fast', speed: 16, hex: '1220' },
  ];
  const game = battle({ from: 28, blue: [slow, fast] }).answer('move blue', { maneuver: 'straight' });
  const { ships } = game.open;
  // The slower has made its move on 28, and has 32 left. The faster has 28, 30 and 32.
  expect(allStraightOn(game.open, [ships.slow, ships.fast], {})).toEqual({
    slow: ['straight'],
    fast: ['straight', 'straight', 'straight'],
  });
});
