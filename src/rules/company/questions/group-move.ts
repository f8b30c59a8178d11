import * as z from 'zod';
import { refuseAbsent, refuseShaken } from '../actions/activation';
import { decisionFor, refuseUnknown, unitOf } from '../battle';
import { endGroupMove, follow, readyToFollow } from '../movement/leaders';
import { refuseDestination } from '../movement/reach';
import { squareSchema } from '../orders';
import { sampleDestination } from '../random-orders';
import { type CompanyQuestion, refusal } from '../types';

const answer = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), unit: z.string(), to: squareSchema }),
  z.strictObject({ type: z.literal('done') }),
]);

/** company/leader-move */
export const groupMoveQuestion: CompanyQuestion<z.output<typeof answer>> = {
  answer,
  owed: (battle) => (readyToFollow(battle).length > 0 ? [decisionFor(battle, 'group-move')] : []),
  suggest: () => ({ type: 'done' }),
  isPass: ({ type }) => type === 'done',

  refuse({ open }, _, given) {
    if (given.type === 'done') return undefined;
    const unknown = refuseUnknown(open, [given.unit]);
    if (unknown) return unknown;
    const unit = unitOf(open, given.unit);
    if (!open.group?.waiting.includes(unit.id))
      return refusal('company/leader-move', `${unit.name} has no free move from this order.`);
    return refuseAbsent(unit) ?? refuseShaken(unit) ?? refuseDestination(open, unit, given.to);
  },

  sample({ open }, _, random) {
    const movers = readyToFollow(open).filter((unit) => open.objectives.every(({ square }) => square !== unit.square));
    if (movers.length === 0 || random.chance(0.05)) return { type: 'done' };
    const unit = random.pick(movers);
    const to = sampleDestination(open, unit, random);
    return to ? { type: 'move', unit: unit.id, to } : { type: 'done' };
  },

  apply(tx, _, given) {
    if (given.type === 'done') endGroupMove(tx);
    else follow(tx, unitOf(tx.open, given.unit), given.to);
  },
};
