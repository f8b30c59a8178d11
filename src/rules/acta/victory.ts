import type { SideId } from '#engine/contract';
import { areOnOneSide } from '#engine/roster';
import { endingsOf } from '#rules/shared/endings';
import { soleBestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { activeShips, designOf } from './battle';
import type { Battle, Ship } from './state';
import type { Acta, ActaTransaction } from './types';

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

export const { endGame, concede } = endingsOf<Acta>({
  rule: 'acta/victory',
  scoreOf,
  atRest: { moving: null, attack: null, wave: null },
});

export function scoreGame(tx: ActaTransaction, reason?: string): void {
  const battle = tx.open;
  const leader = soleBestBy(battle.sides, ({ id }) => scoreOf(battle, id));
  endGame(tx, leader?.id ?? null, reason ?? (isTableCleared(battle) ? 'a fleet is gone' : 'turn limit'));
}
