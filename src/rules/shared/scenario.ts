import * as z from 'zod';
import { MOST_TURNS, rosterOf, type SideSpec, sidesSchema } from '#engine/scenario';
import { idSchema, nameSchema } from '#engine/schemas';
import { hasRepeats, mergeById, sum, withId } from '#support/lists';
import { type Complain, under } from './complaints';
import { arrivalFields } from './missions/scenario';

/** What a scenario says of a unit in any game. Without `seat`, its side's first seat commands it. */
export const unitFields = {
  id: idSchema,
  design: idSchema,
  name: nameSchema.optional(),
  seat: idSchema.optional(),
  ...arrivalFields,
};

/** What a side has won and lost, in a game that is under way. `more` says where one that is out lies, and the like. */
export function recordFields<const Fate extends string, More extends z.ZodRawShape>(
  fates: readonly Fate[],
  more: More,
) {
  const { id, design, name, seat } = unitFields;
  return {
    /** Its running score as play begins. By default, whatever the board gives it. */
    score: z.number().min(-1e7).max(1e7).optional(),
    /** Its units that have left the battle. */
    out: z.array(z.strictObject({ id, design, name, seat, fate: z.enum(fates), ...more })).default([]),
  };
}

export const turnSchema = z.int().min(1).max(MOST_TURNS);

/** Complains of a field that names something other than one of these. `what` is such as "ship". */
export const checkNamed =
  (known: readonly { id: string }[], what: string, complain: Complain) =>
  (id: string | undefined, ...path: (string | number)[]): void => {
    if (id !== undefined && !withId(known, id)) complain(path, `there is no ${what} "${id}"`);
  };

/** Players pick their forces at set-up, starting from those listed. */
export const limitFields = { points: z.int().min(1).max(50_000) };
export const limitSchema = z.strictObject(limitFields).optional();

type Unit = z.output<z.ZodObject<typeof unitFields>> & { capturedFrom?: string };

export function twoSidesSchema<Spec extends SideSpec, Written>(side: z.ZodType<Spec, Written>) {
  return sidesSchema(side).refine(({ length }) => length <= 2, 'this game has two sides');
}

/** A scenario's own designs take the place of shipped ones with the same id. */
export function designFinder<Design extends { id: string }>(shipped: readonly Design[]) {
  return ({ designs }: { designs: readonly Design[] }, id: string) => withId(designs, id) ?? withId(shipped, id);
}

interface Checks<Scenario, Side, Field extends keyof Side, Design> {
  /** The field of a side that lists its units. */
  units: Field;
  shipped: readonly Design[];
  /** What a unit costs under a limit. Missing where the game holds its forces to the limit itself. */
  pointsOf?(design: Design): number;
  /** It is given only units whose design exists. */
  unit(
    scenario: Scenario,
    side: Side,
    unit: Side[Field][number & keyof Side[Field]],
    design: Design,
    complain: Complain,
  ): void;
  whole(scenario: Scenario, complain: Complain): void;
  /** Whether it could be played, which is asked only once all else is sound. */
  play?(scenario: Scenario, complain: Complain): void;
}

/** Adds to a scenario's schema the checks of its units' ids, seats and designs, and then the game's own. */
export function withChecks<
  Field extends 'ships' | 'units',
  Design extends { id: string },
  Scenario extends {
    designs: Design[];
    limit?: { points: number };
    sides: (SideSpec & Record<Field | 'out', Unit[]>)[];
  },
  Written,
>(schema: z.ZodType<Scenario, Written>, checks: Checks<Scenario, Scenario['sides'][number], Field, Design>) {
  return schema.superRefine((scenario, context) => {
    // What follows would only repeat, less clearly, a problem with the scenario's form.
    if (context.issues.length > 0) return;
    const complain: Complain = (path, message) => context.addIssue({ code: 'custom', path, message });
    const designs = mergeById(scenario.designs, checks.shipped);
    const ids = new Set<string>();
    if (hasRepeats(scenario.designs.map(({ id }) => id))) complain(['designs'], 'two designs share an id');

    for (const [sideIndex, side] of scenario.sides.entries()) {
      if (side[checks.units].length + side.out.length === 0)
        complain(['sides', sideIndex, checks.units], 'a side needs at least one');
      for (const list of [checks.units, 'out'] as const) {
        for (const [index, unit] of (side[list] as Unit[]).entries()) {
          const aboutUnit = under(complain, 'sides', sideIndex, list, index);
          if (ids.has(unit.id)) aboutUnit(['id'], `another ${checks.units.slice(0, -1)} is already "${unit.id}"`);
          ids.add(unit.id);
          if (unit.seat && !withId(rosterOf([side]).seats, unit.seat))
            aboutUnit(['seat'], `its side has no seat "${unit.seat}"`);
          checkNamed(scenario.sides, 'side', aboutUnit)(unit.capturedFrom, 'capturedFrom');
          const design = withId(designs, unit.design);
          if (!design)
            aboutUnit(
              ['design'],
              `there is no design "${unit.design}"; there are ${designs.map(({ id }) => id).join(', ')}`,
            );
          else if (list !== 'out') checks.unit(scenario, side, unit as never, design, aboutUnit);
        }
      }
      const picked = (side[checks.units] as Unit[]).flatMap(({ design }) => withId(designs, design) ?? []);
      const over = scenario.limit
        ? sum(picked.map((design) => checks.pointsOf?.(design) ?? 0)) - scenario.limit.points
        : 0;
      if (over > 0)
        complain(
          ['sides', sideIndex, checks.units],
          `they are ${over} over the limit of ${scenario.limit?.points} points`,
        );
    }
    checks.whole(scenario, complain);
    if (context.issues.length === 0) checks.play?.(scenario, complain);
  });
}
