import type { Refusal } from '#engine/contract';
import { hasRepeats } from '#support/lists';
import { activeShips, designOf, shipOf } from '../battle';
import type { Energy } from '../energy';
import { energy, plus } from '../energy';
import type { Battle, Plot, Ship, ShipId } from '../state';
import type { Engine } from '../systems';
import { countBoxes, ENGINES } from '../systems';
import type { FcTransaction } from '../types';
import { refusal } from '../types';

const rule = 'fc-madness/engine-doubling';

export function enginesToDouble(battle: Battle, ship: Ship): Engine[] {
  return designOf(battle, ship).engineDoubling ? ENGINES.filter((engine) => ship.boxes[engine] > 0) : [];
}

/** fc-madness/engine-doubling: a second point from each box. */
export const doublingYield = (ship: Ship, engines: readonly Engine[] = []): Energy =>
  energy(countBoxes(ship.boxes, engines));

/** fc-madness/stealth: a doubled engine gives the ship away. */
export function hasStealth(battle: Battle, ship: Ship): boolean {
  return designOf(battle, ship).stealth && ship.thisTurn.doubled.length === 0;
}

export function refuseDoubling(battle: Battle, ship: Ship, { doubled = [] }: Plot): Refusal | undefined {
  const able = enginesToDouble(battle, ship);
  if (!hasRepeats(doubled) && doubled.every((engine) => able.includes(engine))) return undefined;
  return refusal(
    rule,
    able.length > 0 ? `Name each at most once: ${able.join(', ')}.` : 'It cannot double its engines.',
  );
}

export function doubleEngines(tx: FcTransaction, id: ShipId, engines: Engine[] = []): void {
  if (engines.length === 0) return;
  const gained = doublingYield(shipOf(tx.open, id), engines);
  tx.announce({ type: 'enginesDoubled', rule, ship: id, engines, energy: gained }, (battle) => {
    const ship = shipOf(battle, id);
    ship.energy = plus(ship.energy, gained);
    ship.thisTurn.doubled = [...engines];
  });
}

/** Each doubled engine loses a box. That is no enemy's doing, so it scores nothing. */
export function burnEngines(tx: FcTransaction): void {
  for (const { id, thisTurn, boxes } of activeShips(tx.open)) {
    for (const engine of thisTurn.doubled.filter((each) => boxes[each] > 0)) {
      tx.announce({ type: 'engineBurnt', rule, ship: id, engine }, (battle) => {
        shipOf(battle, id).boxes[engine] -= 1;
      });
    }
  }
}
