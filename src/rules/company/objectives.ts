import type { SideId } from '../../engine/contract';
import { occupantOf } from './battle';
import type { Battle } from './state';
import type { CompanyReferee } from './types';

export function objectivesHeld(battle: Battle, side: SideId): number {
  return battle.objectives.filter(({ holder }) => holder === side).length;
}

/** company/objectives */
export function claimObjectives(referee: CompanyReferee): void {
  for (const [index, { square, holder }] of referee.open.objectives.entries()) {
    const side = occupantOf(referee.open, square)?.side;
    if (!side || side === holder) continue;
    referee.announce({ type: 'objectiveTaken', rule: 'company/objectives', side, square }, (battle) => {
      battle.objectives[index] = { square, holder: side };
    });
  }
}
