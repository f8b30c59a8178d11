import * as z from 'zod';
import { unique } from '../../../engine/lists';
import { firstRefusal } from '../../../engine/refusals';
import { shipOf } from '../battle';
import { freshThreatsTo, refuseNonThreat } from '../defensive-fire';
import { spend } from '../power';
import { owedByShips, settle } from '../settled';
import type { Battle, ShipId } from '../state';
import { setContact, TRACTOR_COST, tractorsAvailable } from '../tractors';
import { refusal, type ShipQuestion } from '../types';

const answer = z.strictObject({ targets: z.array(z.string()).transform(unique) });
export type TractorsAnswer = z.output<typeof answer>;

const rule = 'fc-madness/defensive-fire';

function asManyAsPossible(battle: Battle, ship: ShipId): string[] {
  return freshThreatsTo(battle, ship)
    .slice(0, tractorsAvailable(shipOf(battle, ship)))
    .map(({ id }) => id);
}

/** One tractor and a point of energy hold one drone. */
export const defensiveTractorsQuestion: ShipQuestion<'defensive-tractors', TractorsAnswer> = {
  answer,
  owed: owedByShips('defensive-tractors', (battle, ship) => asManyAsPossible(battle, ship.id).length > 0),
  suggest: ({ open }, { ship }) => ({ targets: asManyAsPossible(open, ship) }),
  sample: ({ open }, { ship }, random) => ({ targets: asManyAsPossible(open, ship).filter(() => random.chance(0.7)) }),
  isPass: ({ targets }) => targets.length === 0,

  refuse({ open }, { ship }, { targets }) {
    const most = tractorsAvailable(shipOf(open, ship));
    if (targets.length > most) return refusal(rule, `It has the tractors and energy to hold ${most}.`);
    return firstRefusal(targets, (id) => refuseNonThreat(freshThreatsTo(open, ship), id));
  },

  apply(referee, { ship }, { targets }) {
    settle(referee, 'defensive-tractors', ship);
    for (const seeker of targets) {
      referee.announce({ type: 'seekerHeld', rule, ship, seeker }, (battle) => {
        spend(shipOf(battle, ship), TRACTOR_COST);
        shipOf(battle, ship).tractorsUsed += 1;
        setContact(battle, seeker, { state: 'held' });
      });
    }
  },
};
