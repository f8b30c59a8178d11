import type { Result, SideId } from '#engine/contract';
import { sideName } from '#engine/roster';
import { sum, unique } from '#support/lists';
import type { MissionRules, Status } from './contract';
import { awaitedUnits, type Goal, goalsOf, isAboutEnemies, type MissionState, type MissionUnit } from './state';

export interface Standing<Unit extends MissionUnit = MissionUnit> {
  unit: Unit;
  status: Status;
  /** The side that it began on. */
  owner: SideId;
}

/** Every unit that a goal can count, arrivals included. */
export function standingsOf<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
): Standing<Unit>[] {
  const ownerOf = (unit: Unit) => open.mission?.owners[unit.id] ?? unit.side;
  const entered = Object.values(rules.unitsIn(open)).flatMap((unit) => {
    const status = rules.statusOf(open, unit);
    return status ? [{ unit, status, owner: ownerOf(unit) }] : [];
  });
  return [
    ...entered,
    ...awaitedUnits<Unit>(open).map((unit) => ({ unit, status: 'awaited' as const, owner: unit.side })),
  ];
}

export function unitsOfGoal<Unit extends MissionUnit>(
  goal: Goal,
  standings: readonly Standing<Unit>[],
): Standing<Unit>[] {
  return standings.filter(
    ({ unit, owner }) => goal.units?.includes(unit.id) ?? (owner === goal.side) !== isAboutEnemies(goal),
  );
}

export const isBeaten = ({ unit, status, owner }: Standing) => status === 'lost' || unit.side !== owner;

/** mission/exit */
export function hasExited(open: MissionState, unit: string): boolean {
  return goalsOf(open).some(({ kind, done }) => kind === 'exit' && done.includes(unit));
}

/** Whether any unit has left as its goal asked. Its side is then not beaten by having nothing on the board. */
export const hasAnyExited = (open: MissionState) =>
  goalsOf(open).some(({ kind, done }) => kind === 'exit' && done.length > 0);

export function goalPoints(open: MissionState, side: SideId): number {
  return sum(goalsOf(open).map((goal) => (goal.side === side && goal.outcome === 'met' ? goal.points : 0)));
}

/** mission/goals: how the game ends, once a winning goal has been met. */
export function verdictByGoal(open: MissionState): Pick<Result, 'winner' | 'reason'> | undefined {
  const [winner, rival] = unique(
    goalsOf(open).flatMap(({ side, wins, outcome }) => (wins && outcome === 'met' ? side : [])),
  );
  if (winner === undefined) return undefined;
  if (rival === undefined) return { winner, reason: 'its goal is met' };
  return { winner: null, reason: `${sideName(open, winner)} and ${sideName(open, rival)} met their goals together` };
}
