import { soleBestBy } from '../../engine/choosing';
import type { SideId } from '../../engine/contract';
import { firstSeatOf, otherSide } from '../../engine/roster';
import { isSame } from '../../engine/same';
import { STARTING_AP } from './action-points';
import { unitOf } from './battle';
import { type Battle, IDLE } from './state';
import type { CompanyReferee } from './types';

/** company/sequence */
export function rollOff(referee: CompanyReferee): void {
  const rule = 'company/sequence';
  const { sides } = referee.open;
  let winner: SideId | null = null;
  while (!winner) {
    const faces = sides.flatMap(({ id }) =>
      referee.roll({ seat: firstSeatOf(referee.open, id), count: 1, purpose: 'the roll-off to go first', rule }),
    );
    const side = soleBestBy(sides, (each) => faces[sides.indexOf(each)] ?? 0)?.id ?? null;
    referee.announce({ type: 'rolledOff', rule, faces, winner: side }, (battle) => {
      if (side) Object.assign(battle, { firstSide: side, activeSide: otherSide(battle, side) });
    });
    winner = side;
  }
}

export function beginTurn(referee: CompanyReferee): void {
  const side = otherSide(referee.open, referee.open.activeSide);
  const turn = referee.open.turn + (side === referee.open.firstSide ? 1 : 0);
  const used = Object.values(referee.open.units).filter(({ activity }) => !isSame(activity, IDLE));
  referee.announce({ type: 'turnBegan', rule: 'company/action-points', turn, side }, (battle) => {
    Object.assign(battle, { turn, activeSide: side, ap: STARTING_AP, apRolls: [], passed: false });
    for (const { id } of used) unitOf(battle, id).activity = IDLE;
  });
}

export function isLastTurn({ turn, turnLimit, activeSide, firstSide }: Battle): boolean {
  return turn >= turnLimit && activeSide !== firstSide;
}
