import { sum } from '#support/lists';
import { activeShips, designOf, hasControl, isShuttle, shipOf } from '../battle';
import type { Battle, CardWindow, Ship, ShipId } from '../state';
import type { FcTransaction } from '../types';

/** fc-madness/command-ship */
function commands(battle: Battle, leader: Ship, ship: Ship): boolean {
  const [own, other] = [designOf(battle, leader), designOf(battle, ship)];
  const isCommandShip = (own.command || own.boxes.flagBridge > 0) && leader.boxes.bridge + leader.boxes.flagBridge > 0;
  const isJunior = other.moveCost < own.moveCost || (other.moveCost === own.moveCost && other.points < own.points);
  return isCommandShip && leader.side === ship.side && (isJunior || other.hull === 'freighter' || other.auxiliary);
}

/** Without Leadership (fc-madness/card-control-boxes). */
export function mayPlayOn(battle: Battle, holder: Ship, ship: Ship): boolean {
  return hasControl(ship) && (holder.id === ship.id || commands(battle, holder, ship));
}

/** Whether any card might reach a ship. It reads only how many are held, so asking betrays no hand. */
export function couldBeHelped(battle: Battle, ship: Ship): boolean {
  if (!battle.houseRules.cards || isShuttle(ship)) return false;
  if (ship.boons.lent || (ship.cards > 0 && hasControl(ship))) return true;
  const holders = activeShips(battle).filter(({ side, cards }) => side === ship.side && cards > 0);
  const mayHaveLeadership = sum(holders.map(({ cards }) => cards)) > 1;
  return holders.some((holder) => mayPlayOn(battle, holder, ship) || (mayHaveLeadership && holder.id !== ship.id));
}

/** Gives those of the ships that a card might reach their chance to play one. */
export function openWindow(tx: FcTransaction, moment: CardWindow, ids: readonly ShipId[]): void {
  const ships = ids.filter((id) => couldBeHelped(tx.open, shipOf(tx.open, id)));
  if (ships.length === 0) return;
  tx.note((battle) => {
    battle.window = { moment, ships };
  });
}

export function leaveWindow(battle: Battle, id: ShipId): void {
  if (!battle.window) return;
  const ships = battle.window.ships.filter((ship) => ship !== id);
  battle.window = ships.length > 0 ? { moment: battle.window.moment, ships } : null;
}
