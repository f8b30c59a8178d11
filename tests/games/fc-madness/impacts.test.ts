import { expect, test } from 'vitest';
import { impactOverlays } from '#games/fc-madness/impacts';
import { battle } from '../../rules/fc-madness/harness';

test('fc-madness/drone-speed: every wave of seekers has its predicted impact', () => {
  const drones = ['2008', '2010', '2010'].map((hex) => ({ launcher: 'red', target: 'blue', hex, facing: 'D' }));
  const game = battle({ from: 1, red: { hex: '2002' }, drones }).untilImpulse(1);
  // At speed 20 a drone moves on impulses 2, 4, 5 and 7. These are two and four hexes off.
  expect(impactOverlays(game.open).map(({ label }) => label)).toEqual(['2 impacts in 3 impulses', '1 more in 6']);
});
