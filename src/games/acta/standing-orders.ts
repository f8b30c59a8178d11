import * as z from 'zod';
import type { StandingOrders } from '#engine/standing-orders';
import { type Interruptible, interruptible } from '#kit/break-in';
import { usualDefence } from '#rules/acta/fire/defence-plan';
import { repairQuestion } from '#rules/acta/questions/repair';
import { shuttleQuestion } from '#rules/acta/questions/shuttle';
import type { Acta, ActaDecision, ActaView } from '#rules/acta/types';

export const PREFERENCES = {
  useAdds: 'Always use ADDs',
  defend: 'Run all my defensive fire for me',
  enemyFirst: 'Always make the enemy move first',
  flyShuttles: 'Fly my shuttles for me',
  repair: 'Always repair the worst damage',
};

const preferencesSchema = z.object({
  useAdds: z.boolean(),
  defend: z.boolean(),
  enemyFirst: z.boolean(),
  flyShuttles: z.boolean(),
  repair: z.boolean(),
});
type Preferences = z.output<typeof preferencesSchema>;

export type ActaOrders = Interruptible<Preferences>;

const USUAL: Preferences = { useAdds: false, defend: false, enemyFirst: false, flyShuttles: false, repair: false };

function answer(orders: Preferences, view: ActaView, decision: ActaDecision): unknown {
  switch (decision.kind) {
    case 'defend': {
      const defence = usualDefence(view.open);
      const isAdd = defence.type === 'add' || defence.type === 'rack';
      return orders.defend || (orders.useAdds && isAdd) ? defence : undefined;
    }
    case 'first-move':
      return orders.enemyFirst ? { first: 'them' } : undefined;
    case 'shuttle':
      return orders.flyShuttles ? shuttleQuestion.suggest(view, decision) : undefined;
    case 'repair':
      return orders.repair ? repairQuestion.suggest(view, decision) : undefined;
    default:
      return undefined;
  }
}

export const standingOrders: StandingOrders<Acta, ActaOrders> = {
  ...interruptible<Acta, Preferences>(USUAL, answer),
  schema: preferencesSchema.extend({ brokeIn: z.boolean() }),
};
