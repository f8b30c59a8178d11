import { expect, test } from 'vitest';
import { GLOSSARY } from '#games/mneme/glossary';
import { foresee } from '#games/mneme/prospects';
import { meanGiven, meanTaken, threatTo } from '#games/mneme/threat';
import { weaponCard } from '#games/mneme/weapon-card';
import { hexCentre } from '#geometry/hex';
import { meaningOf } from '#kit/glossary';
import { ACTIONS } from '#rules/mneme/actions/index';
import { rehearse } from '#rules/mneme/actions/plan';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import { isSame } from '#support/same';
import { act, BAY, battle, FIRE, salvo, ship } from '../../rules/mneme/harness';
import { surveyed } from '../surveyed';

/**
 * One die of damage and the Effect, against 6 and no armour, in 36ths: each hit is 3.5 and its margin, which is at
 * least 1. A natural 12 doubles the margin.
 */
const AT_DM = {
  // Hits on 5 or more: margins 1, 1, 2, 3, 4, 5, 6 and 14.
  1: (30 * 3.5 + (4 + 5 + 12 + 15 + 16 + 15 + 12 + 14)) / 36,
  // Hits on 7 or more: margins 1, 1, 2, 3, 4 and 10.
  '-1': (21 * 3.5 + (6 + 5 + 8 + 9 + 8 + 10)) / 36,
};

test('mneme/range-bands: the threat is the fire of an enemy that has first closed by its Thrust', () => {
  const threat = surveyed(threatTo(battle({ map: { columns: 8, rows: 40 }, red: { b: ship('0501') } }), 'a'));
  const atRow = (row) => threat.cells.find(({ at }) => isSame(at, hexCentre({ col: 5, row }))).value;

  // With Thrust 3, 12 hexes become Medium range, 13 are Long, and 28 are beyond a beam laser.
  expect(atRow(13)).toBeCloseTo(AT_DM[1]);
  expect(atRow(14)).toBeCloseTo(AT_DM[-1]);
  expect(atRow(29)).toBe(0);
});

test('mneme/direct-attack: one gunner fires one kind of weapon, and two fire two', () => {
  const mounts = [{ weapon: 'beam-laser' }, { weapon: 'missile-rack' }];
  const takenFrom = (crew) => {
    // At 9 hexes a missile has no thrust to ram with.
    const { open } = battle({ red: { b: ship('0517', { mounts, missiles: 4, ...crew }) } });
    return meanTaken(open, open.ships.a);
  };
  expect(takenFrom({})).toBeCloseTo(AT_DM[1]);
  expect(takenFrom({ missileer: 1 })).toBeCloseTo(2 * AT_DM[1]);
});

test('mneme/go-dark: a dark ship is safe from an enemy that cannot come within a hex', () => {
  const { open } = battle({ red: { b: ship('0510') } });
  expect(meanTaken(open, open.ships.a)).toBeGreaterThan(0);
  expect(meanTaken(open, { ...open.ships.a, isDark: true })).toBe(0);
});

test('mneme/missiles: orders give the mean of what strikes in this turn, and nothing for a salvo still on its way', () => {
  const given = (design, hex, action) => {
    const { open } = battle({ blue: { a: ship('0505', design) }, red: { b: ship(hex) } });
    return meanGiven(foresee(rehearse(open, [action]).steps));
  };
  expect(given({}, '0508', FIRE)).toBeCloseTo(AT_DM[1]);
  expect(given(BAY, '0517', salvo(1))).toBeCloseTo(AT_DM[1]);
  expect(given(BAY, '0518', salvo(1))).toBe(0);
});

test('mneme/group-attack: the second ship is hit only by an Effect of 2', () => {
  const { open } = battle({
    blue: { a: ship('0505', { mounts: [{ weapon: 'beam-laser', barrels: 2 }] }) },
    red: { b: ship('0508'), c: ship('0509') },
  });
  const { steps } = rehearse(open, [act('group-attack', { target: 'b', gun: 'beam-laser' })]);
  // At DM+2 against 6, a roll of 4 or 5 hits one ship, and 6 or more hits both.
  expect(meanGiven(foresee(steps))).toBeCloseTo((3.5 * (7 + 2 * 26)) / 36);
});

test('mneme/range-bands: a gun’s table marks the nearest enemy’s band, and a launcher’s the round of arrival', () => {
  const { open } = battle({ blue: { a: ship('0505', BAY) }, red: { b: ship('0518') } });
  const marked = (weapon) => {
    const { table, column } = weaponCard(open, open.ships.a, weapon);
    return [table.columns, ...table.rows].map((row) => row[column]);
  };
  expect(marked('beam-laser')).toEqual(['10–24', 'Long', '−2']);
  expect(marked('pulse-laser')).toEqual(['Beyond', '–', '–']);
  expect(marked('missile-bay')).toEqual(['13–22', '2']);
});

test('every action and reaction has a meaning in the glossary', () => {
  const names = [...Object.values(ACTIONS), ...Object.values(REACTIONS)].map(({ name }) => name);
  expect(names.filter((name) => !meaningOf(GLOSSARY, name))).toEqual([]);
});
