import { create } from 'mutative';
import { DIE_FACES } from '#engine/dice';
import { type Action, type Deed, deedOf } from '#rules/mneme/actions/action';
import { pay } from '#rules/mneme/actions/budget';
import { ACTIONS } from '#rules/mneme/actions/index';
import { actionTask } from '#rules/mneme/actions/pending';
import { actingShip, afterAction, refuseAction, type Step, turnOf } from '#rules/mneme/actions/plan';
import { trimMove } from '#rules/mneme/actions/taking';
import type { Battle, Task } from '#rules/mneme/state';
import { effectOf, noteEffort } from '#rules/mneme/tasks';
import { groupBy, sum } from '#support/lists';

/** One way in which the turn's earlier rolls may have fallen. */
interface Prospect {
  chance: number;
  battle: Battle;
}

export interface ForeseenStep extends Step {
  /** Those in which the action can still be taken. */
  prospects: Prospect[];
}

interface Fall {
  chance: number;
  /** Every failure counts as −1. */
  effect: number;
  isRerolled: boolean;
}

const NATURALS = DIE_FACES.flatMap((one) => DIE_FACES.map((other) => one + other));

function merged<T extends { chance: number }>(all: readonly T[], keyOf: (each: T) => string): T[] {
  return groupBy(all, keyOf).flatMap(([first, ...rest]) =>
    first ? [{ ...first, chance: first.chance + sum(rest.map(({ chance }) => chance)) }] : [],
  );
}

function fallsOf(task: Task): Fall[] {
  const falls = merged(
    NATURALS.map((natural) => ({ chance: 1 / 36, effect: Math.max(-1, effectOf(task, natural)), isRerolled: false })),
    ({ effect }) => String(effect),
  );
  return falls.flatMap((first) =>
    first.effect < 0 && task.mayReroll
      ? falls.map(({ chance, effect }) => ({ chance: first.chance * chance, effect, isRerolled: true }))
      : [first],
  );
}

const deedIn = (battle: Battle, action: Action) => deedOf(battle, turnOf(battle).ship, action);

function after({ battle, chance }: Prospect, ordered: Action): Prospect[] {
  const action = trimMove(deedIn(battle, ordered));
  if (refuseAction(battle, action)) return [{ battle, chance }];
  const { dms, change } = ACTIONS[action.type];
  if (!dms) return [{ battle: afterAction(battle, action), chance }];
  const task = actionTask(deedIn(battle, action));
  return fallsOf(task).map((fall) => ({
    chance: chance * fall.chance,
    battle: create(battle, (draft) => {
      const deed = deedIn(draft, action);
      pay(deed);
      noteEffort(draft, task);
      if (fall.isRerolled) deed.station.isInspired = false;
      if (fall.effect > 0) change?.(deed, fall.effect);
    }),
  }));
}

/** All that one roll can hand on to a later one. Evasion and initiative matter only in other ships' turns. */
function keyOf({ battle }: Prospect): string {
  const { stance, initiative: _, ...ship } = actingShip(battle);
  return JSON.stringify([ship, { ...stance, evasion: 0 }, Object.values(battle.ships).map(({ isFound }) => isFound)]);
}

/** Each step with every way in which it may find the battle, if nobody reacts. */
export function foresee(steps: readonly Step[]): ForeseenStep[] {
  let all = steps.slice(0, 1).map(({ battle }) => ({ battle, chance: 1 }));
  return steps.map((step, index) => {
    const prospects = step.refusal ? [] : all.filter(({ battle }) => !refuseAction(battle, step.action));
    if (!step.refusal && index < steps.length - 1)
      all = merged(
        all.flatMap((each) => after(each, step.action)),
        keyOf,
      );
    return { ...step, prospects };
  });
}

/** The mean of a figure over the turn's earlier rolls. Where they leave the action impossible, it counts as 0. */
export function overProspects({ prospects, action }: ForeseenStep, figureOf: (deed: Deed) => number): number {
  return sum(prospects.map(({ battle, chance }) => chance * figureOf(deedIn(battle, action))));
}
