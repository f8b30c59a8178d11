import type { SideId } from '#engine/contract';
import { range } from '#geometry/hex';
import { required } from '#support/lookup';
import { activeShips } from './battle';
import type { Battle, Ship } from './state';
import { type FcTransaction, rollDie } from './types';

const rule = 'fc-madness/labs';
export const BASE_INFORMATION = 11;

export function noteApproach({ research }: Battle, ship: Ship): void {
  if (research)
    ship.thisTurn.closest = Math.min(range(ship.hex, research.hex), ship.thisTurn.closest ?? Number.POSITIVE_INFINITY);
}

/** fc-madness/labs: one die for all of a ship's labs, at its closest approach of the turn. */
export function gatherInformation(tx: FcTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const { research } = tx.open;
    if (!research) return;
    const closest = ship.thisTurn.closest ?? range(ship.hex, research.hex);
    const gathered = research.gathered[ship.side] ?? 0;
    if (ship.boxes.lab === 0 || closest >= BASE_INFORMATION - 1 || gathered >= research.needed) continue;
    const die = rollDie(tx, ship.seat, `${ship.name}'s study of ${research.name}`, rule);
    const points = ship.boxes.lab * Math.max(0, BASE_INFORMATION - die - closest);
    tx.announce(
      { type: 'researched', rule, ship: ship.id, range: closest, points, total: gathered + points },
      (battle) => {
        required(battle.research, 'research').gathered[ship.side] = gathered + points;
      },
    );
  }
}

export function researchAward({ research }: Battle, side: SideId): number {
  return research && (research.gathered[side] ?? 0) >= research.needed ? research.award : 0;
}
