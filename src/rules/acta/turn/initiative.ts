import type { SideId } from '#engine/contract';
import { firstSeatOf, otherSide, sideName } from '#engine/roster';
import { soleBestBy } from '#support/choosing';
import { sum } from '#support/lists';
import { entryOf, required } from '#support/lookup';
import { activeShips } from '../battle';
import { ratingOf } from '../condition';
import { isScouting } from '../fire/scouts';
import { rollDice } from '../rolls';
import type { Battle, Force, Initiative } from '../state';
import { type ActaTransaction, type Factor, factor, totalOf } from '../types';

const rule = 'acta/sequence';

export const forceOf = (battle: Battle, side: SideId): Force => required(battle.forces[side], `force of "${side}"`);

export const initiativeOf = (battle: Battle): Initiative => required(battle.initiative, 'initiative');

function initiativeFactors(battle: Battle, side: SideId): Factor[] {
  const fleet = entryOf(battle.tables.fleets, forceOf(battle, side).fleet);
  const command = Math.max(0, ...activeShips(battle, side).map((ship) => ratingOf(battle, ship, 'command')));
  return [
    ...factor('its fleet', fleet?.initiative ?? 0, 'acta/initiative'),
    ...factor('Command', command, 'acta/ship-traits'),
  ];
}

/** acta/initiative: ties are rolled again. */
export function rollInitiative(tx: ActaTransaction, rerollSettled = false): void {
  const battle = tx.open;
  for (;;) {
    const scores = battle.sides.map(({ id: side }) => {
      const dice = rollDice(tx, 2, {
        seat: firstSeatOf(battle, side),
        purpose: `Initiative for ${sideName(battle, side)}`,
        rule,
      });
      const factors = initiativeFactors(battle, side);
      return { side, dice, factors, total: sum(dice) + totalOf(factors) };
    });
    const winner = soleBestBy(scores, ({ total }) => total)?.side ?? null;
    tx.announce({ type: 'initiativeRolled', rule, scores, winner }, (draft) => {
      if (winner) draft.initiative = { winner, rerollSettled, firstToMove: null };
    });
    if (winner) return;
  }
}

/** acta/scout-initiative: the loser, if it has more scouts and has not yet had its say. */
export function sideThatMayReroll(battle: Battle): SideId | undefined {
  if (!battle.initiative || battle.initiative.rerollSettled) return undefined;
  const { winner } = battle.initiative;
  const scouts = (side: SideId) => activeShips(battle, side).filter((ship) => isScouting(battle, ship)).length;
  const loser = otherSide(battle, winner);
  return scouts(loser) > scouts(winner) ? loser : undefined;
}
