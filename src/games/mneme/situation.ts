import { shipOf } from '#rules/mneme/battle';
import { ROLE_NAMES } from '#rules/mneme/names';
import { legalReactions } from '#rules/mneme/reactions/declaring';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import { triggeringTask } from '#rules/mneme/reactions/rolls';
import type { Battle, Ship } from '#rules/mneme/state';
import { unique } from '#support/lists';
import { required } from '#support/lookup';
import { listed, percent } from '#support/words';
import { chanceOfAction, oddsOfAttack } from './odds';
import { actionText, weaponsText } from './words';

/** What is open to the ships that come later. Their standing orders may settle it, so none is said to owe an answer. */
function optionsAfter(battle: Battle, ship: Ship): string[] {
  const waiting = battle.window?.waiting ?? [];
  return waiting.slice(waiting.indexOf(ship.id) + 1).flatMap((id) => {
    const other = shipOf(battle, id);
    const names = unique(legalReactions(battle, other).map(({ type }) => REACTIONS[type].name));
    return names.length > 0 ? `${other.name} could still use ${listed(names, 'or')}.` : [];
  });
}

/** The odds of any attack, and what has been declared so far. */
export function stakesOf(battle: Battle): string {
  const { attack, window } = battle;
  const declared = (window?.declared ?? []).map(
    ({ ship: id, type }) => `${shipOf(battle, id).name}’s ${REACTIONS[type].name}`,
  );
  const odds = attack && oddsOfAttack(battle, attack);
  return [
    odds && `Unanswered: ${percent(odds.chance)} to hit, about ${Math.round(odds.damage)} damage.`,
    declared.length > 0 && `Declared: ${listed(declared)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a ship that is asked to react: what is at stake, what others have declared, and what they yet could. */
export function situationFor(battle: Battle, ship: Ship): string {
  const rolling = battle.turn?.ship === ship.id && !battle.attack ? triggeringTask(battle) : undefined;
  return [
    rolling && `${rolling.purpose}: ${percent(chanceOfAction(battle))} unaided.`,
    stakesOf(battle),
    ...optionsAfter(battle, ship),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What the open window answers. */
export function triggerOf(battle: Battle): string {
  const { attack, turn, window } = battle;
  if (window?.kind === 'damage') return 'The round’s damage has landed.';
  if (window?.kind === 'morale') return 'Crews are losing heart.';
  const actor = shipOf(battle, turn?.ship);
  if (!attack) return `${actor.name} declares ${actionText(battle, actor, required(turn?.action, 'action'))}.`;
  const doing = window?.kind === 'intercept' ? 'closing on' : window?.kind === 'impact' ? 'about to hit' : 'firing at';
  return `${weaponsText(attack)} ${doing} ${shipOf(battle, attack.target).name}.`;
}

export function questionFor(battle: Battle, ship: Ship): string {
  const { attack, turn, window } = battle;
  if (window?.kind === 'damage') return `${ship.name} is damaged. Does the engineer react?`;
  if (window?.kind === 'morale') return `${ship.name}’s crew is ${ship.morale}. Does the captain react?`;
  const actor = shipOf(battle, turn?.ship);
  if (actor.id === ship.id)
    return `Does anyone aid ${ship.name}’s ${ROLE_NAMES[triggeringTask(battle)?.role ?? 'gunner']}?`;
  return `${triggerOf(battle)} ${attack?.target === ship.id ? 'React?' : `Does ${ship.name} react?`}`;
}
