import type { SideId } from '#engine/contract';
import { bestBy } from '#support/choosing';
import { type Goal, goalsOf, isAboutEnemies, type MissionState, type MissionUnit } from './state';

// What the goals ask of a unit, for computer players and suggestions. No ruling uses it.

const names = ({ units }: Goal, { id }: MissionUnit) => units?.includes(id) ?? true;
const openGoals = (open: MissionState) => goalsOf(open).filter(({ outcome }) => outcome === 'open');

/** Where a unit should be going: to its own side's place or edge, or else to contest a place that the enemy would hold. */
export function errandOf(open: MissionState, unit: MissionUnit): Goal | undefined {
  const own = openGoals(open).filter(
    (goal) => goal.side === unit.side && (goal.place || goal.edge) && names(goal, unit) && !goal.done.includes(unit.id),
  );
  const contested = openGoals(open).filter(({ side, kind }) => side !== unit.side && kind === 'hold');
  return bestBy(own.length > 0 ? own : contested, ({ turn }) => -turn);
}

/** Whether a goal names the unit as one to be kept from harm, or the enemy's names it as prey. */
export function isPrecious(open: MissionState, unit: MissionUnit): boolean {
  return openGoals(open).some(
    (goal) =>
      goal.units?.includes(unit.id) && !goal.done.includes(unit.id) && (isAboutEnemies(goal) || goal.kind !== 'hold'),
  );
}

/** Whether a side is to capture the unit, and so should not destroy it. */
export function isPrizeFor(open: MissionState, side: SideId, unit: MissionUnit): boolean {
  return openGoals(open).some((goal) => goal.side === side && goal.kind === 'capture' && names(goal, unit));
}
