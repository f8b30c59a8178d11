import { type Order, orderSchema } from '../order-schema';
import { carryOut, refuseOrder } from '../orders';
import { sampleOrder } from '../random-orders';
import type { FlashpointQuestion } from '../types';

/** Asked again and again until the player ends the turn. */
export const orderQuestion: FlashpointQuestion<Order> = {
  answer: orderSchema,
  owed: ({ turn, battle }) => (turn ? [{ kind: battle ? 'order' : 'fleet-order', seat: turn.seat }] : []),
  refuse: ({ open }, _, order) => refuseOrder(open, order),
  suggest: () => ({ type: 'end' }),
  sample: ({ open }, _, random) => sampleOrder(open, random),
  isPass: ({ type }) => type === 'end',
  apply: (tx, _, order) => carryOut(tx, order),
};
