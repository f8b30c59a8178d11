import { makeHexNumber } from '#geometry/hex';
import type { Action } from '#rules/mneme/actions/action';
import { ACTIONS } from '#rules/mneme/actions/index';
import { findSalvo, shipOf } from '#rules/mneme/battle';
import { findSystem, type RedLinePart } from '#rules/mneme/damage/systems';
import { ROLE_NAMES, systemName, WEAPON_NAMES } from '#rules/mneme/names';
import type { Attack, Battle, Fate, Modifier, Outcome, Ship, Task } from '#rules/mneme/state';
import { targetNumberOf, totalOf } from '#rules/mneme/tasks';
import { counted, listed, signed } from '#support/words';

export const FATES: Record<Fate, string> = {
  destroyed: 'is destroyed',
  powerless: 'has lost all power',
  crewless: 'has no officer left standing',
  captured: 'is captured',
  jumped: 'jumps away',
  exited: 'has left by its edge',
  adrift: 'drifts out of the battle',
  removed: 'is removed',
};

export const ramNote = (ram = 0) => (ram > 0 ? `, ramming for ×${ram + 1} dice` : '');

/** "Thrust +1", or "beam lasers +1D6". */
export const gainText = (part: RedLinePart, gain: number) =>
  part === 'drive' ? `Thrust +${gain}` : `${WEAPON_NAMES[part]}s +${gain}D6`;

export const TABLE_NAMES = { external: 'external', internal: 'internal', smallCraft: 'small craft' };

export const plain = (value: number) => String(value).replace('-', '−');

/** "+1 Gunnery −2 Long range". */
export const termsText = (terms: readonly Modifier[]) =>
  terms.map(({ value, label }) => `${signed(value)} ${label}`).join(' ');
const followedBy = (first: string | number, terms: readonly Modifier[]) => `${first} ${termsText(terms)}`.trim();

/** The first term is the weapon's own damage, which needs no label. */
export const damageText = ([own, ...others]: readonly Modifier[]) => followedBy(own?.value ?? 0, others);

function targetText(task: Task): string {
  const parts = task.against.length > 0 ? ` (${followedBy(task.difficulty, task.against)})` : '';
  return `${plain(targetNumberOf(task))}${parts}`;
}

/** A roll that is yet to be made. */
export const taskText = (task: Task) =>
  `${followedBy('2D6', task.dms)} against ${targetText(task)}${task.mayReroll ? ', with a second try' : ''}`;

export function sumText(outcome: Outcome): string {
  const natural = outcome.total - totalOf(outcome.dms);
  const luck = natural === 2 || natural === 12 ? `, with a natural ${natural}` : '';
  const verdict = `${outcome.effect > 0 ? 'success' : 'failure'}, Effect ${plain(outcome.effect)}${luck}`;
  return `${followedBy(natural, outcome.dms)} = ${plain(outcome.total)} against ${targetText(outcome)}: ${verdict}`;
}

export const weaponsText = ({ count, weapon }: Pick<Attack, 'count' | 'weapon'>) =>
  counted(count, WEAPON_NAMES[weapon]);

/** What the action is aimed at, or done for. */
function objectOf(battle: Battle, ship: Ship, action: Action): string {
  const target = action.target && battle.ships[action.target]?.name;
  const system = findSystem(ship, action.system);
  const salvo = findSalvo(battle, action.salvo);
  switch (action.type) {
    case 'maneuver':
      return action.to ? `to ${makeHexNumber(action.to)}` : '';
    case 'red-line':
      return `for ${gainText(action.gun ?? 'drive', action.gain ?? 1)}`;
    case 'range-check':
      return target ? `${action.way === 'farther' ? 'away from' : 'toward'} ${target}` : '';
    case 'group-attack':
    case 'attack':
      return action.gun && target ? `at ${target}, ${WEAPON_NAMES[action.gun]}s` : '';
    case 'missiles':
      return `${target ? `at ${target}` : 'in flight'}${ramNote(action.ram)}`;
    case 'work-around':
      return system ? `the ${systemName(system)}` : '';
    case 'repair':
      return system ? `on the ${systemName(system)}` : '';
    case 'disable-missiles':
      return salvo ? `from ${shipOf(battle, salvo.owner).name}` : '';
    case 'scan':
      return target ? `for ${target}` : '';
    case 'attack-run':
    case 'lock':
    case 'paint':
      return target ? `on ${target}` : '';
    case 'break-lock':
      return target ? `of ${target}` : '';
    case 'dock':
    case 'jam':
    case 'ram':
    case 'launch':
      return target ?? '';
    default:
      return action.for?.length ? `for ${listed(action.for.map((role) => ROLE_NAMES[role]))}` : '';
  }
}

export function actionText(battle: Battle, ship: Ship, action: Action): string {
  return `${ACTIONS[action.type].name} ${objectOf(battle, ship, action)}`.trim() + (action.focused ? ', focused' : '');
}
