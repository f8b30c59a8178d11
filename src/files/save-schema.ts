import * as z from 'zod';
import { disclosureSchema } from '#engine/disclosures';
import { COMPUTER_KINDS } from '#engine/players';
import { rulingSchema } from '#engine/rulings';
import { SAVE_FORMAT } from './formats';

export const SAVE_VERSION = 2;

export const FROM_A_NEWER_RELEASE = 'it was saved by a newer Holotable';

const LONGEST_LIST = 1_000_000;

const index = z.int().min(0).max(LONGEST_LIST);
const faces = z.array(z.int().min(1).max(6));
const seat = z.string();
const realDice = { typedBy: z.array(seat), typesRoutine: z.boolean().optional() };
const rollRequest = { seat, count: index, purpose: z.string(), rule: z.string() };
const ordersBySeat = z.record(seat, z.unknown());

const input = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['start', 'stop', 'edit']) }),
  z.object({ type: z.literal('answer'), seat, by: z.enum(['player', 'orders', 'computer']) }),
  z.object({ type: z.literal('concede'), seat }),
  z.object({ type: z.literal('ruling'), ruling: rulingSchema }),
  z.object({ type: z.literal('undo'), to: index, free: z.boolean() }),
]);

const recordedEvent = z.object({
  event: z.object({ type: z.string(), rule: z.string() }).nullable(),
  rolls: z.array(z.object({ ...rollRequest, faces })),
  changes: z.array(
    z.object({
      op: z.enum(['add', 'remove', 'replace']),
      path: z.array(z.union([z.string().refine((key) => !(key in Object.prototype)), index])).min(1),
    }),
  ),
});

const entry = z.object({
  input,
  happenings: z.array(recordedEvent),
  step: z.string(),
  dice: z.object({ scriptUsed: index, generator: z.array(z.int()).length(4).optional() }),
  awaiting: z.object(rollRequest).optional(),
  orders: ordersBySeat.optional(),
});

const table = z.object({
  openHands: z.boolean(),
  players: z.record(seat, z.enum(['human', ...COMPUTER_KINDS])),
  orders: ordersBySeat,
  ordersSetAt: z.record(seat, z.record(z.string(), index)).optional(),
  gathered: z.array(z.object({ decision: z.object({ kind: z.string(), seat }) })).optional(),
  intents: z.record(z.string(), z.object({ stage: z.string(), plan: z.string(), why: z.string() })).optional(),
  halted: z.boolean(),
  realDice: z.object(realDice).optional(),
  isMirrored: z.boolean().optional(),
  coached: z.object({ explained: z.array(z.string()) }).optional(),
  clockMinutes: z.number().optional(),
  thinking: z.object({ turn: z.string(), spent: z.record(seat, z.number()) }).optional(),
});

/** What every game's save shares. Version 2 only added fields and made others optional, so this reads version 1 too. */
export const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT, 'it is not a Holotable save'),
  version: z.int().min(1).max(SAVE_VERSION, FROM_A_NEWER_RELEASE),
  gameVersion: z.int().min(1).optional(),
  setup: z.object({
    ruleset: z.string(),
    scenario: z.object({ id: z.string(), title: z.string(), written: z.record(z.string(), z.unknown()).optional() }),
    dice: z.object({ seed: z.int().optional(), script: faces, ...realDice }),
    start: z.object({ step: z.string(), game: z.object({ open: z.object({}), secrets: z.object({}) }) }),
  }),
  entries: z.array(entry).min(1),
  disclosures: z.array(disclosureSchema).optional(),
  table: table.optional(),
});
