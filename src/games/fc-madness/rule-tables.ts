import { DIE_FACES } from '../../engine/dice';
import { sequence } from '../../engine/lists';
import { capitalised } from '../../engine/words';
import { chartRow } from '../../rules/fc-madness/damage/damage-chart';
import { WEAPON_NAMES } from '../../rules/fc-madness/design';
import { makeEnergyText } from '../../rules/fc-madness/energy';
import { PHASER_TYPES, type Tables, TURN_CATEGORIES } from '../../rules/fc-madness/tables';
import type { RuleTable } from '../teaching';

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

function weaponTables({ phasers, photon, disruptor }: Tables): RuleTable[] {
  return [
    ...PHASER_TYPES.map((type) => ({
      id: type,
      rule: 'fc-madness/phasers',
      title: `${capitalised(WEAPON_NAMES[type])}: damage by die and range`,
      columns: ['Die', ...spans(phasers[type].bands)],
      rows: DIE_FACES.map((face) => [face, ...(phasers[type].damage[face - 1] ?? [])].map(String)),
    })),
    {
      id: 'photon',
      rule: 'fc-madness/photons',
      title: 'Photon',
      columns: ['Range', ...spans(photon.bands)],
      rows: [hitRow(photon.hit)],
    },
    {
      id: 'disruptor',
      rule: 'fc-madness/disruptors',
      title: 'Disruptor',
      columns: ['Range', ...spans(disruptor.bands)],
      rows: [hitRow(disruptor.hit), ['Damage', ...disruptor.damage.map(String)]],
    },
  ];
}

export function ruleTables(tables: Tables): RuleTable[] {
  const longest = Math.max(...Object.values(tables.turnModes).map((tops) => tops.length));
  return [
    ...weaponTables(tables),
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
        ...chartRow(tables, row).map(
          ({ result, once }) => `${result === 'excess' ? 'frame' : inWords(result)}${once ? '*' : ''}`,
        ),
      ]),
    },
  ];
}
