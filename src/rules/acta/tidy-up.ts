import { activeShips, befall, lineOf, systemsOf } from './battle';
import { isUnder, mostShields } from './condition';
import { withdraw } from './movement/moves';
import { launchShuttles } from './shuttles';
import type { Ship } from './state';
import { holderOf } from './tractors';
import type { ActaReferee } from './types';

function reload(referee: ActaReferee, ship: Ship): void {
  const lines = systemsOf(referee.open, ship).flatMap(({ loaded, used, index }) => (loaded || used ? [] : [index]));
  if (lines.length === 0) return;
  referee.announce({ type: 'reloaded', rule: 'acta/special-actions', piece: ship.id, lines }, (battle) => {
    for (const line of lines) lineOf(battle, ship.id, line).loaded = true;
  });
}

/** acta/rack-ammo */
function depleteRacks(referee: ActaReferee, ship: Ship): void {
  for (const [index, line] of ship.lines.entries()) {
    if (line.ammoSpent === 0) continue;
    const dice = Math.max(0, line.dice - line.ammoSpent);
    referee.announce({ type: 'rackDepleted', rule: 'acta/rack-ammo', piece: ship.id, dice }, (battle) => {
      Object.assign(lineOf(battle, ship.id, index), { dice, ammoSpent: 0 });
    });
  }
}

/** Surplus shields lapse, weapons reload, racks are counted, shuttles launch and ships go to warp. */
export function tidyUp(referee: ActaReferee): void {
  for (const ship of activeShips(referee.open)) {
    const points = ship.shields - mostShields(referee.open, ship);
    if (points > 0) {
      befall(referee, { type: 'shieldsLapsed', rule: 'acta/special-actions', piece: ship.id, points }, (own) => {
        own.shields -= points;
      });
    }
    if (isUnder(ship, 'reload')) reload(referee, ship);
    depleteRacks(referee, ship);
    if (ship.doings.launches > 0) launchShuttles(referee, ship.id);
    if (isUnder(ship, 'warp') && !holderOf(referee.open, ship)) withdraw(referee, ship.id, 'warp');
  }
}
