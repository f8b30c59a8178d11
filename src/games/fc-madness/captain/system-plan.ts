import type { SystemOrder } from '#rules/fc-madness/activity/system-orders';
import type { CardPlay } from '#rules/fc-madness/cards/deck';

export interface SystemPlan {
  order: SystemOrder;
  /** Such as "cloak Nocturne while it rearms". */
  purpose: string;
  /** What it would rather do, if the card can be had. */
  bolder?: SystemPlan & { card: CardPlay };
}
