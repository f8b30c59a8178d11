import { activeShips, announceOn, changeShip, shipOf } from '../battle';
import { chanceToPass, rollCrew } from '../checks';
import { isUnder, penalty } from '../condition';
import type { Battle, PieceId, Ship } from '../state';
import { LOCATIONS, type Location, TOP_LEVEL } from '../tables';
import { type ActaTransaction, type Factor, factor, totalOf } from '../types';
import { restoreRepaired } from './losses';

/** Each point above it takes off a level. */
export const REPAIR_SCORE = 8;
const ALL_HANDS_BONUS = 2;

export const LOCATION_NAMES: Record<Location, string> = {
  impulse: 'Impulse Drive',
  dilithium: 'Dilithium Chamber',
  weapons: 'Weapons',
  crew: 'Crew',
  shields: 'Shields',
};

export function repairable({ criticals }: Ship): Location[] {
  return LOCATIONS.filter((location) => criticals[location] > 0 && criticals[location] < TOP_LEVEL);
}

export const yetToRepair = (battle: Battle): Ship[] =>
  activeShips(battle).filter((ship) => !ship.doings.repaired && repairable(ship).length > 0);

function repairFactors(battle: Battle, ship: Ship): Factor[] {
  return [
    ...factor('All Hands on Deck', isUnder(ship, 'all-hands') ? ALL_HANDS_BONUS : 0, 'acta/special-actions'),
    ...factor('a Crew critical', -penalty(battle, ship, 'toRepair'), 'acta/criticals'),
  ];
}

/** Of at least one level. */
export function chanceToRepair(battle: Battle, ship: Ship): number {
  return chanceToPass(battle, ship, REPAIR_SCORE + 1 - totalOf(repairFactors(battle, ship)));
}

/** acta/damage-control */
export function repair(tx: ActaTransaction, id: PieceId, locations: readonly Location[]): void {
  const rule = 'acta/damage-control';
  for (const location of locations) {
    const ship = shipOf(tx.open, id);
    const score = rollCrew(
      tx,
      ship,
      { purpose: `repair its ${LOCATION_NAMES[location]}`, rule },
      repairFactors(tx.open, ship),
    );
    const levels = Math.min(ship.criticals[location], Math.max(0, score.total - REPAIR_SCORE));
    announceOn(tx, { type: 'repairRolled', rule, piece: id, location, score, levels }, (mended) => {
      mended.criticals[location] -= levels;
      if (levels > 0) restoreRepaired(mended);
    });
  }
  changeShip(tx, id, ({ doings }) => {
    doings.repaired = true;
  });
}

/** A ship with one damaged location, or all hands on deck, has nothing to choose. */
export function makePlainRepairs(tx: ActaTransaction): void {
  for (const ship of yetToRepair(tx.open)) {
    if (repairable(ship).length === 1 || isUnder(ship, 'all-hands')) repair(tx, ship.id, repairable(ship));
  }
}
