import { activeShips, isActive, shipOf } from '../battle';
import { check } from '../checks';
import { levelsAt } from '../condition';
import { rollDie } from '../rolls';
import type { Battle, Ship } from '../state';
import { LOCATIONS, type Location } from '../tables';
import type { ActaTransaction } from '../types';
import { raiseCritical } from './criticals';
import { LOCATION_NAMES } from './repairs';
import { settleWrecks } from './wrecks';

const STRAIN_CHECK = 9;
const ESCALATES = 4;
const rule = 'acta/escalation';

export const hasMark = (battle: Battle, ship: Ship, location: Location, mark: 'strains' | 'escalates'): boolean =>
  levelsAt(battle, ship, location).some((level) => level[mark]);

function forEachMarked(
  tx: ActaTransaction,
  mark: 'strains' | 'escalates',
  roll: (ship: Ship, location: Location) => void,
): void {
  for (const { id } of activeShips(tx.open)) {
    for (const location of LOCATIONS) {
      const ship = shipOf(tx.open, id);
      if (!isActive(ship) || !hasMark(tx.open, ship, location, mark)) continue;
      roll(ship, location);
      settleWrecks(tx);
    }
  }
}

/** acta/escalation */
export function checkStrain(tx: ActaTransaction): void {
  forEachMarked(tx, 'strains', (ship, location) => {
    const purpose = `keep its damaged ${LOCATION_NAMES[location]} from harming the Dilithium Chamber`;
    if (!check(tx, ship, { purpose, rule }, STRAIN_CHECK)) raiseCritical(tx, ship.id, 'dilithium', 1, rule);
  });
}

export function escalate(tx: ActaTransaction): void {
  forEachMarked(tx, 'escalates', ({ id, name, seat }, location) => {
    const die = rollDie(tx, {
      seat,
      purpose: `${name}’s ${LOCATION_NAMES[location]} critical escalates on 4+`,
      rule,
    });
    const worse = die >= ESCALATES;
    tx.announce({ type: 'escalationRolled', rule, piece: id, location, die, worse });
    if (worse) raiseCritical(tx, id, location, 1, rule);
  });
}
