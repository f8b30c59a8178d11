import { DIE_FACES } from '#engine/dice';
import type { RuleTable } from '#kit/teaching';
import { chartRow } from '#rules/fc-madness/damage/damage-chart';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { RAID } from '#rules/fc-madness/marines/transporters';
import { type Tables, TURN_CATEGORIES } from '#rules/fc-madness/tables';
import { isMixedRack, isPlasma, PHASER_TYPES, PLASMA_TYPES, WEAPONS, type WeaponType } from '#rules/fc-madness/weapons';
import { sequence } from '#support/lists';
import { capitalised } from '#support/words';

export const DAMAGE_CHART_ROWS = sequence(11, 2);

/** "0", "1", "6–8", from the top of each band. */
function spans(tops: readonly number[], lowest = 0): string[] {
  return tops.map((top, band) => {
    const bottom = (tops[band - 1] ?? lowest - 1) + 1;
    return bottom === top ? String(top) : `${bottom}–${top}`;
  });
}

const hitRow = (hit: readonly number[]) => ['Hits on', ...hit.map((top) => (top > 1 ? `1–${top}` : '1'))];
const inWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** `bands` are the ranges at which its columns end. */
type RangeTable = RuleTable & { bands?: readonly number[] };

function weaponTables({ phasers, photon, disruptor }: Tables): RangeTable[] {
  return [
    ...PHASER_TYPES.map((type) => ({
      id: type,
      rule: 'fc-madness/phasers',
      title: `${capitalised(WEAPONS[type].name)}: damage by die and range`,
      bands: phasers[type].bands,
      columns: ['Die', ...spans(phasers[type].bands)],
      rows: DIE_FACES.map((face) => [face, ...(phasers[type].damage[face - 1] ?? [])].map(String)),
    })),
    {
      id: 'photon',
      rule: 'fc-madness/photons',
      title: `Photon: ${photon.damage} damage, or ${photon.proximityDamage} on proximity; an overload adds 2 for each point of energy`,
      bands: photon.bands,
      columns: ['Range', ...spans(photon.bands)],
      rows: [hitRow(photon.hit)],
    },
    {
      id: 'disruptor',
      rule: 'fc-madness/disruptors',
      title: 'Disruptor: an overload doubles its energy and damage',
      bands: disruptor.bands,
      columns: ['Range', ...spans(disruptor.bands)],
      rows: [hitRow(disruptor.hit), ['Damage', ...disruptor.damage.map(String)]],
    },
  ];
}

function seekerTables({ plasma, bolt, add }: Tables): RangeTable[] {
  return [
    {
      id: 'plasma',
      rule: 'fc-madness/plasma',
      title: 'Plasma: warhead by hexes flown',
      bands: plasma.bands,
      columns: ['Type', ...spans(plasma.bands)],
      rows: PLASMA_TYPES.map((type) => [
        capitalised(WEAPONS[type].name),
        ...plasma.bands.map((_, band) => String(plasma.types[type].warhead[band] ?? 0)),
      ]),
    },
    {
      id: 'plasma-arming',
      rule: 'fc-madness/plasma',
      title: 'Plasma: energy',
      columns: ['Type', 'Turn 1', 'Turn 2', 'Turn 3', 'Holding'],
      rows: PLASMA_TYPES.map((type) => {
        const { arming, holding } = plasma.types[type];
        return [
          capitalised(WEAPONS[type].name),
          ...arming.map(makeEnergyText),
          holding === null ? 'cannot' : makeEnergyText(holding),
        ];
      }),
    },
    {
      id: 'bolt',
      rule: 'fc-madness/plasma-modes',
      title: 'Plasma bolt',
      bands: bolt.bands,
      columns: ['Range', ...spans(bolt.bands)],
      rows: [hitRow(bolt.hit)],
    },
    {
      id: 'add',
      rule: 'fc-madness/add',
      title: 'ADD',
      columns: ['Die', ...DIE_FACES.map(String)],
      rows: [['Drone', ...DIE_FACES.map((face) => (face <= add.hit ? 'killed' : 'missed'))]],
    },
  ];
}

/** Its own table, or those of its family that go by range. */
export function tablesOfWeapon(tables: Tables, type: WeaponType): RangeTable[] {
  const ids = isPlasma(type) ? ['plasma', 'bolt'] : [isMixedRack(type) ? 'add' : type];
  return [...weaponTables(tables), ...seekerTables(tables)].filter(({ id }) => ids.includes(id));
}

function hazardTables({ asteroids, boarding }: Tables): RuleTable[] {
  const raidResult = (face: number) =>
    `box ${RAID.destroys.includes(face) ? 'destroyed' : 'unharmed'}, squad ${RAID.returns.includes(face) ? 'returns' : 'lost'}`;
  return [
    {
      id: 'asteroids',
      rule: 'fc-madness/terrain',
      title: 'Asteroids: damage by speed and die',
      columns: ['Speed', ...DIE_FACES.map(String)],
      rows: spans(asteroids.speeds, 1).map((speeds, row) => [speeds, ...(asteroids.damage[row] ?? []).map(String)]),
    },
    {
      id: 'asteroid-cover',
      rule: 'fc-madness/terrain',
      title: 'Fire through asteroids',
      columns: ['Hexes', ...spans(asteroids.cover)],
      rows: [['Added to the die', ...asteroids.cover.map((_, added) => String(added))]],
    },
    {
      id: 'raids',
      rule: 'fc-madness/transporters',
      title: 'Raids',
      columns: ['Die', 'Result'],
      rows: DIE_FACES.map((face) => [String(face), raidResult(face)]),
    },
    {
      id: 'boarding',
      rule: 'fc-madness/boarding',
      title: 'Boarding: casualties by die and squads',
      columns: ['Die', ...sequence(boarding[0]?.length ?? 0, 1).map(String)],
      rows: boarding.map((row, index) => [index + 1, ...row].map(String)),
    },
  ];
}

export function ruleTables(tables: Tables, damconHits = false): RuleTable[] {
  const longest = Math.max(...Object.values(tables.turnModes).map((tops) => tops.length));
  return [
    ...weaponTables(tables),
    ...seekerTables(tables),
    ...hazardTables(tables),
    {
      id: 'repairs',
      rule: 'fc-madness/repairs',
      title: 'Repairs',
      columns: ['Box', ...Object.keys(tables.repairCosts)],
      rows: [['Points', ...Object.values(tables.repairCosts).map(String)]],
    },
    {
      id: 'turn-modes',
      rule: 'fc-madness/turn-mode',
      title: 'The speeds at which each turn mode applies',
      columns: ['Category', ...sequence(longest, 1).map(String)],
      rows: TURN_CATEGORIES.map((category) => [category, ...spans(tables.turnModes[category], 2)]),
    },
    {
      id: 'housekeeping',
      rule: 'fc-madness/housekeeping',
      title: 'Housekeeping',
      columns: ['Size class', ...tables.housekeeping.map((_, index) => String(index + 1))],
      rows: [['Energy', ...tables.housekeeping.map(makeEnergyText)]],
    },
    {
      id: 'damage-chart',
      rule: 'fc-madness/damage-allocation',
      title: 'The damage chart. A star counts once a volley.',
      columns: ['Dice', ...'ABCDEFGHIJKLM'],
      rows: DAMAGE_CHART_ROWS.map((row) => [
        String(row),
        ...chartRow(tables, row, damconHits).map(
          ({ result, once }) => `${result === 'excess' ? 'frame' : inWords(result)}${once ? '*' : ''}`,
        ),
      ]),
    },
  ];
}
