import { usualDefence } from '../../rules/acta/fire/defence-plan';
import { repairQuestion } from '../../rules/acta/questions/repair';
import { shuttleQuestion } from '../../rules/acta/questions/shuttle';
import type { Acta } from '../../rules/acta/types';
import { type Interruptible, interruptible } from '../shared/break-in';

export const PREFERENCES = {
  useAdds: 'Always use ADDs',
  defend: 'Run all my defensive fire for me',
  enemyFirst: 'Always make the enemy move first',
  flyShuttles: 'Fly my shuttles for me',
  repair: 'Always repair the worst damage',
};
type Preferences = Record<keyof typeof PREFERENCES, boolean>;

export type ActaOrders = Interruptible<Preferences>;

const USUAL: Preferences = { useAdds: false, defend: false, enemyFirst: false, flyShuttles: false, repair: false };

export const standingOrders = interruptible<Acta, Preferences>(USUAL, (orders, view, decision) => {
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
});
