import type { SeenEvent } from '#engine/seen-events';
import type { RuleTable, Teaching, Working } from '#kit/teaching';
import { TERRAIN } from '#rules/company/board/terrain';
import { scoreOf } from '#rules/company/combat/roll';
import { SHIPPED_DESIGNS } from '#rules/company/design';
import type { EventOf } from '#rules/company/events';
import type { Battle } from '#rules/company/state';
import type { Company } from '#rules/company/types';
import { capitalised, counted } from '#support/words';

const yesOrNo = (isSo: boolean) => (isSo ? 'yes' : 'no');

function tables(battle?: Battle): RuleTable[] {
  const designs = battle ? Object.values(battle.designs) : SHIPPED_DESIGNS;
  return [
    {
      id: 'terrain',
      rule: 'company/buildings-trees',
      title: 'Terrain. Troops in any of it have armour 10.',
      columns: ['Terrain', 'Blocks sight', 'Bars vehicles', 'Extra range', 'Sees over units'],
      rows: Object.values(TERRAIN).map(({ name, blocksSight, barsVehicles, extraRange, seesOverUnits }) => [
        capitalised(name.replace(/^the /, '')),
        ...[blocksSight, barsVehicles].map(yesOrNo),
        String(extraRange),
        yesOrNo(seesOverUnits),
      ]),
    },
    {
      id: 'units',
      rule: 'company/units',
      title: 'Units',
      columns: ['Unit', 'Kind', 'Move', 'Armour', 'Range', 'Weapons'],
      rows: designs.map(({ name, kind, move, armour, range, weapons }) => [
        name,
        kind,
        kind === 'flyer' ? 'any' : String(move),
        ...[armour, range].map(String),
        weapons.join(', '),
      ]),
    },
  ];
}

function rollWorking({ terms, dice }: EventOf<'attackRolled'>): Working {
  const against = terms.mode === 'confusion' ? `the ${terms.needed} that confusion needs` : `armour ${terms.needed}`;
  const support = { text: `+${terms.bonus} for ${counted(terms.bonus, 'attacking unit')}`, rule: 'company/support' };
  return {
    lines: [
      { text: `Rolled ${dice.join(' + ')}` },
      ...(terms.bonus > 0 ? [support] : []),
      { text: `= ${scoreOf(terms, dice)}, against ${against}` },
    ],
  };
}

function workingOf({ event }: SeenEvent<Company>): Working | undefined {
  switch (event.type) {
    case 'attackRolled':
      return rollWorking(event);
    case 'attackDeclared':
      return event.factors.length > 0
        ? { lines: event.factors.map(({ rule, text }) => ({ rule, text: capitalised(text) })) }
        : undefined;
    case 'apRolled':
      return { lines: [{ text: `Rolled ${event.die}, needing ${event.needed} or more` }] };
    case 'bailOutRolled':
      return { lines: [{ text: `${event.score} on two dice, against armour ${event.armour} in the open` }] };
    default:
      return undefined;
  }
}

export const teaching: Teaching<Company> = { tables, working: workingOf };
