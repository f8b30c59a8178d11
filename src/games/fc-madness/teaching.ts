import { DIE_FACES } from '../../engine/dice';
import { clamp, sum } from '../../engine/lists';
import type { Moment } from '../../engine/moments';
import { counted } from '../../engine/words';
import { designOf, shipOf } from '../../rules/fc-madness/battle';
import { makeEnergyText as points } from '../../rules/fc-madness/energy';
import type { EventOf } from '../../rules/fc-madness/events';
import { isPhaserProfile } from '../../rules/fc-madness/fire/direct-fire';
import { isTurn, turnModeOf } from '../../rules/fc-madness/movement/maneuvers';
import { SHIPPED_TABLES } from '../../rules/fc-madness/shipped';
import type { Battle, ChartHit, Ship } from '../../rules/fc-madness/state';
import { bandOf, TURN_CATEGORIES } from '../../rules/fc-madness/tables';
import type { Fc } from '../../rules/fc-madness/types';
import type { Teaching, Working } from '../teaching';
import { DAMAGE_CHART_ROWS, ruleTables } from './rule-tables';

const signed = (amount: number) => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
const linesOf = (...texts: (string | false)[]) => texts.filter((text) => text !== false).map((text) => ({ text }));

function shotWorking(
  { tables }: Battle,
  { profile, range, die, modifiers, needed, damage }: EventOf<'shotResolved'>,
): Working {
  const roll = die + sum(modifiers.map(({ amount }) => amount));
  const lines = [
    { text: `Rolled ${die} at range ${range}` },
    ...modifiers.map(({ amount, reason, rule }) => ({ text: `${signed(amount)} for ${reason}`, rule })),
    {
      text: needed === null ? `${roll} reads ${damage} damage` : `${roll} against ${needed} or less: ${damage} damage`,
    },
  ];
  if (isPhaserProfile(profile)) {
    const row = clamp(roll, 1, DIE_FACES.length);
    const column = bandOf(tables.phasers[profile.type].bands, range) + Math.max(0, roll - row) + 1;
    return { lines, cell: { table: profile.type, row: row - 1, column } };
  }
  if (profile.type !== 'photon' && profile.type !== 'disruptor') return { lines };
  return { lines, cell: { table: profile.type, row: 0, column: bandOf(tables[profile.type].bands, range) + 1 } };
}

function chartWorking({ dice, row, column }: ChartHit): Working {
  const skipped = column > 0 && `${counted(column, 'result')} passed over: no such box, or already used in this volley`;
  return {
    lines: linesOf(`${dice.join(' + ')} = row ${row}`, skipped),
    cell: { table: 'damage-chart', row: DAMAGE_CHART_ROWS.indexOf(row), column: column + 1 },
  };
}

function turnWorking(battle: Battle, ship: Ship): Working {
  const [category, mode] = [designOf(battle, ship).turnCategory, turnModeOf(battle, ship)];
  return {
    lines: linesOf(
      `Category ${category} at speed ${ship.speed} needs ${counted(mode, 'hex', 'hexes')}`,
      `It had entered ${ship.straight}`,
    ),
    cell: { table: 'turn-modes', row: TURN_CATEGORIES.indexOf(category), column: mode },
  };
}

function working({ event, before: { open: battle }, after }: Moment<Fc>): Working | undefined {
  switch (event.type) {
    case 'shotResolved':
      return shotWorking(battle, event);
    case 'boxLost':
    case 'shipDestroyed':
      return 'hit' in event && event.hit ? chartWorking(event.hit) : undefined;
    case 'moved': {
      const ship = battle.ships[event.piece];
      return ship && isTurn(event.maneuver) ? turnWorking(battle, ship) : undefined;
    }
    case 'volleyAbsorbed':
      return {
        lines: linesOf(
          `${event.damage} damage`,
          event.reinforcement > 0 && `−${event.reinforcement} reinforcement`,
          `−${event.shieldLost} shield boxes`,
          event.armorLost > 0 && `−${event.armorLost} armor`,
          `= ${event.internals} internal`,
        ),
      };
    case 'powerCounted':
      return {
        lines: linesOf(
          `${event.output} output + ${points(event.batteries)} from batteries`,
          event.paid && `−${points(event.housekeeping)} housekeeping`,
          `= ${points(shipOf(after.open, event.ship).energy)}`,
        ),
        cell: { table: 'housekeeping', row: 0, column: designOf(battle, shipOf(battle, event.ship)).sizeClass },
      };
    case 'plotRevealed':
      return {
        lines: linesOf(
          `${points(shipOf(battle, event.ship).energy)} energy`,
          `−${points(event.movement)} for speed ${event.speed}`,
          event.loading > 0 && `−${points(event.loading)} for arming and holding`,
          `= ${points(shipOf(after.open, event.ship).energy)} to spend`,
        ),
      };
    default:
      return undefined;
  }
}

export const teaching: Teaching<Fc> = { tables: (battle) => ruleTables(battle?.tables ?? SHIPPED_TABLES), working };
