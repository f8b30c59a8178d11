import type { Polls } from '#engine/polls';
import { noteOn } from '#kit/poll-notes';
import { chanceOfReaction } from '#rules/mneme/advice/reactions';
import { decisionFor, shipOf } from '#rules/mneme/battle';
import { systemOf } from '#rules/mneme/damage/systems';
import { systemName } from '#rules/mneme/names';
import { INITIATIVE_PRICE } from '#rules/mneme/reactions/budget';
import { legalReactions, withReaction } from '#rules/mneme/reactions/declaring';
import { REACTIONS, type Reaction } from '#rules/mneme/reactions/reaction';
import { yetToDeclare } from '#rules/mneme/reactions/window';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { unique } from '#support/lists';
import { listed, percent } from '#support/words';
import { stakesOf, triggerOf } from './situation';
import { type MnemeOrders, reactionsUnder } from './standing-orders';

/** Each with its chance, which allows for those before it. */
function reactionTexts(battle: Battle, id: string, [first, ...rest]: readonly Reaction[]): string[] {
  if (!first) return [];
  const ship = shipOf(battle, id);
  const system = first.system ? ` on the ${systemName(systemOf(ship, first.system))}` : '';
  const text = `${REACTIONS[first.type].name}${system} (${percent(chanceOfReaction(battle, ship, first))})`;
  return [text, ...reactionTexts(withReaction(battle, id, first), id, rest)];
}

function optionsText(battle: Battle, ship: Ship): string {
  const legal = legalReactions(battle, ship);
  const names = listed(unique(legal.map(({ type }) => REACTIONS[type].name)), 'or');
  return `passes; could use ${names}${legal.every(({ using }) => using) ? ` for ${INITIATIVE_PRICE} initiative` : ''}`;
}

/** mneme/reaction-order: all the ships that a window concerns are asked at once. */
export const polls: Polls<Mneme, MnemeOrders> = {
  upcoming: (battle, { kind }) => (kind === 'react' ? yetToDeclare(battle).map((ship) => decisionFor(kind, ship)) : []),

  basis(battle, decision) {
    const { round, turn, attack, window } = battle;
    const { side } = shipOf(battle, decision.ship);
    // At the round's end each crew sees to its own ship, and nobody's choice bears on another's.
    const contested = turn ? (window?.declared ?? []) : [];
    const byEnemies = contested.filter(({ ship }) => shipOf(battle, ship).side !== side).length;
    return { round, window: window?.kind, turn: turn?.ship, left: turn?.queue.length, salvo: attack?.salvo, byEnemies };
  },

  isAnswerableEarly: () => true,

  heading: (battle, decisions) =>
    decisions.length > 1
      ? { question: `${triggerOf(battle)} Who reacts?`, hint: stakesOf(battle) || undefined, usual: 'All as listed' }
      : undefined,

  row({ open: battle }, decision, orders) {
    const ship = shipOf(battle, decision.ship);
    const reactions = reactionsUnder(orders, battle, ship);
    const isPass = reactions.length === 0;
    const text = isPass ? optionsText(battle, ship) : listed(reactionTexts(battle, ship.id, reactions));
    return {
      note: noteOn(battle, decision, ship, text),
      usual: { answer: { reactions } },
      offer: isPass ? undefined : { answer: { reactions: [] }, label: 'Don’t react' },
    };
  },
};
