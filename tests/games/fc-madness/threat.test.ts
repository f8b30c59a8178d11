import { expect, test } from 'vitest';
import { threatTo } from '#games/fc-madness/threat';
import { hexCentre, parseHexNumber } from '#geometry/hex';
import { isSame } from '#support/same';
import { armed, battle } from '../../rules/fc-madness/harness';
import { surveyed } from '../surveyed';

function threatOf(seat, more) {
  const red = { design: { weapons: [{ id: 'A', type: 'photon', arc: 'FA' }] }, weapons: armed('A') };
  const { cells } = surveyed(threatTo(battle({ from: 1, red, ...more }).match.viewAt(seat), 'blue'));
  return (hex) => cells.find(({ at }) => isSame(at, hexCentre(parseHexNumber(hex))))?.value;
}

test('fc-madness/firing-mode: the threat takes a secret mode at its worst, by range and arc', () => {
  const at = threatOf('blue');
  // Red is in 2008, facing down the column. An overload does 16 on 1–4 at range 4; a proximity shot 4 on 1–3 at 20.
  expect(at('2012')).toBeCloseTo((16 * 4) / 6);
  expect(at('2028')).toBeCloseTo(2);
  expect(at('2004')).toBe(0);
  expect(threatOf('red')('2012')).toBeCloseTo((8 * 4) / 6);
});

test('fc-madness/terrain: there is no threat behind a planet', () => {
  const at = threatOf('blue', { terrain: [{ kind: 'planet', hex: '2014' }] });
  expect([at('2013') > 0, at('2014'), at('2016')]).toEqual([true, undefined, 0]);
});
