import { create } from 'mutative';
import { meanDamage, meanOverAttack } from '#rules/mneme/combat/attack';
import { lastDeclared } from '#rules/mneme/reactions/declaring';
import { REACTION_TYPES } from '#rules/mneme/reactions/reaction';
import { aidTask, reactionTask, triggeringTask } from '#rules/mneme/reactions/rolls';
import type { Attack, Battle, Declared } from '#rules/mneme/state';
import { chanceOf, dm, meanOver, noteEffort } from '#rules/mneme/tasks';
import { required } from '#support/lookup';

/** The figures that the panels show. Each allows for the reactions that have been declared so far. */

/** mneme/aid: the mean of a figure, over the success and failure of any aid that is declared and yet to be rolled. */
function overAid(battle: Battle, figureOf: (battle: Battle) => number): number {
  const { window } = battle;
  const aid = window?.declared.find(({ type, effect }) => type === 'aid' && effect === null);
  const task = aid && reactionTask(battle, aid);
  if (!window || !task) return figureOf(battle);
  const declared = window.declared.map((each) => (each === aid ? { ...each, effect: 1 } : each));
  const chance = chanceOf(task);
  return chance * figureOf({ ...battle, window: { ...window, declared } }) + (1 - chance) * figureOf(battle);
}

/** If its target does nothing. */
export function oddsOfAttack(battle: Battle, attack: Attack): { chance: number; damage: number } {
  return {
    chance: overAid(battle, (aided) => meanOverAttack(aided, attack, (effect) => Number(effect > 0))),
    damage: overAid(battle, (aided) => meanDamage(aided, attack)),
  };
}

/** Of the action whose roll is at hand. */
export function chanceOfAction(battle: Battle): number {
  return overAid(battle, (aided) => chanceOf(required(triggeringTask(aided), 'roll at hand')));
}

/** The rolls that come before a reaction's use up any bonus to their stations' next roll, and settle their skill. */
function afterEarlierRolls(battle: Battle, last: Declared): Battle {
  const isEarlier = (other: Declared) =>
    other !== last && REACTION_TYPES.indexOf(other.type) <= REACTION_TYPES.indexOf(last.type);
  return create(battle, (draft) => {
    for (const other of battle.window?.declared.filter(isEarlier) ?? []) {
      const task = reactionTask(battle, other);
      if (task) noteEffort(draft, task);
      if (task && other.helper) noteEffort(draft, { ...task, role: other.helper.role });
    }
  });
}

/** The roll of the reaction that was declared last, if it has one. */
export function lastTask(battle: Battle) {
  const last = lastDeclared(battle);
  return reactionTask(afterEarlierRolls(battle, last), last);
}

function meanOverLast(battle: Battle, worth: (effect: number) => number): number {
  const last = lastDeclared(battle);
  const meanIn = (now: Battle) => {
    const task = required(reactionTask(now, last), 'roll');
    const help = last.helper ? chanceOf(aidTask(now, last.helper, task)) : 0;
    const aided = { ...task, dms: [...task.dms, ...dm('aid', 1, 'mneme/aid')] };
    return help * meanOver(aided, worth) + (1 - help) * meanOver(task, worth);
  };
  return last.type === 'aid'
    ? meanIn(afterEarlierRolls(battle, last))
    : overAid(afterEarlierRolls(battle, last), meanIn);
}

/** That the roll of the reaction that was declared last succeeds. */
export const chanceOfLast = (battle: Battle): number => meanOverLast(battle, (effect) => Number(effect > 0));

/** The missiles that the reaction that was declared last would destroy by itself. */
export function meanStoppedByLast(battle: Battle): number {
  const { count } = required(battle.attack, 'attack');
  return meanOverLast(battle, (effect) => Math.min(count, Math.max(0, effect)));
}
