import type { Working } from '#kit/teaching';
import { shipOf } from '#rules/fc-madness/battle';
import { repairCost, repairGroup, repairPoints } from '#rules/fc-madness/damage/repairs';
import { startsInside } from '#rules/fc-madness/damage/volleys';
import { makeEnergyText as points } from '#rules/fc-madness/energy';
import type { EventOf } from '#rules/fc-madness/events';
import type { Battle, ChartHit } from '#rules/fc-madness/state';
import { counted } from '#support/words';
import { DAMAGE_CHART_ROWS } from '../rule-tables';
import { cite, type Line, linesOf, type Workings } from './workings';

function chartWorking({ dice, row, column }: ChartHit): Working {
  const skipped = column > 0 && `${counted(column, 'result')} passed over: no such box, or already used in this volley`;
  return {
    lines: linesOf(`${dice.join(' + ')} = row ${row}`, skipped),
    cell: { table: 'damage-chart', row: DAMAGE_CHART_ROWS.indexOf(row), column: column + 1 },
  };
}

/** Where a volley's damage came from, when that took arithmetic. It stays first in line until it is all absorbed. */
function originLines(battle: Battle): Line[] {
  const [volley] = battle.volleys;
  if (volley?.cause === 'envelope')
    return [cite('fc-madness/plasma-modes', `${volley.damage} is shared among six shields`)];
  if (volley?.cause === 'hellbore')
    return [
      cite('fc-madness/hellbore', 'Five shields take a tenth of each hit, rounded, and the weakest takes the rest'),
    ];
  if (volley?.cause === 'pulse')
    return [
      cite('fc-madness/ppd', 'The facing shield takes a pulse, less 1 for each neighbour; a split shield shares it'),
    ];
  if (!volley?.splashOf) return [];
  const { ship, damage, range } = volley.splashOf;
  const root = `The square root of the ${damage} on ${shipOf(battle, ship).name}, rounded down`;
  return [
    cite('fc-madness/splash', `${root}: ${Math.floor(Math.sqrt(damage))}`),
    range > 0 && 'Halved, rounding up, in the next hex',
  ];
}

function reinforcementLine(battle: Battle, { ship, reinforcement, cost }: EventOf<'volleyAbsorbed'>): Line {
  const dear = reinforcement - shipOf(battle, ship).boxes.battery;
  const price = dear > 0 ? `, since the ${dear} beyond its batteries cost double` : '';
  return reinforcement > 0 && `−${reinforcement} reinforcement for ${points(cost)} energy${price}`;
}

export const DAMAGE_WORKINGS: Workings = {
  boxLost: ({ hit }) => chartWorking(hit),
  shipDestroyed: ({ hit }) => chartWorking(hit),

  volleyAbsorbed: (event, { before, after }) => ({
    lines: linesOf(
      ...originLines(after),
      `${event.damage} damage`,
      reinforcementLine(before, event),
      startsInside(event.cause) ? `A ${event.cause} starts inside the shields` : `−${event.shieldLost} shield boxes`,
      event.armorLost > 0 && `−${event.armorLost} armor`,
      `= ${event.internals} internal`,
    ),
  }),

  boxRepaired({ ship: id, box, paid }, { before }) {
    const ship = shipOf(before, id);
    const [full, owed] = [repairCost(before, ship, box, false), repairCost(before, ship, box, true)];
    return {
      lines: linesOf(
        `The box costs ${full}`,
        owed < full && `−${full - owed} paid earlier`,
        `${paid} paid from its ${counted(repairPoints(before, ship), 'point')}`,
      ),
      cell: { table: 'repairs', row: 0, column: Object.keys(before.tables.repairCosts).indexOf(repairGroup(box)) + 1 },
    };
  },
};
