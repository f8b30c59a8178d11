import * as z from 'zod';
import { range } from '#geometry/hex';
import { callingOrder } from '../activity/me-too';
import { enemyShips, shipsAt } from '../battle';
import { canFire } from '../fire/targeting';
import { endsBlock } from '../impulse-chart';
import { readyFighters } from '../seekers/fighters';
import { canLaunch, readyLaunchers } from '../seekers/launching';
import { isSettled, settle } from '../settled';
import type { Battle, Ship } from '../state';
import type { SeatDecision, SeatQuestion } from '../types';
import { isPlasma } from '../weapons';

const answer = z.strictObject({ act: z.boolean() });
export type CallAnswer = z.output<typeof answer>;

const hasFighterToLaunch = (battle: Battle, ship: Ship) => endsBlock(battle) && readyFighters(battle, ship).length > 0;

/** How likely random play is to speak up, so that most of its fire comes at ranges that hurt. */
function eagerness(battle: Battle, ship: Ship): number {
  const nearest = Math.min(...enemyShips(battle, ship.side).map(({ hex }) => range(ship.hex, hex)));
  if (nearest <= 4 || hasFighterToLaunch(battle, ship)) return 0.5;
  const hasPlasma = nearest <= 15 && readyLaunchers(battle, ship).some(({ type }) => isPlasma(type));
  return nearest <= 8 || hasPlasma ? 0.12 : 0.01;
}

export function yetToBeCalled(battle: Battle): SeatDecision<'call'>[] {
  const seats = battle.caller ? [] : callingOrder(battle).filter((id) => !isSettled(battle, 'call', id));
  return seats.map((seat) => ({ kind: 'call', seat }));
}

/** fc-madness/activity-call: the first yes ends the asking, since then all may act. */
export const callQuestion: SeatQuestion<'call', CallAnswer> = {
  answer,
  options: () => [{ act: false }, { act: true }],
  refuse: () => undefined,
  suggest: () => ({ act: false }),
  isPass: ({ act }) => !act,

  owed(battle) {
    return yetToBeCalled(battle).slice(0, 1);
  },

  sample: ({ open }, { seat }, random) => ({
    act: shipsAt(open, seat).some(
      (ship) =>
        random.chance(eagerness(open, ship)) &&
        (canFire(open, ship) || canLaunch(open, ship) || hasFighterToLaunch(open, ship) || random.chance(0.15)),
    ),
  }),

  apply(tx, { seat }, { act }) {
    settle(tx, 'call', seat);
    if (!act) return;
    tx.announce({ type: 'activityCalled', rule: 'fc-madness/activity-call', seat }, (battle) => {
      battle.caller = seat;
    });
  },
};
