import { shipOf } from '#rules/mneme/battle';
import { withPayment, withReaction } from '#rules/mneme/reactions/declaring';
import type { Reaction } from '#rules/mneme/reactions/reaction';
import type { Battle, Ship, ShipId } from '#rules/mneme/state';
import { required } from '#support/lookup';

/** The same for every way of making one reaction. */
export const keyOf = ({ type, system }: Reaction) => `${type} ${system ?? ''}`;

/** Pays for each wish in turn, and drops any that an earlier one has put out of reach. */
export function rehearseReactions(start: Battle, ship: Ship, wishes: readonly Reaction[]) {
  let battle = start;
  const steps = wishes.flatMap((wish) => {
    const reaction = withPayment(battle, shipOf(battle, ship.id), wish);
    if (!reaction) return [];
    const before = battle;
    battle = withReaction(battle, ship.id, reaction);
    return [{ wish, reaction, before }];
  });
  return { steps, end: battle };
}

/** Of the ways to make one reaction, the first that costs no initiative, or else the first that can be paid for. */
export function cheapestWay(battle: Battle, ship: ShipId, ways: readonly Reaction[]): Reaction {
  const paid = (way: Reaction) => withPayment(battle, shipOf(battle, ship), way);
  const payable = ways.filter(paid);
  return required(payable.find((way) => !paid(way)?.using) ?? payable[0] ?? ways[0], 'way to react');
}
