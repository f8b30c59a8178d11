import { counted, percent } from '../../engine/words';
import { range } from '../../geometry/hex';
import { ACTIONS } from '../../rules/mneme/actions';
import { deedOf } from '../../rules/mneme/actions/action';
import { salvoLaunchedBy } from '../../rules/mneme/actions/gunner';
import { actionTask } from '../../rules/mneme/actions/pending';
import { actingShip, type Step } from '../../rules/mneme/actions/plan';
import { attackFor } from '../../rules/mneme/advice/gunnery';
import { threatOf } from '../../rules/mneme/advice/reactions';
import { findSalvo, shipOf } from '../../rules/mneme/battle';
import { attackTask, expectedDamage } from '../../rules/mneme/combat/attack';
import { speedOf } from '../../rules/mneme/combat/salvos';
import { mostRestored } from '../../rules/mneme/damage/repairs';
import { harmOf, systemOf } from '../../rules/mneme/damage/systems';
import { lastDeclared } from '../../rules/mneme/reactions/declaring';
import { aidTask, reactionTask, triggeringTask } from '../../rules/mneme/reactions/rolls';
import type { Battle, Declared, Task } from '../../rules/mneme/state';
import { chanceOf, dm, meanOver } from '../../rules/mneme/tasks';
import { taskText, weaponsText } from './words';

/** What a choice is likely to bring, in a word and in full. */
export interface Outlook {
  brief: string;
  detail: string;
}

export function actionOutlook({ battle, action, refusal }: Step): Outlook | undefined {
  if (refusal) return undefined;
  const ship = actingShip(battle);
  const deed = deedOf(battle, ship.id, action);
  const attack = attackFor(battle, ship, action);
  if (attack) {
    const task = attackTask(battle, attack);
    const salvo = attack.salvo ? (salvoLaunchedBy(deed) ?? findSalvo(battle, attack.salvo)) : undefined;
    const isLate = salvo && range(salvo.hex, shipOf(battle, salvo.target).hex) > speedOf(battle, salvo);
    const damage = `about ${Math.round(expectedDamage(battle, attack))} damage`;
    return {
      brief: isLate ? 'en route' : percent(chanceOf(task)),
      detail: `${weaponsText(attack)}${isLate ? ', arriving in a later round' : ''}. If nobody reacts, ${taskText(task)}: ${damage}.`,
    };
  }
  if (!ACTIONS[action.type].dms) return undefined;
  const task = actionTask(deed);
  return {
    brief: percent(chanceOf(task)),
    detail: `${taskText(task)}${ACTIONS[action.type].opponent ? ', unless it is opposed' : ''}.`,
  };
}

/** As `meanOver`, allowing for a helper who may or may not succeed. */
function meanWithHelp(battle: Battle, { helper }: Declared, task: Task, worth: (effect: number) => number): number {
  const help = helper ? chanceOf(aidTask(battle, helper, task)) : 0;
  const aided = { ...task, dms: [...task.dms, ...dm('aid', 1, 'mneme/aid')] };
  return help * meanOver(aided, worth) + (1 - help) * meanOver(task, worth);
}

function gainOf(battle: Battle, declared: Declared, task: Task): string {
  const { attack } = battle;
  if (declared.type === 'damage-control') {
    const system = systemOf(shipOf(battle, declared.ship), declared.system);
    return harmOf(system) === 'disabled' ? 'Keeps it working next round' : `Restores up to ${mostRestored(system)} HP`;
  }
  if (attack?.salvo && (declared.type === 'point-defense' || declared.type === 'cast-sand')) {
    const stopped = meanWithHelp(battle, declared, task, (effect) => Math.min(attack.count, Math.max(0, effect)));
    return `Destroys ${stopped.toFixed(1)} of ${counted(attack.count, 'missile')} on average`;
  }
  const gains = { dodge: 'Avoids all damage', 'cast-sand': 'Takes at least 1D6 off the damage', aid: 'Gives DM+1' };
  return declared.type in gains ? gains[declared.type as keyof typeof gains] : 'Steadies the crew';
}

/** For the reaction that was declared last in `after`. */
export function reactionOutlook(before: Battle, after: Battle): Outlook {
  const declared = lastDeclared(after);
  const task = reactionTask(after, declared);
  if (task) {
    const chance = meanWithHelp(after, declared, task, (effect) => Number(effect > 0));
    return { brief: percent(chance), detail: `${gainOf(after, declared, task)}. ${taskText(task)}.` };
  }
  const theirs = triggeringTask(after);
  if (declared.type === 'oppose' && theirs) {
    const odds = `Their chance falls from ${percent(threatOf(before))} to ${percent(threatOf(after))}`;
    return { brief: percent(1 - threatOf(after)), detail: `${odds}: ${taskText(theirs)}.` };
  }
  return {
    brief: 'no roll',
    detail: 'Attacks and locks on the ship are at −2, but it cannot dodge or maneuver until it restarts.',
  };
}
