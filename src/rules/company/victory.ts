import type { Result, SideId } from '#engine/contract';
import { areOnOneSide, bySide, otherSide } from '#engine/roster';
import { highestBy, soleBestBy } from '#support/choosing';
import { unitsOf } from './battle';
import { objectivesHeld } from './objectives';
import type { Battle } from './state';
import type { CompanyTransaction } from './types';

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

function endGame(tx: CompanyTransaction, winner: SideId | null, reason: string): void {
  const scores = bySide(tx.open, (id) => objectivesHeld(tx.open, id));
  const result: Result = { winner, reason, scores };
  tx.announce({ type: 'gameEnded', rule: 'company/victory', result }, (battle) => {
    battle.result = result;
  });
}

export function scoreGame(tx: CompanyTransaction, reason = 'turn limit'): void {
  if (tx.open.result) return;
  const standing = survivors(tx.open);
  if (areOnOneSide(standing)) {
    endGame(tx, standing[0]?.side ?? null, 'elimination');
    return;
  }
  const { open: battle } = tx;
  const winner = sideAhead(battle);
  const isLevel =
    winner && !battle.attacker && objectivesHeld(battle, winner) === objectivesHeld(battle, otherSide(battle, winner));
  endGame(tx, winner, isLevel ? 'fewer losses' : reason);
}

export function concede(tx: CompanyTransaction, side: SideId): void {
  tx.announce({ type: 'conceded', rule: 'company/victory', side });
  endGame(tx, otherSide(tx.open, side), 'concession');
}
