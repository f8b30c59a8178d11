import * as z from 'zod';
import { idSchema, nameSchema } from '#engine/schemas';

const pattern = z.record(z.string(), z.unknown());

/** Met when an event like `event` has happened in this step, and the open state is like `state`. */
const conditionFields = { event: pattern.optional(), state: pattern.optional() };

/** An answer to the first decision of that kind at which the open state is like `when`. */
const move = z.strictObject({
  kind: z.string(),
  when: pattern.default({}),
  answer: z.unknown(),
  /** The changes to standing orders that the panel would make along with this answer. */
  orders: pattern.default({}),
});

const prediction = z.strictObject({
  ask: z.string(),
  choices: z
    .array(z.strictObject({ text: z.coerce.string(), right: z.boolean().default(false), because: z.string() }))
    .refine((choices) => choices.some(({ right }) => right), 'one choice must be right'),
});

const task = z.strictObject({
  do: z.string(),
  /** The kinds of decision that the learner is asked. The rest get their defaults. */
  asks: z.array(z.string()).default([]),
  /** Changes to the learner's standing orders. */
  orders: pattern.default({}),
  /** What the other seats do instead of their defaults. */
  tutor: z.array(move).default([]),
  goal: z.strictObject(conditionFields),
  /** Each with answers that lead to it, which the tests play. */
  wrong: z
    .array(z.strictObject({ ...conditionFields, because: z.string(), example: z.array(move).default([]) }))
    .default([]),
  hint: z.string().optional(),
  done: z.string(),
  /** One way to the goal. Any other legal way counts too. */
  solution: z.array(move).default([]),
});

export const lessonSchema = z.strictObject({
  id: idSchema,
  ruleset: z.string(),
  /** Its place among its game's lessons. */
  order: z.int(),
  title: nameSchema,
  summary: z.string(),
  learner: idSchema,
  /** A scenario's fields, apart from id, title and ruleset. */
  scenario: pattern,
  steps: z.array(z.union([prediction, task])).min(1),
});

export type Lesson = z.output<typeof lessonSchema>;
export type Prediction = z.output<typeof prediction>;
export type Task = z.output<typeof task>;
export type Condition = Task['goal'];
export type ScriptedMove = z.output<typeof move>;

export function isTask(step: Prediction | Task): step is Task {
  return 'do' in step;
}
