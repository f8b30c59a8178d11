import * as z from 'zod';
import { FACINGS } from '#geometry/hex';
import { sum } from '#support/lists';
import { shipOf } from '../battle';
import { couldBeHelped } from '../cards/command';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { addShieldBoxes, REGENERATION_COST, shieldBoxesLost } from '../damage/shields';
import { affords, times } from '../energy';
import { shieldName } from '../fire/sighting';
import { spend, spendable } from '../power/power';
import { owedByShips, settle } from '../settled';
import type { Ship } from '../state';
import { refusal, type ShipDecision } from '../types';

const answer = z.strictObject({ boxes: z.array(z.int().min(0)).length(6), cards: playsSchema });
export type RegenerateAnswer = z.output<typeof answer>;

const rule = 'fc-madness/shield-regeneration';

export function affordableRegeneration(ship: Ship): number {
  return affords(spendable(ship), REGENERATION_COST);
}

export const regenerateQuestion = withCards<ShipDecision<'regenerate'>, RegenerateAnswer>({
  answer,
  owed: owedByShips(
    'regenerate',
    (battle, ship) =>
      (affordableRegeneration(ship) > 0 || couldBeHelped(battle, ship)) &&
      FACINGS.some((shield) => shieldBoxesLost(battle, ship, shield) > 0),
  ),
  suggest: () => ({ boxes: FACINGS.map(() => 0) }),
  isPass: ({ boxes }) => sum(boxes) === 0,

  sample({ open }, decision, random) {
    const ship = shipOf(open, decision.ship);
    const chosen = random.pick(FACINGS);
    const most = Math.min(shieldBoxesLost(open, ship, chosen), affordableRegeneration(ship));
    return { boxes: FACINGS.map((shield) => (shield === chosen ? random.int(0, most) : 0)) };
  },

  refuse({ open }, decision, { boxes }) {
    const ship = shipOf(open, decision.ship);
    const full = FACINGS.find((shield) => (boxes[shield] ?? 0) > shieldBoxesLost(open, ship, shield));
    if (full !== undefined) return refusal(rule, `Shield ${shieldName(full)} has not lost that many boxes.`);
    const most = affordableRegeneration(ship);
    return sum(boxes) > most ? refusal(rule, `At 2 energy a box it can pay for ${most}.`) : undefined;
  },

  apply(tx, { ship }, { boxes }) {
    settle(tx, 'regenerate', ship);
    if (sum(boxes) === 0) return;
    const cost = times(REGENERATION_COST, sum(boxes));
    tx.announce({ type: 'shieldsRegenerated', rule, ship, boxes, cost }, (battle) => {
      spend(shipOf(battle, ship), cost);
      for (const shield of FACINGS) addShieldBoxes(shipOf(battle, ship), shield, boxes[shield] ?? 0);
    });
  },
});
