import { decisionFor } from '../battle';
import { carryOut, type Order, orderSchema, refuseOrder } from '../orders';
import { sampleOrder } from '../random-orders';
import type { CompanyQuestion } from '../types';

/** company/action-costs */
export const orderQuestion: CompanyQuestion<Order> = {
  answer: orderSchema,
  owed: (battle) => (battle.ap > 0 && !battle.group && !battle.attack ? [decisionFor(battle, 'order')] : []),
  refuse: ({ open }, _, order) => refuseOrder(open, order),
  suggest: () => ({ type: 'end' }),
  sample: ({ open }, _, random) => sampleOrder(open, random),
  isPass: ({ type }) => type === 'end',
  apply: (tx, _, order) => carryOut(tx, order),
};
