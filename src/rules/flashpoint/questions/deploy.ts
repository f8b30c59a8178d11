import * as z from 'zod';
import { seatOf } from '#engine/roster';
import { firstOf } from '#support/choosing';
import { withId } from '#support/lists';
import { listed } from '#support/words';
import { tell } from '../events';
import { HEADINGS, homeGrids } from '../map';
import { stationOf, unitsToStation } from '../sequence/opening';
import { type FlashpointQuestion, refuseIf } from '../types';
import { battleOf } from '../war';

const answer = z.strictObject({
  stations: z
    .array(z.strictObject({ unit: z.string(), grid: z.string(), heading: z.enum(HEADINGS).default('NE') }))
    .max(200),
});

export type Deployment = z.output<typeof answer>;

const rule = 'flashpoint/home-grids';

export const deployQuestion: FlashpointQuestion<Deployment> = {
  answer,
  owed: (war) =>
    (war.battle?.toDeploy ?? [])
      .filter((seat) => unitsToStation(war, seat).length > 0)
      .map((seat) => ({ kind: 'deploy', seat, secret: true })),

  refuse({ open: war }, { seat }, { stations }) {
    const [own, grids] = [unitsToStation(war, seat), homeGrids(war.map)];
    return firstOf(
      stations,
      ({ unit, grid }) =>
        refuseIf(!withId(own, unit), rule, `You have no unit "${unit}" to place.`) ??
        refuseIf(!grids.includes(grid), rule, `Defenders start in ${listed(grids, 'or')}.`),
    );
  },

  suggest: ({ open: war, secrets }, { seat }) => ({
    stations: unitsToStation(war, seat).map((unit) => ({ unit: unit.id, ...stationOf(war, secrets[unit.side], unit) })),
  }),

  sample: ({ open: war }, { seat }, random) => ({
    stations: unitsToStation(war, seat).map(({ id }) => ({
      unit: id,
      grid: random.pick(homeGrids(war.map)),
      heading: random.pick(HEADINGS),
    })),
  }),

  apply(tx, { seat }, { stations }) {
    tell(tx, { type: 'deployed', rule, seat }, (war, secrets) => {
      const battle = battleOf(war);
      battle.toDeploy = battle.toDeploy.filter((other) => other !== seat);
      const own = secrets[seatOf(war, seat).side]?.stations ?? {};
      for (const { unit, ...station } of stations) own[unit] = station;
    });
  },
};
