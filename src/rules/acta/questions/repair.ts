import * as z from 'zod';
import { bestBy } from '#support/choosing';
import { required } from '#support/lookup';
import { decisionAbout, shipAsked } from '../battle';
import { hasMark } from '../damage/escalation';
import { LOCATION_NAMES, repair, repairable, yetToRepair } from '../damage/repairs';
import type { Battle, Ship } from '../state';
import { LOCATIONS, type Location } from '../tables';
import { type ActaQuestion, refusal } from '../types';

/** The worst first, with weight on whatever is getting worse or could blow the ship up. */
function urgency(battle: Battle, ship: Ship, location: Location): number {
  const isSpreading = hasMark(battle, ship, location, 'escalates') || hasMark(battle, ship, location, 'strains');
  return (
    ship.criticals[location] * (location === 'dilithium' ? 1.5 : 1) +
    (isSpreading ? 2 : 0) +
    (location === 'weapons' ? 0.6 : 0)
  );
}

/** acta/damage-control */
export const repairQuestion: ActaQuestion<{ location: Location }> = {
  answer: z.strictObject({ location: z.enum(LOCATIONS) }),
  owed: (battle) => decisionAbout('repair', yetToRepair(battle)[0]),
  options: ({ open }, decision) => repairable(shipAsked(open, decision)).map((location) => ({ location })),
  sample: ({ open }, decision, random) => ({ location: random.pick(repairable(shipAsked(open, decision))) }),

  refuse({ open }, decision, { location }) {
    const ship = shipAsked(open, decision);
    if (repairable(ship).includes(location)) return undefined;
    return refusal(
      'acta/damage-control',
      `${LOCATION_NAMES[location]}: ${ship.criticals[location] === 0 ? 'there is nothing to repair' : 'level 6 is beyond repair'}.`,
    );
  },

  suggest({ open }, decision) {
    const ship = shipAsked(open, decision);
    return {
      location: required(
        bestBy(repairable(ship), (location) => urgency(open, ship, location)),
        'damage',
      ),
    };
  },

  apply: (tx, decision, { location }) => repair(tx, shipAsked(tx.open, decision).id, [location]),
};
