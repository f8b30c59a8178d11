import { unique } from '../../engine/lists';
import { tell } from './events';
import { repairOvernight } from './repairs';
import type { War } from './state';
import { refresh } from './turns';
import type { FlashpointReferee } from './types';
import { freeVessels, inPlay, systemOf } from './war';

export function isCampaignOver({ day, dayLimit, systems }: War): boolean {
  return (dayLimit !== null && day >= dayLimit) || unique(systems.map(({ holder }) => holder)).length === 1;
}

/** flashpoint/campaign, and the end of every flashpoint/hyperspace-cooldown. */
export function beginDay(referee: FlashpointReferee): void {
  const day = referee.open.day + 1;
  tell(referee, { type: 'dayBegan', rule: 'flashpoint/campaign', day }, (war) => {
    war.day = day;
    refresh(war);
    for (const unit of inPlay(war)) unit.hasWarheads = true;
  });
  repairOvernight(referee);
}

/** flashpoint/prizes: a ship that is loose in an enemy's system must fight for its life. */
export function noteIntruders(referee: FlashpointReferee): void {
  referee.note((war) => {
    for (const { side, system } of freeVessels(war, inPlay(war))) {
      const { holder, intruders } = systemOf(war, system);
      if (side !== holder && !intruders.includes(side)) intruders.push(side);
    }
  });
}
