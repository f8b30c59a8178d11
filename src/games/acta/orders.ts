import type { StandingOrders } from '../../engine/standing-orders';
import { usualDefence } from '../../rules/acta/fire/defence-plan';
import { repairQuestion } from '../../rules/acta/questions/repair';
import { shuttleQuestion } from '../../rules/acta/questions/shuttle';
import type { Acta } from '../../rules/acta/types';

export const PREFERENCES = {
  useAdds: 'Always use ADDs',
  defend: 'Run all my defensive fire for me',
  enemyFirst: 'Always make the enemy move first',
  flyShuttles: 'Fly my shuttles for me',
  repair: 'Always repair the worst damage',
};
export type Preference = keyof typeof PREFERENCES;

export type ActaOrders = Record<Preference, boolean> & { brokeIn: boolean };

export const standingOrders: StandingOrders<Acta, ActaOrders> = {
  initial: { useAdds: false, defend: false, enemyFirst: false, flyShuttles: false, repair: false, brokeIn: false },
  after: (orders, _view, _decision, byHand) => (byHand ? { ...orders, brokeIn: false } : orders),
  breakIn: (orders) => ({ ...orders, brokeIn: true }),
  halt: (orders) => ({ ...orders, brokeIn: false }),

  answer(orders, view, decision) {
    if (orders.brokeIn) return undefined;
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
  },
};
