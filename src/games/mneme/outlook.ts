import { type Deed, deedOf } from '#rules/mneme/actions/action';
import { groupOf, salvoLaunchedBy } from '#rules/mneme/actions/gunner';
import { ACTIONS } from '#rules/mneme/actions/index';
import { actionTask, isForestalled, opponentOf } from '#rules/mneme/actions/pending';
import { actingShip } from '#rules/mneme/actions/plan';
import { redLinePrice } from '#rules/mneme/actions/red-line';
import { attackFor } from '#rules/mneme/advice/gunnery';
import { findSalvo, shipOf } from '#rules/mneme/battle';
import { attackTask, meanDamage } from '#rules/mneme/combat/attack';
import { spareThrustOf } from '#rules/mneme/combat/salvos';
import { mostRestored } from '#rules/mneme/damage/repairs';
import { harmOf, partCondition, systemOf } from '#rules/mneme/damage/systems';
import { lastDeclared } from '#rules/mneme/reactions/declaring';
import { triggeringTask } from '#rules/mneme/reactions/rolls';
import type { Attack, Battle, Declared } from '#rules/mneme/state';
import { chanceOf } from '#rules/mneme/tasks';
import { counted, listed, percent } from '#support/words';
import { chanceOfAction, chanceOfLast, lastTask, meanStoppedByLast } from './odds';
import { type ForeseenStep, overProspects } from './prospects';
import { taskText, weaponsText } from './words';

/** What a choice is likely to bring, in a word and in full. */
export interface Outlook {
  brief: string;
  detail: string;
}

/** What a player could not tell from the action's name and roll. */
function noteOn(deed: Deed): string {
  const { ship, action } = deed;
  if (action.type === 'red-line') return ` It takes ${counted(redLinePrice(deed), 'spare')}.`;
  if (action.type === 'work-around') return ` It takes ${counted(systemOf(ship, action.system).hp, 'spare')}.`;
  if (action.type === 'full-burn') return ' If it fails, the maneuver stops a hex short.';
  if (action.type !== 'group-attack') return '';
  return ` Each point of Effect hits one of ${listed(groupOf(deed).map(({ name }) => name))}.`;
}

/** Says why the chance that is shown is not that of the sum beside it. */
function shiftText(plain: number, foreseen: number): string {
  if (percent(plain) === percent(foreseen)) return '';
  return ` The rolls before it take the chance from ${percent(plain)} to ${percent(foreseen)}.`;
}

export function actionOutlook(step: ForeseenStep): Outlook | undefined {
  const { battle, action, refusal } = step;
  if (refusal) return undefined;
  const ship = actingShip(battle);
  const deed = deedOf(battle, ship.id, action);
  const attack = attackFor(battle, ship, action);
  if (attack) {
    const task = attackTask(battle, attack);
    const salvo = attack.salvo ? (salvoLaunchedBy(deed) ?? findSalvo(battle, attack.salvo)) : undefined;
    const isLate = salvo && spareThrustOf(battle, salvo) === undefined;
    const overAttacks = (figureOf: (battle: Battle, attack: Attack) => number) =>
      overProspects(step, (each) => figureOf(each.battle, attackFor(each.battle, each.ship, action) ?? attack));
    const chance = overAttacks((now, each) => chanceOf(attackTask(now, each)));
    const damage = overAttacks(meanDamage);
    return {
      brief: isLate ? 'en route' : percent(chance),
      detail: `${weaponsText(attack)}${isLate ? ', arriving in a later round' : ''}. If nobody reacts, ${taskText(task)}.${shiftText(chanceOf(task), chance)} About ${Math.round(damage)} damage.`,
    };
  }
  if (action.type === 'maneuver' && partCondition(battle, ship, 'structure') === 'disabled')
    return { brief: 'breaks up', detail: 'The structure is disabled, and takes damage for each hex flown.' };
  if (!ACTIONS[action.type].dms) return undefined;
  const task = actionTask(deed);
  const chance = overProspects(step, (each) => chanceOf(actionTask(each)));
  return {
    brief: percent(chance),
    detail: `${taskText(task)}${opponentOf(deed) && !isForestalled(deed) ? ', unless it is opposed' : ''}.${shiftText(chanceOf(task), chance)}${noteOn(deed)}`,
  };
}

function gainOf(battle: Battle, declared: Declared): string {
  const { attack, window } = battle;
  if (declared.type === 'damage-control') {
    const system = systemOf(shipOf(battle, declared.ship), declared.system);
    return harmOf(system) === 'disabled' ? 'Keeps it working next round' : `Restores up to ${mostRestored(system)} HP`;
  }
  if (attack?.salvo && (declared.type === 'point-defense' || declared.type === 'cast-sand')) {
    const verb = window?.declared.length === 1 ? 'Destroys' : 'By itself it would destroy';
    return `${verb} ${meanStoppedByLast(battle).toFixed(1)} of ${counted(attack.count, 'missile')} on average`;
  }
  const gains = {
    dodge: 'Avoids all damage',
    'cast-sand': 'Takes 1D6 and its Effect off the damage',
    aid: 'Gives DM+1',
  };
  return declared.type in gains ? gains[declared.type as keyof typeof gains] : 'Steadies the crew';
}

/** For the reaction that was declared last in `after`. */
export function reactionOutlook(before: Battle, after: Battle): Outlook {
  const declared = lastDeclared(after);
  const task = lastTask(after);
  if (task) {
    return { brief: percent(chanceOfLast(after)), detail: `${gainOf(after, declared)}. ${taskText(task)}.` };
  }
  const theirs = triggeringTask(after);
  if (declared.type === 'oppose' && theirs) {
    const odds = `Their chance falls from ${percent(chanceOfAction(before))} to ${percent(chanceOfAction(after))}`;
    return { brief: percent(1 - chanceOfAction(after)), detail: `${odds}: ${taskText(theirs)}.` };
  }
  return {
    brief: 'no roll',
    detail: 'Attacks and locks on the ship are at −2, but it cannot dodge or maneuver until it restarts.',
  };
}
