import { bestBy } from '#support/choosing';
import { groupBy } from '#support/lists';
import { activeShips, decisionAbout } from '../battle';
import { type Battle, nothingDone, type Ship } from '../state';
import type { ActaDecision, ActaTransaction } from '../types';
import { initiativeOf } from './initiative';

const rule = 'acta/sequence';

export const isLastTurn = ({ turn, turnLimit }: Battle): boolean => turn >= turnLimit;

export function beginTurn(tx: ActaTransaction): void {
  const turn = tx.open.turn + 1;
  tx.announce({ type: 'turnBegan', rule, turn }, (battle) => {
    Object.assign(battle, { turn, phase: 'initiative', initiative: null, locks: [] });
    for (const shuttle of Object.values(battle.shuttles)) shuttle.moved = false;
    for (const ship of activeShips(battle)) {
      // A beam that goes on holding is this turn's use of it.
      ship.doings = { ...nothingDone(), beamsUsed: ship.holding ? 1 : 0 };
      if (ship.cloak === 'engaging') ship.cloak = 'on';
      for (const line of ship.lines) line.used = null;
    }
  });
}

export function beginPhase(tx: ActaTransaction, phase: 'movement' | 'attack' | 'end'): void {
  const { winner, firstToMove } = initiativeOf(tx.open);
  tx.announce({ type: 'phaseBegan', rule, phase }, (battle) => {
    battle.phase = phase;
    battle.nextSide = phase === 'movement' ? (firstToMove ?? winner) : winner;
    if (phase === 'end') for (const { doings } of activeShips(battle)) doings.shieldsDown = false;
  });
}

/** acta/sequence: the sides alternate, and when one has no ship left the other finishes its own. */
export function upNext(battle: Battle, waiting: readonly Ship[]): Ship[] {
  const own = waiting.filter(({ side }) => side === battle.nextSide);
  return own.length > 0 ? own : [...waiting];
}

/** Of a side's seats, the one with most ships waiting is asked. It may activate any ship of the side. */
export function activationOwed(battle: Battle, kind: ActaDecision['kind'], waiting: readonly Ship[]): ActaDecision[] {
  const busiest = bestBy(
    groupBy(upNext(battle, waiting), ({ seat }) => seat),
    ({ length }) => length,
  );
  return decisionAbout(kind, busiest?.[0]);
}
