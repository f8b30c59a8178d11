import type { SideId } from '#engine/contract';
import { areOnOneSide, otherSide } from '#engine/roster';
import { endingsOf } from '#rules/shared/endings';
import { highestBy, soleBestBy } from '#support/choosing';
import { unitsOf } from './battle';
import { objectivesHeld } from './objectives';
import type { Battle } from './state';
import type { Company, CompanyTransaction } from './types';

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

export const { endGame, concede } = endingsOf<Company>({ rule: 'company/victory', scoreOf: objectivesHeld });

export function scoreGame(tx: CompanyTransaction, reason = 'turn limit'): void {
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
