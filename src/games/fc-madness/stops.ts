import { shipOf } from '#rules/fc-madness/battle';
import { couldBeHelped } from '#rules/fc-madness/cards/command';
import { momentOf } from '#rules/fc-madness/cards/deck';
import type { Battle } from '#rules/fc-madness/state';
import type { FcDecision } from '#rules/fc-madness/types';
import type { Stop } from './orders-state';

const STOPS_OFFERED: Partial<Record<FcDecision['kind'], Stop[]>> = {
  plot: ['accelerate', 'pivot', 'call'],
  move: ['accelerate', 'pivot', 'call'],
  call: ['accelerate', 'pivot'],
  fire: ['accelerate', 'pivot'],
  launch: ['accelerate', 'pivot'],
  brace: ['cards'],
  repair: ['cards'],
};

/** The extra stops that a player may ask for while making this decision. */
export function stopsToOffer(battle: Battle, decision: FcDecision): Stop[] {
  const isOfUse: Record<Stop, boolean> = {
    accelerate: battle.houseRules.cards,
    pivot: true,
    call: true,
    cards: 'ship' in decision && couldBeHelped(battle, shipOf(battle, decision.ship)),
  };
  // The chance to block a transporter is also the last before its raid does damage.
  const stops: Stop[] | undefined = momentOf(decision) === 'transporter' ? ['cards'] : STOPS_OFFERED[decision.kind];
  return stops?.filter((stop) => isOfUse[stop]) ?? [];
}
