import type { SideId } from '#engine/contract';
import { occupantOf } from './battle';
import type { Battle } from './state';
import type { CompanyTransaction } from './types';

export function objectivesHeld(battle: Battle, side: SideId): number {
  return battle.objectives.filter(({ holder }) => holder === side).length;
}

/** company/objectives */
export function claimObjectives(tx: CompanyTransaction): void {
  for (const [index, { square, holder }] of tx.open.objectives.entries()) {
    const side = occupantOf(tx.open, square)?.side;
    if (!side || side === holder) continue;
    tx.announce({ type: 'objectiveTaken', rule: 'company/objectives', side, square }, (battle) => {
      battle.objectives[index] = { square, holder: side };
    });
  }
}
