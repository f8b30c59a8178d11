import type { SideId } from '#engine/contract';
import { bySide, sideName } from '#engine/roster';
import type { Scoring } from '#rules/shared/endings';
import { contenders } from '#rules/shared/endings';
import { judgeGoals, type Moment } from '#rules/shared/missions/goals';
import { goalsOf } from '#rules/shared/missions/state';
import { totalScore } from '#rules/shared/score';
import { highestBy } from '#support/choosing';
import { counted } from '#support/words';
import { strike } from './combat/casualties';
import { tell } from './events';
import { missionRules } from './missions';
import { endTurn } from './sequence/turns';
import type { War } from './state';
import type { Flashpoint, FlashpointTransaction } from './types';
import { isCampaign, strengthOf } from './war';

const systemsHeld = (war: War, side: SideId) => war.systems.filter(({ holder }) => holder === side).length;

const scoreOf = (war: War, side: SideId) =>
  totalScore(war, side, (isCampaign(war) ? systemsHeld : strengthOf)(war, side));

const AIMS: Record<War['goal'], string> = {
  space: 'clear the system of capital ships',
  invasion: 'hold the surface alone',
  conquest: 'beat both fleet and garrison',
};

function aimOf(war: War): string {
  if (isCampaign(war)) return 'Most systems held at the end wins.';
  const defender = sideName(war, war.sides[1]?.id ?? '');
  const atTheLimit = goalsOf(war).some(({ points }) => points > 0) ? 'the goals’ points decide' : `${defender} wins`;
  return `An attacker must ${AIMS[war.goal]}; if none does, ${atTheLimit}.`;
}

export const scoring: Scoring<Flashpoint> = {
  aim: aimOf,
  scoreOf,
  scoreText: (war, score) => (isCampaign(war) ? counted(score, 'system') : `${counted(score, 'point')} of forces left`),
};

export const judgeMission = (tx: FlashpointTransaction, moment: Moment) =>
  judgeGoals(missionRules, tx, moment, endGame);

/** A game that has ended stays as it is. */
export function endGame(tx: FlashpointTransaction, winner: SideId | null, reason: string): void {
  const { open } = tx;
  if (open.result) return;
  const scores = bySide(open, (id) => scoreOf(open, id));
  tell(tx, { type: 'gameEnded', rule: 'flashpoint/victory', winner, reason }, (war) => {
    war.result = { winner, reason, scores };
  });
  endTurn(tx);
}

/** flashpoint/victory: a campaign goes to the most systems, then the stronger forces. A battle cut short goes by strength. */
export function scoreAsItStands(tx: FlashpointTransaction): void {
  const war = tx.open;
  const leaders = isCampaign(war) ? highestBy(contenders(war), (side) => scoreOf(war, side)) : contenders(war);
  const [winner = null, equal] = highestBy(leaders, (side) => totalScore(war, side, strengthOf(war, side)));
  if (equal !== undefined) endGame(tx, null, 'the leading sides are level');
  else endGame(tx, winner, leaders.length === 1 ? 'it holds the most systems' : 'it has the stronger forces left');
}

export function concede(tx: FlashpointTransaction, side: SideId): void {
  const [winner = null, other] = contenders(tx.open).filter((id) => id !== side);
  tell(tx, { type: 'conceded', rule: 'flashpoint/victory', side }, (war, secrets) => {
    war.conceded.push(side);
    if (other === undefined) return;
    // The others fight on without it.
    for (const unit of Object.values(war.units)) if (unit.side === side) strike(war, unit);
    secrets[side] = { stations: {}, garrison: [] };
  });
  if (other === undefined) endGame(tx, winner, `${sideName(tx.open, side)} conceded`);
  else if (tx.open.seats.some((seat) => seat.id === tx.open.turn?.seat && seat.side === side)) endTurn(tx);
}
