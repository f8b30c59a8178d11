import { sideName } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import type { RuleTable, Teaching, Working } from '#kit/teaching';
import { LOCATION_NAMES, REPAIR_SCORE } from '#rules/acta/damage/repairs';
import type { Score } from '#rules/acta/events';
import { ACTIONS } from '#rules/acta/movement/action-list';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/acta/shipped';
import type { Battle } from '#rules/acta/state';
import { LOCATIONS, TOP_LEVEL } from '#rules/acta/tables';
import type { Acta, Factor } from '#rules/acta/types';
import { sequence } from '#support/lists';
import { capitalised } from '#support/words';
import { effectsOf, factorText, traitsOfWeapon } from './words';

function tables(battle?: Battle): RuleTable[] {
  const { weapons, criticals, locations } = battle?.tables ?? SHIPPED_TABLES;
  const facesOf = (location: string) =>
    locations.flatMap((each, face) => (each === location ? [face + 1] : [])).join(', ');
  return [
    {
      id: 'criticals',
      rule: 'acta/criticals',
      title: 'Critical tracks: extra damage, and effects',
      columns: ['Level', ...LOCATIONS.map((location) => `${LOCATION_NAMES[location]} (${facesOf(location)})`)],
      rows: sequence(TOP_LEVEL).map((index) => [
        String(index + 1),
        ...LOCATIONS.flatMap((location) => criticals[location][index] ?? []).map((level) =>
          [String(level.damage).toUpperCase(), effectsOf(level).join(', ')].filter(Boolean).join('; '),
        ),
      ]),
    },
    {
      id: 'weapons',
      rule: 'acta/weapon-traits',
      title: 'Weapons',
      columns: ['Weapon', 'Range', 'Traits'],
      rows: Object.values(weapons).map((weapon) => [
        weapon.name,
        `${weapon.range}″`,
        traitsOfWeapon(weapon).join(', '),
      ]),
    },
    {
      id: 'actions',
      rule: 'acta/special-actions',
      title: 'Special actions',
      columns: ['Action', 'Check', 'Power drain', 'Effect'],
      rows: Object.values(ACTIONS).map(({ name, check, drains, effect }) => [
        name,
        check ? '8' : '',
        drains ? 'yes' : '',
        effect,
      ]),
    },
    {
      id: 'ships',
      rule: 'acta/fleets',
      title: 'Ships',
      columns: ['Ship', 'Points', 'Turn', 'Shields', 'Damage'],
      rows: (battle ? Object.values(battle.designs) : SHIPPED_DESIGNS).map(
        ({ name, points, turn, shields, damage }) => [name, ...[points, turn, shields, damage].map(String)],
      ),
    },
  ];
}

const factorLines = (factors: readonly Factor[]) =>
  factors.map((each) => ({ text: factorText(each), rule: each.rule }));

function scoreLines({ dice, factors, total }: Score, outcome = '', roller = 'Rolled'): Working['lines'] {
  return [{ text: `${roller} ${dice.join(' + ')}` }, ...factorLines(factors), { text: `= ${total}${outcome}` }];
}

function explainEvent({ event, after }: SeenEvent<Acta>): Working | undefined {
  switch (event.type) {
    case 'initiativeRolled':
      return {
        lines: event.scores.flatMap((score) => scoreLines(score, '', `${sideName(after.open, score.side)} rolled`)),
      };
    case 'checked':
      return { lines: scoreLines(event.score, `, needing ${event.needed}`) };
    case 'opposed':
      return { lines: [...scoreLines(event.scores[0]), ...scoreLines(event.scores[1], '', 'The enemy rolled')] };
    case 'repairRolled':
      return { lines: scoreLines(event.score, `; each point above ${REPAIR_SCORE} is a level`) };
    case 'wrecked':
      return event.score ? { lines: scoreLines(event.score) } : undefined;
    case 'salvoRolled':
      return {
        lines: [
          { text: 'A die hits on 4+' },
          ...factorLines(event.factors),
          { text: `So it needs ${event.needed}+. Rolled ${event.dice.join(' ')}` },
        ],
      };
    case 'hullRolled':
      return {
        lines: [
          { text: `Rolled ${event.dice.join(' ')}, ${event.piercing} of them for natural 6s` },
          ...factorLines(event.factors),
        ],
      };
    case 'stealthRolled':
      return {
        lines: event.factors.map((each, index) => ({
          text: index === 0 ? `${capitalised(each.text)}: ${each.value}+` : factorText(each),
          rule: each.rule,
        })),
      };
    case 'criticalHit':
      return {
        lines: [],
        cell: { table: 'criticals', row: event.level - 1, column: LOCATIONS.indexOf(event.location) + 1 },
      };
    default:
      return undefined;
  }
}

export const teaching: Teaching<Acta> = { tables, working: explainEvent };
