import { shipOf } from '#rules/mneme/battle';
import { legalReactions } from '#rules/mneme/reactions/declaring';
import { REACTIONS } from '#rules/mneme/reactions/reaction';
import { triggeringTask } from '#rules/mneme/reactions/rolls';
import type { Battle, Ship } from '#rules/mneme/state';
import { unique } from '#support/lists';
import { listed, percent } from '#support/words';
import { chanceOfAction, oddsOfAttack } from './odds';

/** What is open to the ships that come later. Their standing orders may settle it, so none is said to owe an answer. */
function optionsAfter(battle: Battle, ship: Ship): string[] {
  const waiting = battle.window?.waiting ?? [];
  return waiting.slice(waiting.indexOf(ship.id) + 1).flatMap((id) => {
    const other = shipOf(battle, id);
    const names = unique(legalReactions(battle, other).map(({ type }) => REACTIONS[type].name));
    return names.length > 0 ? `${other.name} could still use ${listed(names, 'or')}.` : [];
  });
}

/** For a ship that is asked to react: what is at stake, what others have declared, and what they yet could. */
export function situationFor(battle: Battle, ship: Ship): string {
  const { attack, window } = battle;
  const declared = (window?.declared ?? []).map(
    ({ ship: id, type }) => `${shipOf(battle, id).name}’s ${REACTIONS[type].name}`,
  );
  const odds = attack && oddsOfAttack(battle, attack);
  const rolling = battle.turn?.ship === ship.id && !attack ? triggeringTask(battle) : undefined;
  return [
    odds && `Unanswered: ${percent(odds.chance)} to hit, about ${Math.round(odds.damage)} damage.`,
    rolling && `${rolling.purpose}: ${percent(chanceOfAction(battle))} unaided.`,
    declared.length > 0 && `Declared: ${listed(declared)}.`,
    ...optionsAfter(battle, ship),
  ]
    .filter(Boolean)
    .join(' ');
}
