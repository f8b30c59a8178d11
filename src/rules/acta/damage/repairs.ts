import { activeShips, befall, isActive, noteOn, shipOf } from '../battle';
import { check, rollCrew } from '../checks';
import { isUnder, levelsAt, levelsInForce, penalty } from '../condition';
import { rollDie } from '../rolls';
import type { Battle, PieceId, Ship } from '../state';
import { LOCATIONS, type Location, TOP_LEVEL } from '../tables';
import { type ActaReferee, type Factor, factor } from '../types';
import { raiseCritical } from './criticals';
import { restoreRepaired } from './losses';
import { settleWrecks } from './wrecks';

/** Each point above it takes off a level. */
export const REPAIR_SCORE = 8;
const ALL_HANDS_BONUS = 2;
const STRAIN_CHECK = 9;
const ESCALATES = 4;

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

export function repairFactors(battle: Battle, ship: Ship): Factor[] {
  return [
    ...factor('All Hands on Deck', isUnder(ship, 'all-hands') ? ALL_HANDS_BONUS : 0, 'acta/special-actions'),
    ...factor('a Crew critical', -penalty(battle, ship, 'toRepair'), 'acta/criticals'),
  ];
}

/** acta/damage-control */
export function repair(referee: ActaReferee, id: PieceId, locations: readonly Location[]): void {
  const rule = 'acta/damage-control';
  for (const location of locations) {
    const ship = shipOf(referee.open, id);
    const score = rollCrew(
      referee,
      ship,
      { purpose: `repair its ${LOCATION_NAMES[location]}`, rule },
      repairFactors(referee.open, ship),
    );
    const levels = Math.min(ship.criticals[location], Math.max(0, score.total - REPAIR_SCORE));
    befall(referee, { type: 'repairRolled', rule, piece: id, location, score, levels }, (mended) => {
      mended.criticals[location] -= levels;
      if (levels > 0) restoreRepaired(mended);
    });
  }
  noteOn(referee, id, ({ doings }) => {
    doings.repaired = true;
  });
}

/** A ship with one damaged location, or all hands on deck, has nothing to choose. */
export function makePlainRepairs(referee: ActaReferee): void {
  for (const ship of yetToRepair(referee.open)) {
    if (repairable(ship).length === 1 || isUnder(ship, 'all-hands')) repair(referee, ship.id, repairable(ship));
  }
}

export const isMarked = (battle: Battle, ship: Ship, location: Location, mark: 'strains' | 'escalates'): boolean =>
  levelsAt(battle, ship, location).some((level) => level[mark]);

function atEachMarked(
  referee: ActaReferee,
  mark: 'strains' | 'escalates',
  roll: (ship: Ship, location: Location) => void,
): void {
  for (const { id } of activeShips(referee.open)) {
    for (const location of LOCATIONS) {
      const ship = shipOf(referee.open, id);
      if (!isActive(ship) || !isMarked(referee.open, ship, location, mark)) continue;
      roll(ship, location);
      settleWrecks(referee);
    }
  }
}

export const isAnyCritical = (battle: Battle): boolean =>
  activeShips(battle).some((ship) => levelsInForce(battle, ship).length > 0);

/** acta/escalation */
export function checkStrain(referee: ActaReferee): void {
  const rule = 'acta/escalation';
  atEachMarked(referee, 'strains', (ship, location) => {
    const purpose = `keep its damaged ${LOCATION_NAMES[location]} from harming the Dilithium Chamber`;
    if (!check(referee, ship, { purpose, rule }, STRAIN_CHECK)) raiseCritical(referee, ship.id, 'dilithium', 1, rule);
  });
}

export function escalate(referee: ActaReferee): void {
  const rule = 'acta/escalation';
  atEachMarked(referee, 'escalates', ({ id, name, seat }, location) => {
    const die = rollDie(referee, {
      seat,
      purpose: `${name}’s ${LOCATION_NAMES[location]} critical escalates on 4+`,
      rule,
    });
    const worse = die >= ESCALATES;
    referee.announce({ type: 'escalationRolled', rule, piece: id, location, die, worse });
    if (worse) raiseCritical(referee, id, location, 1, rule);
  });
}
