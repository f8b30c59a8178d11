import type { Refusal } from '#engine/contract';
import { turnFacing } from '#geometry/hex';
import { activeShips, isBase, shipOf } from '../battle';
import { movesOn } from '../impulse-chart';
import type { Battle, Plot, Ship } from '../state';
import type { FcTransaction } from '../types';
import { refusal } from '../types';

const rule = 'fc-madness/base-rotation';

/** fc-madness/base-rotation: its owner may still change the scenario's rate with the first plot. */
export const mayFixRotation = (battle: Battle, ship: Ship) => battle.turn === 1 && isBase(battle, ship);

export function refuseRotation(battle: Battle, ship: Ship, { rotation }: Plot): Refusal | undefined {
  return rotation === undefined || mayFixRotation(battle, ship)
    ? undefined
    : refusal(rule, 'Only a base rotates, at the rate that it is given on the first turn.');
}

export function fixRotation(tx: FcTransaction, ship: Ship, rotation = ship.rotation): void {
  if (rotation === ship.rotation) return;
  tx.announce({ type: 'rotationFixed', rule, ship: ship.id, rotation }, (battle) => {
    shipOf(battle, ship.id).rotation = rotation;
  });
}

/** Each turns on the impulses on which a ship at that speed would move, and before any does. */
export function rotateBases(tx: FcTransaction): void {
  for (const { id, rotation, facing: before } of activeShips(tx.open)) {
    if (!movesOn(Math.abs(rotation), tx.open.impulse)) continue;
    const facing = turnFacing(before, Math.sign(rotation));
    tx.announce({ type: 'pivoted', rule, ship: id, facing }, (battle) => {
      shipOf(battle, id).facing = facing;
    });
  }
}
