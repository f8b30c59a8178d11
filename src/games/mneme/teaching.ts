import type { SeenEvent } from '#engine/seen-events';
import type { RuleTable, Teaching, Working } from '#kit/teaching';
import { GUNS } from '#rules/mneme/design';
import { MORALE_TABLE } from '#rules/mneme/morale';
import { PART_NAMES, WEAPON_NAMES } from '#rules/mneme/names';
import { SHIPPED_TABLES } from '#rules/mneme/shipped';
import type { Battle, Modifier, Outcome } from '#rules/mneme/state';
import type { Tables } from '#rules/mneme/tables';
import type { Mneme } from '#rules/mneme/types';
import { sequence, sum } from '#support/lists';
import { capitalised, signed } from '#support/words';
import { plain, TABLE_NAMES } from './words';

const LOCATION_TABLES = ['external', 'internal', 'smallCraft'] as const;

const CONDITIONS = [
  ['Hull', '', '', 'hits go inside'],
  ['Structure', 'Piloting −2', '1D6 to hull and structure for each hex flown', 'ship lost'],
  ['Armour', 'falls by the share of HP lost', 'none', 'none'],
  ['Turret, bay', 'attacks −2', 'cannot fire', 'gone'],
  ['M-drive', 'Thrust −1', 'Thrust halved', 'no thrust'],
  ['J-drive', 'jump −2', 'no jump', 'gone'],
  ['Power plant', 'a radiation hit', 'no thrust, beams or jump', 'ship out'],
  ['Sensors', 'Comms −2', 'targets only its own hex', 'no targeting and no Dodge'],
  ['Bridge', 'a crew hit', 'no piloting, sensors or jump; attacks −2', 'the same'],
  ['Fuel tank', '', 'loses 1D6 × 10%, then 1D6 tons a round', 'no fuel'],
  ['Hold', 'each hit loses 1D6 × 10% of the cargo', 'the same', 'the same'],
];

function rangeTable({ bands, guns }: Tables): RuleTable {
  const cellsOf = (dms: readonly number[]) =>
    bands.map((_, index) => (dms[index] === undefined ? '' : signed(dms[index])));
  return {
    id: 'ranges',
    rule: 'mneme/range-bands',
    title: 'DMs by range',
    columns: ['', ...bands.map(({ name }) => name)],
    rows: [
      ['Up to, in hexes', ...bands.map(({ upTo }, index) => (index < bands.length - 1 ? String(upTo) : 'any'))],
      ['Sensors', ...cellsOf(bands.map(({ sensorDm }) => sensorDm))],
      ...GUNS.map((gun) => {
        const { dice, rangeDms } = guns[gun];
        return [`${capitalised(WEAPON_NAMES[gun])}, ${dice > 0 ? `${dice}D6` : '1 point'}`, ...cellsOf(rangeDms)];
      }),
    ],
  };
}

function tables(battle?: Battle): RuleTable[] {
  const inUse = battle?.tables ?? SHIPPED_TABLES;
  return [
    rangeTable(inUse),
    {
      id: 'mac',
      rule: 'mneme/mac',
      title: 'Multiple Attack Consolidation',
      columns: ['Attacks', 'DM', 'Extra damage'],
      rows: inUse.mac.map(({ attacks, dm, dice, points }) => [
        String(attacks),
        signed(dm),
        [dice > 0 && `${dice}D6`, points > 0 && points].filter(Boolean).join(' + '),
      ]),
    },
    {
      id: 'superiority',
      rule: 'mneme/superiority',
      title: 'Superiority',
      columns: ['Odds', 'DM'],
      rows: inUse.superiority.map((ratio, index) => [`${ratio} to 1`, signed(index + 1)]),
    },
    {
      id: 'locations',
      rule: 'mneme/hit-location',
      title: 'Hit location',
      columns: ['2D6', ...LOCATION_TABLES.map((table) => capitalised(TABLE_NAMES[table]))],
      rows: sequence(11).map((row) => [
        String(row + 2),
        ...LOCATION_TABLES.map((table) => PART_NAMES[inUse[table][row] ?? 'hull']),
      ]),
    },
    {
      id: 'conditions',
      rule: 'mneme/component-damage',
      title: 'What damage does',
      columns: ['System', 'Damaged', 'Disabled', 'Destroyed'],
      rows: CONDITIONS,
    },
    {
      id: 'morale',
      rule: 'mneme/random-morale',
      title: 'Morale at a random start',
      columns: ['2D6', 'The crew is'],
      rows: MORALE_TABLE.map(({ from, morale }) => [`${from} or more`, morale]),
    },
  ];
}

const linesOf = (terms: readonly Modifier[]) =>
  terms.map(({ value, label, rule }) => ({ text: `${signed(value)} ${label}`, rule }));

function explainRoll({ dice, dms, total, difficulty, against, targetNumber, effect }: Outcome): Working {
  return {
    lines: [
      { text: `Rolled ${dice.join(' + ')}` },
      ...linesOf(dms),
      { text: `= ${plain(total)}, against ${difficulty}` },
      ...linesOf(against),
      { text: `Target number ${plain(targetNumber)}, so the Effect is ${plain(effect)}`, rule: 'mneme/task-roll' },
    ],
  };
}

function explainEvent({ event, after }: SeenEvent<Mneme>): Working | undefined {
  switch (event.type) {
    case 'rolled':
      return explainRoll(event.outcome);
    case 'reactionDeclared':
      return event.dms.length > 0 ? { lines: linesOf(event.dms) } : undefined;
    case 'attackDeclared': {
      const row = after.open.tables.mac.findLastIndex(({ attacks }) => event.attack.count >= attacks);
      return { lines: linesOf(event.attack.dms), ...(row >= 0 && { cell: { table: 'mac', row, column: 1 } }) };
    }
    case 'attackHit':
    case 'rammed':
      return {
        lines: [...linesOf(event.terms), { text: `= ${event.points}, when the round ends`, rule: 'mneme/round-end' }],
      };
    case 'hitLocated':
      return {
        lines: [{ text: `Rolled ${event.total}, for ${event.points} damage` }],
        cell: { table: 'locations', row: event.total - 2, column: LOCATION_TABLES.indexOf(event.table) + 1 },
      };
    case 'moraleRolled':
      return {
        lines: [
          {
            text: `Rolled ${event.dice.join(' + ')}, ${signed(event.leadership)} Leadership = ${sum(event.dice) + event.leadership}`,
          },
        ],
        ...(event.targetNumber === null && {
          cell: { table: 'morale', row: MORALE_TABLE.findIndex(({ morale }) => morale === event.morale), column: 1 },
        }),
      };
    default:
      return undefined;
  }
}

export const teaching: Teaching<Mneme> = { tables, working: explainEvent };
