import * as z from 'zod';
import { shipOf } from '../battle';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { housekeepingOf, refuseExpense, spend } from '../power/power';
import { owedByShips } from '../settled';
import type { Battle, ShipId } from '../state';
import type { FcTransaction } from '../types';
import { refusal, type ShipQuestion, switchedOff } from '../types';

const answer = z.strictObject({ dropShields: z.boolean(), turn: z.literal([-1, 0, 1]).default(0), cards: playsSchema });
export type NoPowerAnswer = z.output<typeof answer>;

function choices(battle: Battle): NoPowerAnswer[] {
  const turns = battle.houseRules.zeroEnergyTurn ? ([0, -1, 1] as const) : ([0] as const);
  return [...turns.map((turn) => ({ dropShields: false, turn })), { dropShields: true, turn: 0 }];
}

function payHousekeeping(tx: FcTransaction, id: ShipId): void {
  const cost = housekeepingOf(tx.open, shipOf(tx.open, id));
  tx.announce({ type: 'housekeepingPaid', rule: 'fc-madness/housekeeping', ship: id, cost }, (battle) => {
    spend(shipOf(battle, id), cost);
    shipOf(battle, id).power = 'normal';
  });
}

const goingWithout: ShipQuestion<'no-power', NoPowerAnswer> = {
  answer,
  owed: owedByShips('no-power', (_battle, ship) => ship.power === 'short'),
  options: ({ open }) => choices(open),
  suggest: () => ({ dropShields: false, turn: 0 }),
  sample: ({ open }, _decision, random) => random.pick(choices(open)),

  refuse({ open }, decision, { dropShields, turn, cards = [] }) {
    const ship = shipOf(open, decision.ship);
    if (cards.length > 0) {
      return dropShields || turn !== 0
        ? refusal('fc-madness/housekeeping', 'What is drained now must pay for housekeeping.')
        : refuseExpense('fc-madness/housekeeping', ship, housekeepingOf(open, ship));
    }
    if (turn === 0) return undefined;
    if (!open.houseRules.zeroEnergyTurn) return switchedOff('fc-madness/zero-energy-turn');
    return dropShields
      ? refusal('fc-madness/zero-energy-turn', 'It is only for a ship that keeps its shields.')
      : undefined;
  },

  apply(tx, { ship }, { dropShields, turn, cards = [] }) {
    if (cards.length > 0) {
      payHousekeeping(tx, ship);
      return;
    }
    tx.announce(
      { type: 'wentWithoutPower', rule: 'fc-madness/no-power', ship, shieldsDropped: dropShields },
      (battle) => {
        shipOf(battle, ship).power = dropShields ? 'shields-dropped' : 'shields-only';
        shipOf(battle, ship).zeroEnergyTurn = turn;
      },
    );
  },
};

/** fc-madness/no-power, fc-madness/zero-energy-turn. With Drain Weapons the ship pays its housekeeping after all. */
export const noPowerQuestion = withCards(goingWithout, { eagerness: 0.8 });
