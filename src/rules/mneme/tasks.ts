import { DIE_FACES } from '#engine/dice';
import { sum } from '#support/lists';
import { shipOf } from './battle';
import type { MnemeRuleId } from './catalogue';
import { SKILLS, skillOf, stationOf } from './crew';
import type { Role } from './design';
import { isPoor } from './morale';
import { ROLE_NAMES } from './names';
import type { Battle, Modifier, Outcome, Ship, Skill, Station, Task } from './state';
import type { MnemeTransaction } from './types';

export const STANDARD = 8;
/** mneme/unopposed */
export const UNOPPOSED = 6;

/** A list of one, or of none if it comes to nothing. */
export function dm(label: string, value: number | boolean, rule: MnemeRuleId): Modifier[] {
  return value ? [{ label, value: Number(value), rule }] : [];
}

export const totalOf = (modifiers: readonly Modifier[]) => sum(modifiers.map(({ value }) => value));
export const targetNumberOf = ({ difficulty, against }: Task) => difficulty + totalOf(against);

/** mneme/task-roll */
export function effectOf(task: Task, natural: number): number {
  const margin = natural + totalOf(task.dms) - targetNumberOf(task);
  const sign = margin >= 0 ? 1 : -1;
  const size = Math.max(1, Math.abs(margin));
  if (natural !== 2 && natural !== 12) return sign * size;
  const isDoubled = (natural === 12) === sign > 0;
  return sign * (isDoubled ? size * 2 : Math.max(1, Math.floor(size / 2)));
}

/** The mean, over every fall of two dice, of something that depends on the Effect. */
export function meanOver(task: Task, worth: (effect: number) => number): number {
  const second = task.mayReroll ? meanOver({ ...task, mayReroll: false }, worth) : undefined;
  const worthOf = (effect: number) => (effect < 0 && second !== undefined ? second : worth(effect));
  return sum(DIE_FACES.flatMap((one) => DIE_FACES.map((other) => worthOf(effectOf(task, one + other))))) / 36;
}

/** Half the Effect, rounded down, and at least 1. */
export const halfOf = (effect: number) => Math.max(1, Math.floor(effect / 2));

export const chanceOf = (task: Task) => meanOver(task, (effect) => Number(effect > 0));

/** mneme/superiority: what the side with `own` of something adds, or subtracts, against `theirs`. */
export function superiorityDms({ tables }: Battle, own: number, theirs: number): Modifier[] {
  const steps = (more: number, fewer: number) => tables.superiority.filter((at) => more >= fewer * at).length;
  return dm('superiority', steps(own, theirs) - steps(theirs, own), 'mneme/superiority');
}

/** What a station brings to any roll, whether for an action or a reaction. */
export function stationDms(battle: Battle, station: Station, skill = SKILLS[station.role]): Modifier[] {
  const [firstSkill = skill] = station.skillsUsed;
  const isMixing = battle.houseRules.mixedSkills && skill !== firstSkill;
  return [
    { label: skill, value: skillOf(station), rule: 'mneme/task-roll' },
    ...station.bonuses
      .filter(({ on }) => on === 'next-roll' || on === 'every-roll')
      .flatMap(({ label, value, rule }) => dm(label, value, rule)),
    ...dm('mixed skills', isMixing && -1, 'mneme/mixed-skills'),
  ];
}

/** mneme/poor-morale */
export function coordinationDms({ morale }: Ship): Modifier[] {
  return dm('poor morale', isPoor(morale) && -1, 'mneme/poor-morale');
}

/** mneme/aid */
export function aidDms({ window }: Battle): Modifier[] {
  const isAided = window?.declared.some(({ type, effect }) => type === 'aid' && (effect ?? 0) > 0) ?? false;
  return dm('aid', isAided, 'mneme/aid');
}

/** Called when a station's DMs have gone into a roll, its own or an adversary's. */
export function noteEffort(battle: Battle, { ship, role, skill }: { ship: string; role: Role; skill: Skill }): void {
  const station = stationOf(shipOf(battle, ship), role);
  station.bonuses = station.bonuses.filter(({ on }) => on !== 'next-roll');
  if (!station.skillsUsed.includes(skill)) station.skillsUsed.push(skill);
}

export function rollTask(tx: MnemeTransaction, task: Task): number {
  const { ship, role, rule } = task;
  const { seat, name } = shipOf(tx.open, ship);
  const dice = tx.roll({ seat, count: 2, purpose: `${name}’s ${ROLE_NAMES[role]}: ${task.purpose}`, rule });
  const outcome: Outcome = {
    dice,
    total: sum(dice) + totalOf(task.dms),
    targetNumber: targetNumberOf(task),
    effect: effectOf(task, sum(dice)),
    ...task,
  };
  tx.announce({ type: 'rolled', rule, ship, outcome }, (battle) => noteEffort(battle, task));
  if (outcome.effect > 0 || !task.mayReroll) return outcome.effect;
  // mneme/captain-actions: Inspire.
  tx.note((battle) => {
    stationOf(shipOf(battle, ship), role).isInspired = false;
  });
  return rollTask(tx, { ...task, purpose: `${task.purpose}, inspired to try again`, mayReroll: false });
}
