import type { SeatId } from '#engine/contract';
import { seatOf } from '#engine/roster';
import { enemyShips, isBase, moveCosts, shipOf, shipsAt } from '../battle';
import { couldBeHelped } from '../cards/command';
import { type Energy, energy, plus } from '../energy';
import { spend, spendable } from '../power/power';
import { isSettled } from '../settled';
import type { Battle, Ship, ShipId } from '../state';
import type { FcTransaction } from '../types';

/** A base counts as having movement cost 1. */
export function penaltyOf(battle: Battle, ship: Ship): Energy {
  return isBase(battle, ship) ? energy(1) : moveCosts(battle, ship, 1);
}

export interface Bluff {
  chooser: SeatId;
  /** One of these must pay. */
  ships: Ship[];
  /** None can pay now, so an opponent picks one to pay next turn. */
  deferred: boolean;
  /** A ship that cannot pay might yet do so with Drain Weapons. If none can without, `ships` is empty. */
  mayDrain: boolean;
}

/** fc-madness/bluff-penalty: what is owed for a yes that nothing followed. */
export function unpaidBluff(battle: Battle): Bluff | undefined {
  const { caller } = battle;
  if (!caller || battle.callerActed || !battle.houseRules.bluffPenalty) return undefined;
  const fleet = shipsAt(battle, caller);
  const solvent = fleet.filter((ship) => spendable(ship) >= penaltyOf(battle, ship));
  const mayDrain =
    !isSettled(battle, 'penalty', caller) &&
    fleet.some((ship) => !solvent.includes(ship) && couldBeHelped(battle, ship));
  if (solvent.length > 0 || mayDrain) return { chooser: caller, ships: solvent, deferred: false, mayDrain };
  const [opponent] = enemyShips(battle, seatOf(battle, caller).side);
  return opponent && fleet.length > 0 ? { chooser: opponent.seat, ships: fleet, deferred: true, mayDrain } : undefined;
}

export function chargePenalty(tx: FcTransaction, id: ShipId, deferred: boolean): void {
  const cost = penaltyOf(tx.open, shipOf(tx.open, id));
  tx.announce({ type: 'penaltyCharged', rule: 'fc-madness/bluff-penalty', ship: id, cost, deferred }, (battle) => {
    const ship = shipOf(battle, id);
    if (deferred) ship.penalty = plus(ship.penalty, cost);
    else spend(ship, cost);
    battle.callerActed = true;
  });
}

/** Nobody is asked when only one ship can be charged. */
export function chargeSolePayer(tx: FcTransaction): void {
  const bluff = unpaidBluff(tx.open);
  const [only, other] = bluff?.ships ?? [];
  if (bluff && only && !other && !bluff.mayDrain) chargePenalty(tx, only.id, bluff.deferred);
}
