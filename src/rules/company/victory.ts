import type { Result, SideId } from '../../engine/contract';
import { lowestBy } from '../../engine/lists';
import { enemyOf, unitsOf } from './battle';
import { objectivesHeld } from './objectives';
import type { Battle } from './state';
import type { CompanyReferee } from './types';

function survivors(battle: Battle): SideId[] {
  return battle.sides.map(({ id }) => id).filter((id) => unitsOf(battle, id).some(({ status }) => status !== 'lost'));
}

export function isDecided(battle: Battle): boolean {
  return battle.result !== null || survivors(battle).length < 2;
}

/** company/victory: who would win on objectives if the game ended now. */
export function sideAhead(battle: Battle): SideId | null {
  const { attacker } = battle;
  if (attacker)
    return objectivesHeld(battle, attacker.side) >= attacker.needs ? attacker.side : enemyOf(battle, attacker.side);
  const [leader, tied] = lowestBy(battle.sides, ({ id }) => -objectivesHeld(battle, id));
  return leader && !tied ? leader.id : null;
}

function endGame(referee: CompanyReferee, winner: SideId | null, reason: string): void {
  const scores = Object.fromEntries(referee.open.sides.map(({ id }) => [id, objectivesHeld(referee.open, id)]));
  const result: Result = { winner, reason, scores };
  referee.announce({ type: 'gameEnded', rule: 'company/victory', result }, (battle) => {
    battle.result = result;
  });
}

export function scoreGame(referee: CompanyReferee, reason = 'turn limit'): void {
  if (referee.open.result) return;
  const standing = survivors(referee.open);
  if (standing.length < 2) endGame(referee, standing[0] ?? null, 'elimination');
  else endGame(referee, sideAhead(referee.open), reason);
}

export function concede(referee: CompanyReferee, side: SideId): void {
  referee.announce({ type: 'conceded', rule: 'company/victory', side });
  endGame(referee, enemyOf(referee.open, side), 'concession');
}
