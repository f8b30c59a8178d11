import * as z from 'zod';
import type { EventsOf } from '#engine/contract';
import type { MissionEvent } from '#rules/shared/missions/contract';
import type { FlashpointRuleId } from './catalogue';
import { conditionSchema, hitSchema, TRACKS } from './combat/damage';
import { editSchema } from './edit-schema';
import { HEADINGS } from './map';

/** Events that need to name only the units concerned. */
export const UNIT_EVENTS = [
  'arrived',
  'called',
  'launched',
  'recovered',
  'patrolled',
  'stoodDown',
  'bankRaised',
  'interdicted',
  'landed',
  'tookOff',
  'unloaded',
  'released',
  'brokeFree',
  'wentCritical',
  'disabled',
  'restored',
  'destroyed',
  'abandoned',
] as const;
/** Events in which units do something to another. */
export const TARGET_EVENTS = ['engaged', 'locked', 'lockKept', 'boarded', 'loaded'] as const;

export type UnitEventType = (typeof UNIT_EVENTS)[number];
export type TargetEventType = (typeof TARGET_EVENTS)[number];

export function sameForEach<Type extends string, Value>(types: readonly Type[], value: Value) {
  return Object.fromEntries(types.map((type) => [type, value])) as Record<Type, Value>;
}

const id = z.string();
const [unit, target, system, side, seat, place] = [id, id, id, id, id, id];
const [units, left, ap, points] = [z.array(unit), conditionSchema, z.int(), z.int()];
const verdict = { winner: side.nullable(), reason: z.string() };

const DETAILS = {
  ...sameForEach(UNIT_EVENTS, z.object({ units })),
  ...sameForEach(TARGET_EVENTS, z.object({ units, target })),
  dayBegan: z.object({ day: z.int() }),
  battleBegan: z.object({ system, attacker: side }),
  deployed: z.object({ seat }),
  scanned: z.object({ unit, found: z.array(z.object({ unit, place })), reveals: z.literal(true) }),
  contested: z.object({ system }),
  roundBegan: z.object({ round: z.int() }),
  turnBegan: z.object({ seat, isRelief: z.boolean() }),
  moved: z.object({ unit, from: place, path: z.array(place), heading: z.enum(HEADINGS), ap }),
  jumped: z.object({ units, to: system.nullable() }),
  attacked: z.object({ target, hits: z.array(hitSchema), left }),
  mended: z.object({ unit, track: z.enum(TRACKS), points, ap }),
  repaired: z.object({ unit, points, left }),
  deflagged: z.object({ unit, side }),
  battleEnded: z.object({ system, ...verdict }),
  conceded: z.object({ side }),
  gameEnded: z.object(verdict),
  edited: z.object({ edit: editSchema }),
};

type Details = { [Type in keyof typeof DETAILS]: z.output<(typeof DETAILS)[Type]> };

/** What a forum post can hold. */
export type PostedEvent = EventsOf<Details, FlashpointRuleId>;
export type FlashpointEvent = PostedEvent | MissionEvent;

export type EventOf<Type extends FlashpointEvent['type']> = Extract<FlashpointEvent, { type: Type }>;

const variants = Object.entries<z.ZodObject>(DETAILS).map(
  ([type, details]): z.ZodObject => details.extend({ type: z.literal(type), rule: z.string() }),
);
const anyVariant: z.ZodType = z.discriminatedUnion('type', variants as [z.ZodObject, ...z.ZodObject[]]);

/** A position holds the events of its latest turns, for their forum posts. */
export const eventSchema = anyVariant as z.ZodType<PostedEvent>;
