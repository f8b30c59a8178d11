import type { SideId } from '#engine/contract';
import { areOnOneSide, otherSide, sideName } from '#engine/roster';
import type { Scoring } from '#rules/shared/endings';
import { endingsOf } from '#rules/shared/endings';
import { sidesAwaiting } from '#rules/shared/missions/arrivals';
import { judgeGoals, type Moment } from '#rules/shared/missions/goals';
import { hasAnyExited } from '#rules/shared/missions/standing';
import { totalScore } from '#rules/shared/score';
import { highestBy, soleBestBy } from '#support/choosing';
import { counted } from '#support/words';
import { unitsOf } from './battle';
import { missionRules } from './missions';
import { objectivesHeld } from './objectives';
import type { Battle } from './state';
import type { Company, CompanyTransaction } from './types';

const survivors = (battle: Battle) => [
  ...Object.values(battle.units).filter(({ status }) => status !== 'lost' && status !== 'exited'),
  ...sidesAwaiting(missionRules, battle).map((side) => ({ side })),
];

const scoreOf = (battle: Battle, side: SideId) => totalScore(battle, side, objectivesHeld(battle, side));

const lossesOf = (battle: Battle, side: SideId) =>
  unitsOf(battle, side).filter(({ status }) => status === 'lost').length;

export function isDecided(battle: Battle): boolean {
  return battle.result !== null || areOnOneSide(survivors(battle));
}

/** company/victory: who would win on objectives if the game ended now. */
function sideAhead(battle: Battle): SideId | null {
  const { attacker } = battle;
  if (attacker)
    return scoreOf(battle, attacker.side) >= attacker.needs ? attacker.side : otherSide(battle, attacker.side);
  const level = highestBy(battle.sides, ({ id }) => scoreOf(battle, id));
  // company/tie-break
  return soleBestBy(level, ({ id }) => (battle.houseRules.tieBreak ? -lossesOf(battle, id) : 0))?.id ?? null;
}

export const { endGame, concede } = endingsOf<Company>({ rule: 'company/victory', scoreOf });

export const judgeMission = (tx: CompanyTransaction, moment: Moment) => judgeGoals(missionRules, tx, moment, endGame);

export const scoring: Scoring<Company> = {
  aim: (battle) =>
    battle.attacker
      ? `${sideName(battle, battle.attacker.side)} must hold ${counted(battle.attacker.needs, 'objective')} at the end.`
      : 'Most objectives held at the end wins.',
  scoreOf,
  scoreText: (_, score) => counted(score, 'objective'),
};

export function scoreGame(tx: CompanyTransaction, reason = isDecided(tx.open) ? 'most points' : 'turn limit'): void {
  judgeMission(tx, 'game-end');
  const standing = survivors(tx.open);
  // mission/exit: a force that left as its goal asked has not been eliminated.
  if (areOnOneSide(standing) && !hasAnyExited(tx.open)) {
    endGame(tx, standing[0]?.side ?? null, 'elimination');
    return;
  }
  const { open: battle } = tx;
  const winner = sideAhead(battle);
  const isLevel = winner && !battle.attacker && scoreOf(battle, winner) === scoreOf(battle, otherSide(battle, winner));
  endGame(tx, winner, isLevel ? 'fewer losses' : reason);
}
