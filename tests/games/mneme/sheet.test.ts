import { expect, test } from 'vitest';
import { armamentOf } from '#games/mneme/armament';
import { situationFor } from '#games/mneme/situation';
import { battle, FIRE, ship } from '../../rules/mneme/harness';

test.each([
  [{}, '12 beam lasers'],
  [{ 'turret-1': 3 }, '9 of 12 beam lasers'],
  [{ 'turret-1': 3, 'turret-2': 1 }, '6 of 12 beam lasers'],
])('mneme/damaged-mounts: with damage %j the sheet counts %s', (damage, text) => {
  const mounts = [{ weapon: 'beam-laser', count: 4, barrels: 3, tons: 2 }];
  const { open } = battle({ blue: { a: ship('0505', { mounts, damage }) } });
  expect(armamentOf(open, open.ships.a)).toEqual([text]);
});

test('mneme/reaction-order: a later ship is said to have a reaction open, and not to owe an answer', () => {
  const { open } = battle({ blue: { a: ship('0505', { initiative: 5 }) }, asksAid: true })
    .order()
    .order(FIRE);
  expect(situationFor(open, open.ships.b)).toMatch(/damage\. a could still use Aid\.$/);
});
