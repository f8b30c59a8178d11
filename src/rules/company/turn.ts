import type { SideId } from '#engine/contract';
import { firstSeatOf, otherSide } from '#engine/roster';
import { soleBestBy } from '#support/choosing';
import { isSame } from '#support/same';
import { STARTING_AP } from './actions/action-points';
import { unitOf } from './battle';
import { type Battle, IDLE } from './state';
import type { CompanyTransaction } from './types';

/** company/sequence */
export function rollOff(tx: CompanyTransaction): void {
  const rule = 'company/sequence';
  const { sides } = tx.open;
  let winner: SideId | null = null;
  while (!winner) {
    const faces = sides.flatMap(({ id }) =>
      tx.roll({ seat: firstSeatOf(tx.open, id), count: 1, purpose: 'the roll-off to go first', rule }),
    );
    const side = soleBestBy(sides, (each) => faces[sides.indexOf(each)] ?? 0)?.id ?? null;
    tx.announce({ type: 'rolledOff', rule, faces, winner: side }, (battle) => {
      if (side) Object.assign(battle, { firstSide: side, activeSide: otherSide(battle, side) });
    });
    winner = side;
  }
}

export function beginTurn(tx: CompanyTransaction): void {
  const side = otherSide(tx.open, tx.open.activeSide);
  const turn = tx.open.turn + (side === tx.open.firstSide ? 1 : 0);
  const used = Object.values(tx.open.units).filter(({ activity }) => !isSame(activity, IDLE));
  tx.announce({ type: 'turnBegan', rule: 'company/action-points', turn, side }, (battle) => {
    Object.assign(battle, { turn, activeSide: side, ap: STARTING_AP, apRolls: [], passed: false });
    for (const { id } of used) unitOf(battle, id).activity = IDLE;
  });
}

export function isLastTurn({ turn, turnLimit, activeSide, firstSide }: Battle): boolean {
  return turn >= turnLimit && activeSide !== firstSide;
}
