import { highestBy, soleBestBy } from '../../engine/choosing';
import type { Result, SideId } from '../../engine/contract';
import { areOnOneSide, bySide, otherSide } from '../../engine/roster';
import { unitsOf } from './battle';
import { objectivesHeld } from './objectives';
import type { Battle } from './state';
import type { CompanyReferee } from './types';

const survivors = (battle: Battle) => Object.values(battle.units).filter(({ status }) => status !== 'lost');

const lossesOf = (battle: Battle, side: SideId) =>
  unitsOf(battle, side).filter(({ status }) => status === 'lost').length;

export function isDecided(battle: Battle): boolean {
  return battle.result !== null || areOnOneSide(survivors(battle));
}

/** company/victory: who would win on objectives if the game ended now. */
function sideAhead(battle: Battle): SideId | null {
  const { attacker } = battle;
  if (attacker)
    return objectivesHeld(battle, attacker.side) >= attacker.needs ? attacker.side : otherSide(battle, attacker.side);
  const level = highestBy(battle.sides, ({ id }) => objectivesHeld(battle, id));
  // company/tie-break
  return soleBestBy(level, ({ id }) => (battle.houseRules.tieBreak ? -lossesOf(battle, id) : 0))?.id ?? null;
}

function endGame(referee: CompanyReferee, winner: SideId | null, reason: string): void {
  const scores = bySide(referee.open, (id) => objectivesHeld(referee.open, id));
  const result: Result = { winner, reason, scores };
  referee.announce({ type: 'gameEnded', rule: 'company/victory', result }, (battle) => {
    battle.result = result;
  });
}

export function scoreGame(referee: CompanyReferee, reason = 'turn limit'): void {
  if (referee.open.result) return;
  const standing = survivors(referee.open);
  if (areOnOneSide(standing)) {
    endGame(referee, standing[0]?.side ?? null, 'elimination');
    return;
  }
  const { open: battle } = referee;
  const winner = sideAhead(battle);
  const isLevel =
    winner && !battle.attacker && objectivesHeld(battle, winner) === objectivesHeld(battle, otherSide(battle, winner));
  endGame(referee, winner, isLevel ? 'fewer losses' : reason);
}

export function concede(referee: CompanyReferee, side: SideId): void {
  referee.announce({ type: 'conceded', rule: 'company/victory', side });
  endGame(referee, otherSide(referee.open, side), 'concession');
}
