import type { SeatId } from '#engine/contract';
import { noteOn } from '#kit/poll-notes';
import { isShuttle, shipOf } from '#rules/fc-madness/battle';
import { shieldStrength } from '#rules/fc-madness/damage/shields';
import { nextVolley } from '#rules/fc-madness/damage/volleys';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import { now } from '#rules/fc-madness/impulse-chart';
import type { Battle, Volley } from '#rules/fc-madness/state';
import type { FcDecision } from '#rules/fc-madness/types';
import { groupBy, unique } from '#support/lists';
import { listed } from '#support/words';
import type { FcOrders } from './orders-state';

export const volleysOn = (battle: Battle, seat: SeatId): Volley[] =>
  battle.volleys.filter(({ target }) => shipOf(battle, target).seat === seat);

/** The orders that take the rest of the seat's waiting volleys as advised. */
export function bracingForAll(orders: FcOrders, battle: Battle, seat: SeatId): FcOrders {
  return { ...orders, bracesAt: now(battle), bracesFor: unique(volleysOn(battle, seat).map(({ cause }) => cause)) };
}

/** One impulse can bring terrain, seekers and fire, and each is a stop of its own. */
export function isBracedFor({ bracesAt, bracesFor = [] }: FcOrders, battle: Battle): boolean {
  return bracesAt === now(battle) && bracesFor.includes(nextVolley(battle).cause);
}

function blowText(battle: Battle, { target, damage, shields, cause }: Volley): string {
  if (isShuttle(shipOf(battle, target))) return `${damage} damage`;
  const facing = shields.map((shield) => `${shieldName(shield)} (${shieldStrength(shipOf(battle, target), shield)})`);
  return `${damage} on ${cause === 'envelope' ? 'all six shields' : `shield ${listed(facing, 'or')}`}`;
}

/** Such as "Condor: 12 on shield #1 (30)". */
export function blowsText(battle: Battle, decision: FcDecision, volleys: readonly Volley[]): string {
  return groupBy(volleys, ({ target }) => target)
    .map((own) =>
      noteOn(
        battle,
        decision,
        shipOf(battle, own[0]?.target ?? ''),
        listed(own.map((volley) => blowText(battle, volley))),
      ),
    )
    .join('; ');
}
