import { unique } from '#support/lists';
import { repairOvernight } from '../combat/repairs';
import { tell } from '../events';
import type { War } from '../state';
import type { FlashpointTransaction } from '../types';
import { freeVessels, inPlay, systemOf } from '../war';
import { refresh } from './turns';

export function isCampaignOver({ day, dayLimit, systems }: War): boolean {
  return (dayLimit !== null && day >= dayLimit) || unique(systems.map(({ holder }) => holder)).length === 1;
}

/** flashpoint/campaign, and the end of every flashpoint/hyperspace-cooldown. */
export function beginDay(tx: FlashpointTransaction): void {
  const day = tx.open.day + 1;
  tell(tx, { type: 'dayBegan', rule: 'flashpoint/campaign', day }, (war) => {
    war.day = day;
    refresh(war);
    for (const unit of inPlay(war)) unit.hasWarheads = true;
  });
  repairOvernight(tx);
}

/** flashpoint/prizes: a ship that is loose in an enemy's system must fight for its life. */
export function noteIntruders(tx: FlashpointTransaction): void {
  tx.note((war) => {
    for (const { side, system } of freeVessels(war, inPlay(war))) {
      const { holder, intruders } = systemOf(war, system);
      if (side !== holder && !intruders.includes(side)) intruders.push(side);
    }
  });
}
