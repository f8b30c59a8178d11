import type { Refusal } from '#engine/contract';
import { FACINGS, turnFacing } from '#geometry/hex';
import type { ShieldShift } from '../schemas';
import type { Battle, Ship } from '../state';
import { refusal } from '../types';
import { addShieldBoxes, shieldBoxesLost } from './shields';

const MOST_SHIFTED = 5;

/** The largest shift between each pair of neighbouring shields, which may only replace lost boxes. */
export function possibleShifts(battle: Battle, ship: Ship): ShieldShift[] {
  return FACINGS.flatMap((to) =>
    [turnFacing(to, -1), turnFacing(to, 1)].map((from) => {
      const boxes = Math.min(MOST_SHIFTED, shieldBoxesLost(battle, ship, to), ship.shields[from] ?? 0);
      return { from, to, boxes };
    }),
  ).filter(({ boxes }) => boxes > 0);
}

export function refuseShift(battle: Battle, ship: Ship, shift: ShieldShift): Refusal | undefined {
  const allows = (most: ShieldShift) => most.from === shift.from && most.to === shift.to && most.boxes >= shift.boxes;
  if (possibleShifts(battle, ship).some(allows)) return undefined;
  return refusal(
    'fc-madness/repairs',
    'Up to five boxes may move to a neighbouring shield, and only to replace lost ones.',
  );
}

export function shiftShields(ship: Ship, { from, to, boxes }: ShieldShift): void {
  addShieldBoxes(ship, from, -boxes);
  addShieldBoxes(ship, to, boxes);
}
