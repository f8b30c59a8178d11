import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';

/** The duel's two ships from any position. Meridian lies in 2016 facing A, with Shrike ahead and facing it. */
export function duel({ meridian = {}, shrike = {}, ...rest } = {}) {
  const side = (id, name, ship) => ({ id, name, ships: [ship] });
  return stringify({
    id: 'late-duel',
    ruleset: 'fc-madness',
    title: 'A late duel',
    turnLimit: 10,
    sides: [
      side('concord', 'Concord', {
        id: 'meridian',
        name: 'Meridian',
        design: 'concord-cruiser',
        hex: '2016',
        facing: 'A',
        ...meridian,
      }),
      side('talon', 'Talon', {
        id: 'shrike',
        name: 'Shrike',
        design: 'talon-cruiser',
        hex: '2012',
        facing: 'D',
        ...shrike,
      }),
    ],
    ...rest,
  });
}

export const tubes = (mode) => Object.fromEntries([...'ABCD'].map((id) => [id, { arming: 2, mode }]));

/** Both are stopped at range 4 on impulse 10, and Concord is asked first. */
export function standOff({ meridian = {}, shrike = {}, ...rest } = {}) {
  return duel({
    start: { turn: 2, impulse: 10 },
    meridian: { speed: 0, energy: 24, weapons: tubes('standard'), ...meridian },
    shrike: { speed: 0, energy: 20, ...shrike },
    ...rest,
  });
}

/** The shipped squadrons with a player for each ship, in two lines that end the turn four hexes apart. */
export function squadron(more = {}) {
  const { sides, ...scenario } = parse(readFileSync('assets/scenarios/fc-squadron.yaml', 'utf8'));
  const lines = [
    { row: '34', facing: 'A' },
    { row: '06', facing: 'D' },
  ];
  return stringify({
    ...scenario,
    map: { columns: 42, rows: 40 },
    dice: Array(80).fill(1),
    sides: sides.map((side, index) => ({
      ...side,
      seats: side.ships.map(({ id, name }) => ({ id, name })),
      ships: side.ships.map((ship, place) => {
        const { row, facing } = lines[index];
        return { ...ship, seat: ship.id, hex: `${20 + 2 * place}${row}`, facing, speed: 12 };
      }),
    })),
    ...more,
  });
}
