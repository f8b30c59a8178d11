import * as z from 'zod';
import { shipOf } from '../battle';
import { owedByShips } from '../settled';
import type { Battle } from '../state';
import { refusal, type ShipQuestion, switchedOff } from '../types';

const answer = z.strictObject({ dropShields: z.boolean(), turn: z.literal([-1, 0, 1]).default(0) });
export type NoPowerAnswer = z.output<typeof answer>;

function choices(battle: Battle): NoPowerAnswer[] {
  const turns = battle.houseRules.zeroEnergyTurn ? ([0, -1, 1] as const) : ([0] as const);
  return [...turns.map((turn) => ({ dropShields: false, turn })), { dropShields: true, turn: 0 }];
}

/** fc-madness/no-power, fc-madness/zero-energy-turn */
export const noPowerQuestion: ShipQuestion<'no-power', NoPowerAnswer> = {
  answer,
  owed: owedByShips('no-power', (_battle, ship) => ship.power === 'short'),
  options: ({ open }) => choices(open),
  suggest: () => ({ dropShields: false, turn: 0 }),
  sample: ({ open }, _decision, random) => random.pick(choices(open)),

  refuse({ open }, _decision, { dropShields, turn }) {
    if (turn === 0) return undefined;
    if (!open.houseRules.zeroEnergyTurn) return switchedOff('fc-madness/zero-energy-turn');
    return dropShields
      ? refusal('fc-madness/zero-energy-turn', 'It is only for a ship that keeps its shields.')
      : undefined;
  },

  apply(tx, { ship }, { dropShields, turn }) {
    tx.announce(
      { type: 'wentWithoutPower', rule: 'fc-madness/no-power', ship, shieldsDropped: dropShields },
      (battle) => {
        shipOf(battle, ship).power = dropShields ? 'shields-dropped' : 'shields-only';
        shipOf(battle, ship).zeroEnergyTurn = turn;
      },
    );
  },
};
