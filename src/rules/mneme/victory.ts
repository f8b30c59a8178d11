import type { Result, SideId } from '#engine/contract';
import { otherSide } from '#engine/roster';
import type { Scoring } from '#rules/shared/endings';
import { endingsOf } from '#rules/shared/endings';
import { sidesAwaiting } from '#rules/shared/missions/arrivals';
import { judgeGoals, type Moment } from '#rules/shared/missions/goals';
import { hasAnyExited } from '#rules/shared/missions/standing';
import { totalScore } from '#rules/shared/score';
import { soleBestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { counted } from '#support/words';
import { activeShips, isInPlay, shipOf } from './battle';
import { tonsLost } from './damage/losses';
import { missionRules } from './missions';
import type { Battle } from './state';
import type { Mneme, MnemeTransaction } from './types';

export function scoreOf(battle: Battle, side: SideId): number {
  const enemies = Object.values(battle.ships).filter((ship) => ship.side !== side);
  return totalScore(battle, side, sum(enemies.map((ship) => tonsLost(battle, ship))));
}

const isConvoyLost = (battle: Battle) => battle.convoy !== null && !isInPlay(shipOf(battle, battle.convoy));
const sidesLeft = (battle: Battle) =>
  battle.sides.filter(
    ({ id }) => activeShips(battle, id).length > 0 || sidesAwaiting(missionRules, battle).includes(id),
  );

export function isDecided(battle: Battle): boolean {
  return battle.result !== null || isConvoyLost(battle) || sidesLeft(battle).length < 2;
}

function verdictOf(battle: Battle): Pick<Result, 'winner' | 'reason'> {
  const convoy = battle.convoy === null ? undefined : shipOf(battle, battle.convoy);
  if (convoy?.status === 'jumped') return { winner: convoy.side, reason: `${convoy.name} jumped to safety` };
  if (convoy?.status === 'exited') return { winner: convoy.side, reason: `${convoy.name} got away` };
  if (convoy && !isInPlay(convoy)) return { winner: otherSide(battle, convoy.side), reason: `${convoy.name} is lost` };
  // mission/exit: a fleet that left as its goal asked has not been beaten.
  const left = hasAnyExited(battle) ? battle.sides : sidesLeft(battle);
  if (left.length === 0) return { winner: null, reason: 'both fleets are gone' };
  if (left.length === 1) return { winner: left[0]?.id ?? null, reason: 'the last fleet in the fight' };
  if (convoy) return { winner: convoy.side, reason: `${convoy.name} came through` };
  const leader = soleBestBy(battle.sides, ({ id }) => scoreOf(battle, id));
  return { winner: leader?.id ?? null, reason: sidesLeft(battle).length > 1 ? 'round limit' : 'most points' };
}

export const { endGame, concede } = endingsOf<Mneme>({
  rule: 'mneme/victory',
  scoreOf,
  atRest: { turn: null, attack: null, window: null, botches: [] },
});

export const judgeMission = (tx: MnemeTransaction, moment: Moment) => judgeGoals(missionRules, tx, moment, endGame);

export const scoring: Scoring<Mneme> = {
  aim: (battle) =>
    battle.convoy === null
      ? 'The last fleet in the fight wins or, at the limit, the one that has wrecked more tons.'
      : `${shipOf(battle, battle.convoy).name} wins for its side by lasting to the limit.`,
  scoreOf,
  countsDamage: true,
  scoreText: (_, score) => `${counted(score, 'ton')} wrecked`,
};

export function scoreGame(tx: MnemeTransaction, reason?: string): void {
  judgeMission(tx, 'game-end');
  const verdict = verdictOf(tx.open);
  endGame(tx, verdict.winner, reason ?? verdict.reason);
}
