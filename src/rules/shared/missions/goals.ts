import type { GameTypes, SideId, Transaction } from '#engine/contract';
import { required } from '#support/lookup';
import { sidesAwaiting } from './arrivals';
import type { MissionEvent, MissionRules } from './contract';
import { hasExited, isBeaten, type Standing, standingsOf, unitsOfGoal, verdictByGoal } from './standing';
import { type Goal, goalsOf, isAboutEnemies, type MissionState, type MissionUnit } from './state';

export type Moment = 'mid-turn' | 'turn-end' | 'game-end';

function isThere<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  { place, within }: Goal,
  { unit, status }: Standing<Unit>,
): boolean {
  return place !== null && status === 'in-play' && rules.distanceTo(open, unit, place) <= within;
}

/** The units that have just got to a goal's place, or to its edge. */
function newlyDone<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  goal: Goal,
): Unit[] {
  const hasLeft = ({ unit, status }: Standing<Unit>) =>
    goal.edge !== null &&
    status === (rules.leave ? 'in-play' : 'gone') &&
    (rules.distanceToEdge?.(open, unit, goal.edge) ?? 1) <= 0;
  return unitsOfGoal(goal, standingsOf(rules, open))
    .filter((each) => !isBeaten(each) && !goal.done.includes(each.unit.id))
    .filter((each) => (goal.kind === 'reach' ? isThere(rules, open, goal, each) : hasLeft(each)))
    .map(({ unit }) => unit);
}

export interface Tally {
  /** The units that count toward it now. */
  have: number;
  /** Those, and all that yet might. */
  could: number;
  needed: number;
}

export function tallyOf<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  goal: Goal,
): Tally {
  const standings = standingsOf(rules, open);
  const units = unitsOfGoal(goal, standings);
  const isAble = (each: Standing) => !isBeaten(each) && each.status !== 'gone';
  const isContested = () => standings.some((each) => each.unit.side !== goal.side && isThere(rules, open, goal, each));
  const isDone = ({ unit }: Standing) => goal.done.includes(unit.id);
  const counts: Record<Goal['kind'], (each: Standing<Unit>) => boolean> = {
    survive: (each) => isAble(each) || hasExited(open, each.unit.id),
    destroy: isBeaten,
    capture: ({ unit, status }) => unit.side === goal.side && status !== 'lost',
    exit: isDone,
    reach: isDone,
    hold: (each) => !isBeaten(each) && isThere(rules, open, goal, each) && !isContested(),
  };
  const have = units.filter(counts[goal.kind]);
  const could = units.filter((each) => have.includes(each) || isAble(each));
  return { have: have.length, could: could.length, needed: goal.count ?? goal.units?.length ?? units.length };
}

/** mission/goals: with no enemy left to prevent it, a goal need not be played out. */
export function isUnopposed<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  goal: Goal,
): boolean {
  const sidesLeft = [
    ...standingsOf(rules, open).flatMap(({ unit, status }) => (status === 'in-play' ? unit.side : [])),
    ...sidesAwaiting(rules, open),
  ];
  return !isAboutEnemies(goal) && sidesLeft.every((side) => side === goal.side);
}

/** mission/goals. Undefined while it stays open. */
function isMet<Open extends MissionState<Unit>, Unit extends MissionUnit>(
  rules: MissionRules<Open, Unit>,
  open: Open,
  goal: Goal,
  moment: Moment,
): boolean | undefined {
  const { have, could, needed } = tallyOf(rules, open, goal);
  const isTimed = goal.kind === 'survive' || goal.kind === 'hold';
  if (could < needed) return false;
  if (have >= needed && !isTimed) return true;
  if (moment === 'turn-end' && rules.turnOf(open) >= goal.turn) return have >= needed;
  return moment === 'game-end' && isUnopposed(rules, open, goal) ? true : undefined;
}

/** mission/goals. All are judged on one position, so that two sides can meet theirs together. A winning one ends the game. */
export function judgeGoals<T extends GameTypes & { open: MissionState<Unit> }, Unit extends MissionUnit>(
  rules: MissionRules<T['open'], Unit>,
  tx: Transaction<T>,
  moment: Moment,
  endGame: (tx: Transaction<T>, winner: SideId | null, reason: string) => void,
): void {
  if (!tx.open.mission || tx.open.result) return;
  const openGoals = () => [...goalsOf(tx.open).entries()].filter(([, { outcome }]) => outcome === 'open');
  const goalIn = (open: T['open'], index: number) => required(goalsOf(open)[index], 'goal');

  const advances = openGoals().map(([index, goal]) => ({
    index,
    goal,
    units: newlyDone(rules, tx.open, goal).map(({ id }) => id),
  }));
  for (const { index, goal, units } of advances.filter((advance) => advance.units.length > 0)) {
    const rule = goal.kind === 'exit' ? 'mission/exit' : 'mission/goals';
    const event: MissionEvent = { type: 'goalAdvanced', rule, side: goal.side, goal: index, units };
    tx.announce(event, (open) => {
      goalIn(open, index).done.push(...units);
      if (goal.kind === 'exit') for (const id of units) rules.leave?.(open, required(rules.unitsIn(open)[id], 'unit'));
    });
  }

  for (const [index, goal] of openGoals()) {
    const verdict = isMet(rules, tx.open, goal, moment);
    if (verdict === undefined) continue;
    const event: MissionEvent = {
      type: 'goalSettled',
      rule: 'mission/goals',
      side: goal.side,
      goal: index,
      isMet: verdict,
    };
    tx.announce(event, (open) => {
      goalIn(open, index).outcome = verdict ? 'met' : 'failed';
    });
  }
  const ending = verdictByGoal(tx.open);
  if (ending) endGame(tx, ending.winner, ending.reason);
}
