import * as z from 'zod';
import { firstOf, lowestBy } from '#support/choosing';
import { shipOf } from '../battle';
import { addTargets, fireAdd, freshThreatsTo, loadedAdds, refuseNonThreat } from '../seekers/defensive-fire';
import { owedByShips, settle } from '../settled';
import type { Battle, ShipId } from '../state';
import type { ShipQuestion } from '../types';

const answer = z.strictObject({ targets: z.array(z.string()) });
export type AntiDronesAnswer = z.output<typeof answer>;

const owedAdds = owedByShips(
  'anti-drones',
  (battle, ship) => addTargets(battle, ship).length > 0 && loadedAdds(battle, ship).length > 0,
);
const drones = (battle: Battle, ship: ShipId) => addTargets(battle, shipOf(battle, ship));

/** fc-madness/add, fc-madness/add-assist: each launcher has one shot at each named drone, until that drone is hit. */
export const antiDronesQuestion: ShipQuestion<'anti-drones', AntiDronesAnswer> = {
  answer,
  // Those under attack go first, so that friends spend rounds only on what is left.
  owed: (battle) => lowestBy(owedAdds(battle), ({ ship }) => Number(freshThreatsTo(battle, ship).length === 0)),
  suggest: ({ open }, { ship }) => ({ targets: drones(open, ship).map(({ id }) => id) }),
  sample: ({ open }, { ship }, random) => ({
    targets: drones(open, ship)
      .filter(() => random.chance(0.8))
      .map(({ id }) => id),
  }),
  refuse: ({ open }, { ship }, { targets }) => firstOf(targets, (id) => refuseNonThreat(drones(open, ship), id)),
  isPass: ({ targets }) => targets.length === 0,

  apply(tx, decision, { targets }) {
    settle(tx, 'anti-drones', decision.ship);
    for (const target of new Set(targets)) {
      const ship = shipOf(tx.open, decision.ship);
      for (const { id } of loadedAdds(tx.open, ship)) {
        const seeker = tx.open.seekers[target];
        if (seeker) fireAdd(tx, ship, id, seeker);
      }
    }
  },
};
