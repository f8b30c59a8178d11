import * as z from 'zod';
import { IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { TURN_CATEGORIES } from '#rules/fc-madness/tables';
import { unique } from '#support/lists';

export const MOST_PIECES = 6;
export const FURTHEST_START = 20;

const whole = (lowest: number, highest: number) => z.coerce.number().int().min(lowest).max(highest);
const speed = whole(0, IMPULSES_PER_TURN);

export const USUAL_CATEGORY = 'C';

const ship = z
  .tuple([speed, z.enum(TURN_CATEGORIES).optional()])
  .transform(([speed, category = USUAL_CATEGORY]) => ({ speed, category }));

/** `target` counts the ships from 1. */
const seeker = z
  .tuple([speed, whole(1, MOST_PIECES), whole(1, FURTHEST_START), z.enum(['astern', 'ahead'])])
  .transform(([speed, target, range, from]) => ({ speed, target, range, from }));

const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .string()
    .transform((text): unknown[] =>
      text
        .split('_')
        .filter(Boolean)
        .map((each) => each.split('.')),
    )
    .pipe(z.array(item).max(MOST_PIECES));

const setUpSchema = z
  .object({
    ships: listOf(ship).prefault('8.D_16.B'),
    seekers: listOf(seeker).prefault(''),
    /** Shows turn-mode counters, and has each ship turn as soon as it may. */
    turning: z.stringbool().default(false),
    /** The impulse of the first turn on which a weapon fires, to show its delay; 0 for none. */
    fired: whole(0, IMPULSES_PER_TURN).default(0),
  })
  .refine(
    ({ ships, seekers }) => seekers.every(({ target }) => target <= ships.length),
    'a seeker chases a ship that is not there',
  );

export type SetUp = z.output<typeof setUpSchema>;

const FIRST_SEEKER = '20.2.3.astern';

const FORMS: Record<string, string> = {
  ships: `Give up to ${MOST_PIECES} ships, each a speed from 0 to 32 and perhaps a turn category, as in ships=8.D_16.`,
  seekers: `Give each seeker a speed, the number of a ship that is there, a range from 1 to ${FURTHEST_START} and astern or ahead, as in seekers=20.1.3.astern.`,
  turning: 'Give turning=true or turning=false.',
  fired: 'Give an impulse from 1 to 32, as in fired=30.',
};

/** From an address such as `ships=8.D_16.B&seekers=20.2.3.astern`. Throws if it cannot be read. */
export function parseSetUp(query: URLSearchParams): SetUp {
  const given = Object.fromEntries(query);
  const parsed = setUpSchema.safeParse(query.has('ships') ? given : { seekers: FIRST_SEEKER, ...given });
  if (parsed.success) return parsed.data;
  const wrong = unique(parsed.error.issues.map(({ path }) => String(path[0] ?? 'seekers')));
  throw new Error(`The chart's set-up in this address cannot be read. ${wrong.map((key) => FORMS[key]).join(' ')}`);
}

export function makeSetUpQuery({ ships, seekers, turning, fired }: SetUp): Record<string, string> {
  return {
    ships: ships.map(({ speed, category }) => `${speed}.${category}`).join('_'),
    seekers: seekers.map(({ speed, target, range, from }) => [speed, target, range, from].join('.')).join('_'),
    turning: String(turning),
    fired: String(fired),
  };
}
