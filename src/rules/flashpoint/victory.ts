import { highestBy } from '../../engine/choosing';
import type { SideId } from '../../engine/contract';
import { bySide, sideName } from '../../engine/roster';
import { strike } from './casualties';
import { tell } from './events';
import type { War } from './state';
import { endTurn } from './turns';
import type { FlashpointReferee } from './types';
import { isCampaign, strengthOf } from './war';

const systemsHeld = (war: War, side: SideId) => war.systems.filter(({ holder }) => holder === side).length;

const contenders = (war: War) => war.sides.map(({ id }) => id).filter((id) => !war.conceded.includes(id));

export function endGame(referee: FlashpointReferee, winner: SideId | null, reason: string): void {
  const { open } = referee;
  const scoreOf = isCampaign(open) ? systemsHeld : strengthOf;
  const scores = bySide(open, (id) => scoreOf(open, id));
  tell(referee, { type: 'gameEnded', rule: 'flashpoint/victory', winner, reason }, (war) => {
    war.result = { winner, reason, scores };
  });
  endTurn(referee);
}

/** flashpoint/victory: a campaign goes to the most systems, then the stronger forces. A battle cut short goes by strength. */
export function scoreAsItStands(referee: FlashpointReferee): void {
  const war = referee.open;
  const leaders = isCampaign(war) ? highestBy(contenders(war), (side) => systemsHeld(war, side)) : contenders(war);
  const [winner = null, equal] = highestBy(leaders, (side) => strengthOf(war, side));
  if (equal !== undefined) endGame(referee, null, 'the leading sides are level');
  else endGame(referee, winner, leaders.length === 1 ? 'it holds the most systems' : 'it has the stronger forces left');
}

export function concede(referee: FlashpointReferee, side: SideId): void {
  const [winner = null, other] = contenders(referee.open).filter((id) => id !== side);
  tell(referee, { type: 'conceded', rule: 'flashpoint/victory', side }, (war, secrets) => {
    war.conceded.push(side);
    if (other === undefined) return;
    // The others fight on without it.
    for (const unit of Object.values(war.units)) if (unit.side === side) strike(war, unit);
    secrets[side] = { stations: {}, garrison: [] };
  });
  if (other === undefined) endGame(referee, winner, `${sideName(referee.open, side)} conceded`);
  else if (referee.open.seats.some((seat) => seat.id === referee.open.turn?.seat && seat.side === side))
    endTurn(referee);
}
