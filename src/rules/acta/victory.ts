import type { SideId } from '#engine/contract';
import { areOnOneSide } from '#engine/roster';
import type { Scoring } from '#rules/shared/endings';
import { endingsOf } from '#rules/shared/endings';
import { sidesAwaiting } from '#rules/shared/missions/arrivals';
import { judgeGoals, type Moment } from '#rules/shared/missions/goals';
import { hasExited } from '#rules/shared/missions/standing';
import { totalScore } from '#rules/shared/score';
import { soleBestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { activeShips, designOf } from './battle';
import { missionRules } from './missions';
import type { Battle, Ship } from './state';
import type { Acta, ActaTransaction } from './types';

/** acta/victory. acta/scoring: only the best category counts. */
function shareLost(battle: Battle, { id, status, crippled }: Ship): number {
  if (status !== 'active' && status !== 'withdrawn') return 1;
  if (crippled) return 1 / 2;
  return status === 'withdrawn' && !hasExited(battle, id) ? 1 / 4 : 0;
}

export function scoreOf(battle: Battle, side: SideId): number {
  const enemies = Object.values(battle.ships).filter((ship) => ship.side !== side);
  return totalScore(battle, side, sum(enemies.map((ship) => designOf(battle, ship).points * shareLost(battle, ship))));
}

const isTableCleared = (battle: Battle) =>
  areOnOneSide([...activeShips(battle), ...sidesAwaiting(missionRules, battle).map((side) => ({ side }))]);

export const isDecided = (battle: Battle): boolean => battle.result !== null || isTableCleared(battle);

export const { endGame, concede } = endingsOf<Acta>({
  rule: 'acta/victory',
  scoreOf,
  atRest: { moving: null, attack: null, wave: null },
});

export const judgeMission = (tx: ActaTransaction, moment: Moment) => judgeGoals(missionRules, tx, moment, endGame);

export const scoring: Scoring<Acta> = {
  aim: () => 'Most points wins. Score by destroying, crippling or driving off ships.',
  countsDamage: true,
  scoreOf,
};

export function scoreGame(tx: ActaTransaction, reason?: string): void {
  judgeMission(tx, 'game-end');
  const battle = tx.open;
  const leader = soleBestBy(battle.sides, ({ id }) => scoreOf(battle, id));
  endGame(tx, leader?.id ?? null, reason ?? (isTableCleared(battle) ? 'a fleet is gone' : 'turn limit'));
}
