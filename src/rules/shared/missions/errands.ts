import type { SideId } from '#engine/contract';
import { lowestBy } from '#support/choosing';
import { sum } from '#support/lists';
import type { MissionRules } from './contract';
import { type Goal, isAboutEnemies, type MissionState, type MissionUnit, openGoals } from './state';

// What the goals ask of a unit, for computer players and suggestions. No ruling uses it.

const names = ({ units }: Goal, { id }: MissionUnit) => units?.includes(id) ?? true;

export interface Errand<Unit> {
  goal: Goal;
  /** How far the unit would still have to go from where it is given to be. */
  toGo(unit: Unit): number;
  /** Such as "to reach 3924". */
  purpose: string;
}

/** How far these units together have yet to go on their errands, in the game's own measure. */
export function wayToGo<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  units: readonly Unit[],
): number {
  return sum(units.map((unit) => errandOf(rules, open, unit)?.toGo(unit) ?? 0));
}

/** Where a unit should be going: its own side's soonest place or edge, or else a place that the enemy would hold. */
export function errandOf<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  unit: Unit,
): Errand<Unit> | undefined {
  const own = openGoals(open).filter(
    (goal) => goal.side === unit.side && (goal.place || goal.edge) && names(goal, unit) && !goal.done.includes(unit.id),
  );
  const goals =
    own.length > 0 ? own : openGoals(open).filter(({ side, kind }) => side !== unit.side && kind === 'hold');
  const distanceOf = ({ place, edge, within }: Goal, mover: Unit) =>
    Math.max(
      0,
      place ? rules.distanceTo(open, mover, place) - within : (edge && rules.distanceToEdge?.(open, mover, edge)) || 0,
    );
  const soonest = lowestBy(goals, ({ turn }) => turn);
  const [goal = soonest[0]] = lowestBy(soonest, (each) => distanceOf(each, unit));
  if (!goal) return undefined;
  const place = typeof goal.place === 'string' ? goal.place : 'the goal';
  const purpose = goal.edge ? `to leave by the ${goal.edge} edge` : `to ${goal.kind} ${place}`;
  return { goal, toGo: (mover) => distanceOf(goal, mover), purpose };
}

/** Whether the unit's loss would meet an enemy's goal, or spoil one of its own side's. */
export function isPrey(open: MissionState, unit: MissionUnit): boolean {
  return openGoals(open).some((goal) => goal.units?.includes(unit.id) && !goal.done.includes(unit.id));
}

/** Whether its side gains more by its lasting than by its fighting. */
export function mustSurvive(open: MissionState, unit: MissionUnit): boolean {
  return openGoals(open).some(
    (goal) => goal.units?.includes(unit.id) && (goal.kind === 'survive' || (goal.wins && isAboutEnemies(goal))),
  );
}

/** Whether a side is to capture the unit, and so should not destroy it. */
export function isPrizeFor(open: MissionState, side: SideId, unit: MissionUnit): boolean {
  return openGoals(open).some((goal) => goal.side === side && goal.kind === 'capture' && names(goal, unit));
}
