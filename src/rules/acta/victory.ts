import type { Result, SideId } from '#engine/contract';
import { areOnOneSide, bySide, otherSide } from '#engine/roster';
import { soleBestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { activeShips, designOf } from './battle';
import type { Battle, Ship } from './state';
import type { ActaTransaction } from './types';

const rule = 'acta/victory';

/** acta/victory. acta/scoring: only the best category counts. */
function shareLost({ status, crippled }: Ship): number {
  if (status !== 'active' && status !== 'withdrawn') return 1;
  if (crippled) return 1 / 2;
  return status === 'withdrawn' ? 1 / 4 : 0;
}

export function scoreOf(battle: Battle, side: SideId): number {
  const enemies = Object.values(battle.ships).filter((ship) => ship.side !== side);
  return sum(enemies.map((ship) => designOf(battle, ship).points * shareLost(ship)));
}

const isTableCleared = (battle: Battle) => areOnOneSide(activeShips(battle));

export const isDecided = (battle: Battle): boolean => battle.result !== null || isTableCleared(battle);

function endGame(tx: ActaTransaction, winner: SideId | null, reason: string): void {
  const scores = bySide(tx.open, (id) => scoreOf(tx.open, id));
  const result: Result = { winner, reason, scores };
  tx.announce({ type: 'gameEnded', rule, result }, (battle) => {
    Object.assign(battle, { result, moving: null, attack: null, wave: null });
  });
}

export function scoreGame(tx: ActaTransaction, reason?: string): void {
  const battle = tx.open;
  if (battle.result) return;
  const leader = soleBestBy(battle.sides, ({ id }) => scoreOf(battle, id));
  endGame(tx, leader?.id ?? null, reason ?? (isTableCleared(battle) ? 'a fleet is gone' : 'turn limit'));
}

export function concede(tx: ActaTransaction, side: SideId): void {
  tx.announce({ type: 'conceded', rule, side });
  endGame(tx, otherSide(tx.open, side), 'concession');
}
