import type { Advice } from '#engine/captain';
import type { UnitOrder } from '#rules/flashpoint/order-schema';
import { largestLegalOrder } from '#rules/flashpoint/orders';
import type { War } from '#rules/flashpoint/state';
import { namesOf } from '../words';

/** The order for those of its units that can obey it. `why` has `%` for their names. */
export function advise(war: War, order: UnitOrder, why: string): Advice | undefined {
  const answer = largestLegalOrder(war, order);
  return answer && { answer, reason: why.replace('%', () => namesOf(war, answer.units)) };
}
