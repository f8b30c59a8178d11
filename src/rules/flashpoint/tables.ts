import * as z from 'zod';

const cost = z.int().min(1).max(30);
const amount = z.int().min(0).max(999);
const drive = z.strictObject({ move: cost, jump: cost, land: cost });

/** flashpoint/action-costs */
export const tablesSchema = z.strictObject({
  light: drive,
  heavy: drive,
  craft: drive,
  costs: z.strictObject({
    turn: cost,
    scan: cost,
    fire: cost,
    attackRun: cost,
    patrol: cost,
    raiseBank: cost,
    hangar: cost,
    tractor: cost,
    troops: cost,
    gravity: cost,
  }),
  effects: z.strictObject({
    mendedPerAp: amount.min(1),
    tractorRange: amount,
    gravityRange: amount,
    networkUcr: amount,
  }),
});

export type Tables = z.output<typeof tablesSchema>;
