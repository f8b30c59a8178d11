import { shipOf } from '#rules/fc-madness/battle';
import { makeEnergyText as points } from '#rules/fc-madness/energy';
import { BASE_INFORMATION } from '#rules/fc-madness/labs';
import { casualtiesFrom, groupsOf } from '#rules/fc-madness/marines/boarding';
import { squadsOf } from '#rules/fc-madness/marines/transporters';
import { counted } from '#support/words';
import { cite, linesOf, type Workings } from './workings';

export const CLOSE_QUARTERS_WORKINGS: Workings = {
  tractorBid: ({ strength, standing, price, cost }) => ({
    lines: linesOf(
      `A bid of ${strength}`,
      standing > 0 && `−${standing} already in force`,
      price > 1 && cite('fc-madness/tractor-range', `×${points(price)} for the range`),
      `= ${points(cost)} energy`,
    ),
  }),

  linkSettled({ captive, strength, holds }, { before }) {
    if (!before.auction) return undefined;
    const against = `Tractor ${strength} against negative tractor ${shipOf(before, captive).thisTurn.negativeTractor}`;
    return {
      lines: linesOf(against, holds ? 'The beam is stronger, so it holds' : 'The beam must be stronger to hold'),
    };
  },

  raided: (_event, { dice: [die] }) =>
    die ? { lines: linesOf(`Rolled ${die}`), cell: { table: 'raids', row: die - 1, column: 1 } } : undefined,

  marinesFought({ ship, side, squads, casualties }, { before, dice }) {
    const groups = groupsOf(squads).map((size, index) => ({ size, die: dice[index] ?? 1 }));
    const [first, aboard] = [groups[0], squadsOf(shipOf(before, ship), side)];
    return {
      lines: linesOf(
        squads > aboard && cite('fc-madness/card-marines', `A card makes ${aboard} count as ${squads}`),
        ...groups.map(
          ({ size, die }) => `${counted(size, 'squad')} rolled ${die}: ${casualtiesFrom(before.tables, size, die)}`,
        ),
        `= ${counted(casualties, 'casualty', 'casualties')}`,
      ),
      cell: first && { table: 'boarding', row: first.die - 1, column: first.size },
    };
  },

  researched({ ship, range, points: gathered }, { before, dice: [die] }) {
    const { lab } = shipOf(before, ship).boxes;
    return {
      lines: linesOf(
        `${BASE_INFORMATION} − ${die} rolled − ${range} for its closest range = ${gathered / lab} a lab, never below 0`,
        `× ${counted(lab, 'lab')} = ${gathered}`,
      ),
    };
  },
};
