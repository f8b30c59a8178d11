import { activeShips, announceOn, lineOf, systemsOf } from '../battle';
import { launchShuttles } from '../close-quarters/shuttles';
import { holderOf } from '../close-quarters/tractors';
import { isUnder, mostShields } from '../condition';
import { withdraw } from '../movement/moves';
import type { Ship } from '../state';
import type { ActaTransaction } from '../types';

function reload(tx: ActaTransaction, ship: Ship): void {
  const lines = systemsOf(tx.open, ship).flatMap(({ loaded, used, index }) => (loaded || used ? [] : [index]));
  if (lines.length === 0) return;
  tx.announce({ type: 'reloaded', rule: 'acta/special-actions', piece: ship.id, lines }, (battle) => {
    for (const line of lines) lineOf(battle, ship.id, line).loaded = true;
  });
}

/** acta/rack-ammo */
function depleteRacks(tx: ActaTransaction, ship: Ship): void {
  for (const [index, line] of ship.lines.entries()) {
    if (line.ammoSpent === 0) continue;
    const dice = Math.max(0, line.dice - line.ammoSpent);
    tx.announce({ type: 'rackDepleted', rule: 'acta/rack-ammo', piece: ship.id, dice }, (battle) => {
      Object.assign(lineOf(battle, ship.id, index), { dice, ammoSpent: 0 });
    });
  }
}

/** Surplus shields lapse, weapons reload, racks are counted, shuttles launch and ships go to warp. */
export function tidyUp(tx: ActaTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const points = ship.shields - mostShields(tx.open, ship);
    if (points > 0) {
      announceOn(tx, { type: 'shieldsLapsed', rule: 'acta/special-actions', piece: ship.id, points }, (own) => {
        own.shields -= points;
      });
    }
    if (isUnder(ship, 'reload')) reload(tx, ship);
    depleteRacks(tx, ship);
    if (ship.doings.launches > 0) launchShuttles(tx, ship.id);
    if (isUnder(ship, 'warp') && !holderOf(tx.open, ship)) withdraw(tx, ship.id, 'warp');
  }
}
