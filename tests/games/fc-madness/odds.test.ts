import { expect, test } from 'vitest';
import { SPECTATOR } from '#engine/views';
import { volleyOdds } from '#games/fc-madness/odds';
import { sensibleShots } from '#rules/fc-madness/fire/targeting';
import { armed, battle, shots } from '../../rules/fc-madness/harness';

const withMode = (mode) =>
  battle({ from: 1, blue: { weapons: armed('AB', mode) }, red: { shields: [15, 0, 0, 0, 0, 0] } });
const twoPhotons = (game, viewer) =>
  volleyOdds(game.match.view(viewer), game.blue, game.red, shots('blue', 'AB', 'red', { overload: 4 }));

test('fc-madness/photons: two at range 4 average 32/3, and both hit 4 times in 9', () => {
  const [{ average, breakthrough }, another] = twoPhotons(withMode('standard'), ['blue']);
  expect(average).toBeCloseTo(32 / 3);
  expect(breakthrough).toBeCloseTo(4 / 9);
  expect(another).toBeUndefined();
});

test('fc-madness/secrecy: the shared screen gets odds for each mode that could fire, and the same default, whatever the real one', () => {
  const seen = ['standard', 'overload', 'proximity'].map(withMode).map((game) => ({
    odds: twoPhotons(game, SPECTATOR),
    chosen: sensibleShots(game.match.view(SPECTATOR), game.blue, game.red),
  }));
  expect(seen[0].odds.map(({ supposing }) => supposing)).toEqual(['standard', 'overload']);
  expect(seen[0].odds[1].breakthrough).toBeCloseTo(8 / 9);
  expect(seen.slice(1)).toEqual([seen[0], seen[0]]);
});
