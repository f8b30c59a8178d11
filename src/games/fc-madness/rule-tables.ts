import { DIE_FACES } from '#engine/dice';
import type { RuleTable } from '#kit/teaching';
import { chartRow } from '#rules/fc-madness/damage/damage-chart';
import type { Mount } from '#rules/fc-madness/design';
import { makeEnergyText } from '#rules/fc-madness/energy';
import { ruleFor } from '#rules/fc-madness/fire/direct-fire';
import type { Gun } from '#rules/fc-madness/guns';
import { gunOf, gunTypes } from '#rules/fc-madness/guns';
import { RAID } from '#rules/fc-madness/marines/transporters';
import { fighterName } from '#rules/fc-madness/seekers/fighters';
import { type Tables, TURN_CATEGORIES } from '#rules/fc-madness/tables';
import {
  factsOf,
  isMixedRack,
  isPhaser,
  isPhoton,
  isPlasma,
  PLASMA_TYPES,
  type WeaponType,
} from '#rules/fc-madness/weapons';
import { sequence } from '#support/lists';
import { capitalised, wordsOfKey } from '#support/words';
import { rollsUpTo } from './words';

export const DAMAGE_CHART_ROWS = sequence(11, 2);

/** "0", "1", "6–8", from the top of each band. */
function spans(tops: readonly number[], lowest = 0): string[] {
  return tops.map((top, band) => {
    const bottom = (tops[band - 1] ?? lowest - 1) + 1;
    return bottom === top ? String(top) : `${bottom}–${top}`;
  });
}

const hitRow = (hit: readonly number[], dice?: number) => ['Hits on', ...hit.map((top) => rollsUpTo(top, dice))];

/** `bands` are the ranges at which its columns end. */
type RangeTable = RuleTable & { bands?: readonly number[] };

const SPREADS = {
  'three-shields': '1 of it on each shield beside the facing one',
  'six-shields': 'a tenth on each shield but the weakest, which takes the rest',
};

function boostText(name: string, boost: Gun['overload']): string | undefined {
  const effects = [boost?.times !== 1 && `×${boost?.times}`, boost?.pulses && `${boost.pulses} pulses`].filter(Boolean);
  return boost && `${name} ${effects.join(', ')} for ${makeEnergyText(boost.energy)} more energy`;
}

function captionOf(tables: Tables, type: WeaponType): string {
  const { damage, proximityDamage } = tables.photon;
  if (isPhoton(type))
    return `${damage} damage, or ${proximityDamage} on proximity; an overload adds 2 for each point of energy`;
  const { dice, pulses, spread, overload, suicide } = gunOf(tables, type);
  const parts = [
    gunOf(tables, type).hit ? `${dice === 2 ? 'two dice' : 'one die'} to hit` : 'damage by die and range',
    pulses && `${pulses} pulses`,
    spread && SPREADS[spread],
    boostText('overload', overload),
    boostText('suicide', suicide),
  ];
  return parts.filter(Boolean).join('; ');
}

function weaponTable(tables: Tables, type: WeaponType): RangeTable {
  const { bands, hit, damage = [], damageByDie = [], dice, shortest = 0, overload } = gunOf(tables, type);
  const damageRows = isPhoton(type) ? [] : [['Damage', ...damage.map(String)]];
  return {
    id: type,
    rule: ruleFor({ type }),
    title: `${capitalised(factsOf(type).name)}: ${captionOf(tables, type)}`,
    bands,
    columns: [hit ? 'Range' : 'Die', ...spans(bands, Math.min(shortest, overload?.shortest ?? shortest))],
    rows: hit ? [hitRow(hit, dice), ...damageRows] : damageByDie.map((row, index) => [index + 1, ...row].map(String)),
  };
}

const weaponTables = (tables: Tables) => gunTypes(tables).map((type) => weaponTable(tables, type));

function fighterList({ fighters }: Tables): RuleTable {
  const armament = ({ type, charges = 1 }: Mount) => `${factsOf(type).name}${isPhaser(type) ? '' : ` (${charges})`}`;
  return {
    id: 'fighters',
    rule: 'fc-madness/fighters',
    title: 'Fighters',
    columns: ['Type', 'Speed', 'Crippled at', 'Destroyed at', 'Weapons, with their charges'],
    rows: Object.entries(fighters).map(([type, { speed, crippledAt, toughness, weapons }]) =>
      [fighterName(type), speed, crippledAt, toughness, weapons.map(armament).join(', ')].map(String),
    ),
  };
}

function seekerTables({ plasma, bolt, add, esg }: Tables): RangeTable[] {
  return [
    {
      id: 'esg',
      rule: 'fc-madness/esg',
      title: `ESG: ${esg.damage} damage for each point of charge, of which it holds ${esg.charge}`,
      bands: [0, 1],
      columns: ['Range', '0', '1'],
      rows: [['A burst strikes', 'all that is here', 'with what is left']],
    },
    {
      id: 'plasma',
      rule: 'fc-madness/plasma',
      title: 'Plasma: warhead by hexes flown',
      bands: plasma.bands,
      columns: ['Type', ...spans(plasma.bands)],
      rows: PLASMA_TYPES.map((type) => [
        capitalised(factsOf(type).name),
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
          capitalised(factsOf(type).name),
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
    fighterList(tables),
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
          ({ result, once }) => `${result === 'excess' ? 'frame' : wordsOfKey(result)}${once ? '*' : ''}`,
        ),
      ]),
    },
  ];
}
