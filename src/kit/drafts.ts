import type { View } from '#engine/contract';
import type { Point } from '#geometry/point';
import { admit, unitsEntering } from '#rules/shared/missions/arrivals';
import type { GoalSpec } from '#rules/shared/missions/scenario';
import { type GoalKind, isAboutEnemies, type MissionState } from '#rules/shared/missions/state';
import { sum, withId } from '#support/lists';
import { isSame } from '#support/same';
import type { GameModule } from './game-module';
import type { Design, Workshop, Written } from './workshop';

// Changes to a scenario as its file has it, for any page that edits one on a map.

export const listIn = (owner: Written | undefined, field: string): Written[] =>
  Array.isArray(owner?.[field]) ? owner[field] : [];

export const sidesIn = (draft: Written) => listIn(draft, 'sides');
export const goalsIn = (draft: Written, side: number) => listIn(sidesIn(draft)[side], 'goals');

export const unitsIn = (draft: Written, { unitsField }: Workshop, side: number) =>
  listIn(sidesIn(draft)[side], unitsField);

export function withSide(draft: Written, side: number, changes: Written): Written {
  return { ...draft, sides: sidesIn(draft).with(side, { ...sidesIn(draft)[side], ...changes }) };
}

export function withUnits(draft: Written, workshop: Workshop, side: number, units: readonly Written[]): Written {
  const changed = withSide(draft, side, { [workshop.unitsField]: units });
  return workshop.recount?.(changed) ?? changed;
}

/** With one unit changed, on whichever side it is. */
export function withUnitChanged(
  draft: Written,
  workshop: Workshop,
  id: unknown,
  change: (unit: Written) => Written,
): Written {
  const side = sidesIn(draft).findIndex((_, index) => unitsIn(draft, workshop, index).some((unit) => unit.id === id));
  return side < 0
    ? draft
    : withUnits(
        draft,
        workshop,
        side,
        unitsIn(draft, workshop, side).map((unit) => (unit.id === id ? change(unit) : unit)),
      );
}

export function withGoals(draft: Written, side: number, goals: readonly Written[]): Written {
  const { goals: _, ...rest } = sidesIn(draft)[side] ?? {};
  return { ...draft, sides: sidesIn(draft).with(side, goals.length > 0 ? { ...rest, goals } : rest) };
}

type Wanted = Pick<GoalSpec, 'kind'> & Written;

export const hasGoal = (draft: Written, side: number, wanted: Wanted) =>
  goalsIn(draft, side).some((goal) => isLike(goal, wanted));

const isLike = (goal: Written, wanted: Wanted) =>
  Object.entries(wanted).every(([field, value]) => isSame(goal[field], value));

/** Adds a goal that wins the game or, if the side has one like it, takes that away. */
export function withGoalToggled(draft: Written, side: number, wanted: Wanted): Written {
  const others = goalsIn(draft, side).filter((goal) => !isLike(goal, wanted));
  return withGoals(draft, side, hasGoal(draft, side, wanted) ? others : [...others, { ...wanted, wins: true }]);
}

/** Whose goal it is to do this to, or with, a unit of the given side. */
export const sideToAim = (kind: GoalKind, owner: number, chosen: number) =>
  isAboutEnemies({ kind }) ? (chosen === owner ? Number(owner === 0) : chosen) : owner;

/** A point of the map in the board's own terms, such as `{hex: '0424'}`. */
export function placeFieldAt(game: GameModule, workshop: Workshop, view: View, draft: Written, at: Point): Written {
  const { placeField } = game.missions.termsOf(view.open);
  return { [placeField]: workshop.placed({}, { at, heading: 0 }, draft)[placeField] };
}

const PARTIES = ['launcher', 'owner', 'target', 'mothership', 'holder', 'captive', 'ship'];
const HOLDS = ['convoy', 'lock', 'holding', 'towedBy', 'engaging', 'painted'];

/** Without what is in flight to or from the unit, and without any hold on it. */
function withoutTiesTo(draft: Written, id: unknown): Written {
  const isTied = (item: Written) => id !== undefined && PARTIES.some((field) => item?.[field] === id);
  const lists = Object.entries(draft).map(([key, part]) => [
    key,
    Array.isArray(part) ? part.filter((item) => !isTied(item)) : part,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(lists)), (key, value) =>
    value === id && HOLDS.includes(key) ? undefined : value,
  );
}

/** Without the unit, what is aboard it or would replace it, and whatever named them. */
export function withoutUnit(draft: Written, workshop: Workshop, id: unknown): Written {
  const keptOf = (goal: Written): Written[] => {
    if (!Array.isArray(goal.units)) return [goal];
    const units = goal.units.filter((each) => each !== id);
    const count = typeof goal.count === 'number' ? { count: Math.min(goal.count, units.length) } : {};
    return units.length > 0 ? [{ ...goal, units, ...count }] : [];
  };
  let changed = withoutTiesTo(draft, id);
  for (const side of sidesIn(draft).keys()) {
    const kept = unitsIn(changed, workshop, side).filter((unit) => unit.id !== id);
    changed = withGoals(withUnits(changed, workshop, side, kept), side, goalsIn(draft, side).flatMap(keptOf));
  }
  const all = sidesIn(changed).flatMap((_, side) => unitsIn(changed, workshop, side));
  const dependants = all.filter((unit) => leaderOf(unit) === id);
  return dependants.reduce((next, unit) => withoutUnit(next, workshop, unit.id), changed);
}

/** The unit that this one goes with: its carrier, its mothership or the one that it replaces. */
export const leaderOf = ({ aboard, mothership, replaces }: Written) => aboard ?? mothership ?? replaces;

/** What a design costs as it is written, which is nothing while it has a mistake. */
function pointsOfWritten(workshop: Workshop, design: Design | undefined): number {
  const sound = workshop.designSchema.safeParse(design).data;
  return sound ? workshop.pointsOf(sound) : 0;
}

export function pointsBySide(draft: Written, workshop: Workshop, designs: readonly Design[]): number[] {
  const costOf = ({ design }: Written) => pointsOfWritten(workshop, withId(designs, String(design)));
  return sidesIn(draft).map((side) => sum(listIn(side, workshop.unitsField).map(costOf)));
}

/** The opening position with every late unit standing where it would enter. */
export function withArrivalsShown({ missions }: GameModule, view: View): View {
  const open: MissionState = structuredClone(view.open);
  for (const arrival of open.mission?.arrivals ?? []) admit(missions, open, unitsEntering(missions, open, arrival));
  return { ...view, open };
}
