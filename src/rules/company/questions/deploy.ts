import * as z from 'zod';
import { decisionFor, refuseUnknown, unitOf } from '../battle';
import { deploymentOf, finishDeployment, place, refusePlacing, reservesOf } from '../deployment/muster';
import { squareSchema } from '../orders';
import type { CompanyQuestion } from '../types';

const answer = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), unit: z.string(), to: squareSchema }),
  z.strictObject({ type: z.literal('done') }),
]);

/** company/deployment */
export const deployQuestion: CompanyQuestion<z.output<typeof answer>> = {
  answer,
  owed: (battle) => (battle.deployment ? [decisionFor(battle, 'deploy', battle.deployment.side)] : []),
  suggest: () => ({ type: 'done' }),

  refuse({ open }, _, given) {
    if (given.type === 'done') return undefined;
    return refuseUnknown(open, [given.unit]) ?? refusePlacing(open, unitOf(open, given.unit), given.to);
  },

  sample({ open }, _, random) {
    const { side, units, zone } = deploymentOf(open);
    const movable = [...units.map((id) => unitOf(open, id)), ...reservesOf(open, side)];
    if (movable.length === 0 || random.chance(0.3)) return { type: 'done' };
    const [unit, to] = [random.pick(movable), random.pick(zone)];
    return refusePlacing(open, unit, to) ? { type: 'done' } : { type: 'place', unit: unit.id, to };
  },

  apply(tx, _, given) {
    if (given.type === 'done') finishDeployment(tx);
    else place(tx, unitOf(tx.open, given.unit), given.to);
  },
};
