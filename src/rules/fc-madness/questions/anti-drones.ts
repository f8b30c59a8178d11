import * as z from 'zod';
import { firstRefusal } from '../../../engine/refusals';
import { shipOf } from '../battle';
import { fireAdd, freshThreatsTo, loadedAdds, refuseNonThreat } from '../defensive-fire';
import { owedByShips, settle } from '../settled';
import type { ShipQuestion } from '../types';

const answer = z.strictObject({ targets: z.array(z.string()) });
export type AntiDronesAnswer = z.output<typeof answer>;

/** fc-madness/add: each launcher has one shot at each named drone, until that drone is hit. */
export const antiDronesQuestion: ShipQuestion<'anti-drones', AntiDronesAnswer> = {
  answer,
  owed: owedByShips(
    'anti-drones',
    (battle, ship) => freshThreatsTo(battle, ship.id).length > 0 && loadedAdds(battle, ship).length > 0,
  ),
  suggest: ({ open }, { ship }) => ({ targets: freshThreatsTo(open, ship).map(({ id }) => id) }),
  sample: ({ open }, { ship }, random) => ({
    targets: freshThreatsTo(open, ship)
      .filter(() => random.chance(0.8))
      .map(({ id }) => id),
  }),
  refuse: ({ open }, { ship }, { targets }) =>
    firstRefusal(targets, (id) => refuseNonThreat(freshThreatsTo(open, ship), id)),
  isPass: ({ targets }) => targets.length === 0,

  apply(referee, decision, { targets }) {
    settle(referee, 'anti-drones', decision.ship);
    for (const target of new Set(targets)) {
      const ship = shipOf(referee.open, decision.ship);
      for (const { id } of loadedAdds(referee.open, ship)) {
        const seeker = referee.open.seekers[target];
        if (seeker) fireAdd(referee, ship, id, seeker);
      }
    }
  },
};
