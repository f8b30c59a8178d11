import { range } from '#geometry/hex';
import { designOf, pieceOf, shipOf } from '#rules/fc-madness/battle';
import { fighterTable } from '#rules/fc-madness/seekers/fighters';
import { required } from '#support/lookup';
import { engineNames, rotationText } from '../words';
import type { Workings } from './workings';
import { cite, linesOf } from './workings';

export const SYSTEM_WORKINGS: Workings = {
  fieldBurst: ({ energy, points, cancelled }, { before }) => ({
    lines: linesOf(
      `${energy} charge × ${before.tables.esg.damage} = ${points} damage`,
      cancelled > 0 && `−${cancelled} for other fields within a hex`,
    ),
  }),

  fieldHit: ({ ship, target, damage }, { before }) => {
    const hexes = range(shipOf(before, ship).hex, pieceOf(before, target).hex);
    const among = hexes === 0 ? 'in the ship’s own hex' : 'in the next hexes, since its own could not take them all';
    return {
      lines: linesOf(`Points are dealt one at a time round what is ${among}`, `${damage} fell here`),
      cell: { table: 'esg', row: 0, column: hexes + 1 },
    };
  },

  enginesDoubled: ({ ship, engines, energy }, { before }) => ({
    lines: linesOf(
      ...engines.map((engine) => `${shipOf(before, ship).boxes[engine]} more from ${engineNames([engine])}`),
      `= ${energy} energy`,
      designOf(before, shipOf(before, ship)).stealth && cite('fc-madness/stealth', 'It has no stealth this turn'),
    ),
  }),

  fighterCrippled({ ship, speed }, { before }) {
    const { fighter, boxes, speed: full } = shipOf(before, ship);
    const { toughness, crippledAt } = fighterTable(before.tables, required(fighter, 'fighter'));
    return {
      lines: linesOf(
        `It has taken ${toughness - boxes.excess}, and ${crippledAt} cripples it`,
        `Half of speed ${full}, rounded up: ${speed}`,
      ),
    };
  },

  pivoted: ({ ship, rule }, { before }) =>
    rule === 'fc-madness/base-rotation'
      ? { lines: linesOf(`It ${rotationText(shipOf(before, ship).rotation)}`) }
      : undefined,
};
