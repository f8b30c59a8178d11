import * as z from 'zod';
import { firstOf } from '#support/choosing';
import { unique } from '#support/lists';
import { shipOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { spend } from '../power/power';
import { refuseNonThreat, tractorTargets } from '../seekers/defensive-fire';
import { owedByShips, settle } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import { idleTractors, setContact, TRACTOR_COST, tractorsAvailable } from '../tractors/beams';
import { refusal, type ShipDecision } from '../types';

const answer = z.strictObject({ targets: z.array(z.string()).transform(unique), cards: playsSchema });
export type TractorsAnswer = z.output<typeof answer>;

const rule = 'fc-madness/defensive-fire';

function asManyAsPossible(battle: Battle, ship: ShipId): string[] {
  return tractorTargets(battle, ship)
    .slice(0, tractorsAvailable(shipOf(battle, ship)))
    .map(({ id }) => id);
}

function hasChoice(battle: Battle, ship: Ship): boolean {
  const couldPay = tractorsAvailable(ship) > 0 || (idleTractors(ship) > 0 && couldBeHelped(battle, ship));
  return couldPay && tractorTargets(battle, ship.id).length > 0;
}

/** One tractor and a point of energy hold one drone or shuttle. */
export const defensiveTractorsQuestion = withCards<ShipDecision<'defensive-tractors'>, TractorsAnswer>({
  answer,
  owed: owedByShips('defensive-tractors', hasChoice),
  suggest: ({ open }, { ship }) => ({ targets: asManyAsPossible(open, ship) }),
  sample: ({ open }, { ship }, random) => ({ targets: asManyAsPossible(open, ship).filter(() => random.chance(0.7)) }),
  isPass: ({ targets }) => targets.length === 0,

  refuse({ open }, { ship }, { targets }) {
    const most = tractorsAvailable(shipOf(open, ship));
    if (targets.length > most) return refusal(rule, `It has the tractors and energy to hold ${most}.`);
    return firstOf(targets, (id) => refuseNonThreat(tractorTargets(open, ship), id));
  },

  apply(tx, { ship }, { targets }) {
    settle(tx, 'defensive-tractors', ship);
    for (const seeker of targets) {
      tx.announce({ type: 'seekerHeld', rule, ship, seeker }, (battle) => {
        spend(shipOf(battle, ship), TRACTOR_COST);
        shipOf(battle, ship).tractorsUsed += 1;
        setContact(battle, seeker, { state: 'held' });
      });
    }
  },
});
