import { otherSide } from '#engine/roster';
import { sum } from '#support/lists';
import { activeShips, isInPlay, isSmallCraft, shipOf } from './battle';
import { isDown, leaderOf } from './crew';
import { harmOf, systemOf, works } from './damage/systems';
import type { Battle, Morale, Ship } from './state';
import type { MnemeTransaction } from './types';

const rule = 'mneme/morale';
const OVERWHELMING_ODDS = 3;
const SYSTEMS_TO_LOSE = 3;

export const MORALE_TABLE: readonly { from: number; morale: Morale }[] = [
  { from: 11, morale: 'committed' },
  { from: 9, morale: 'resolved' },
  { from: 7, morale: 'indifferent' },
  { from: 5, morale: 'cowed' },
  { from: 2, morale: 'panicked' },
];

/** What high morale gives to one function each turn. */
export const SPIRIT: Partial<Record<Morale, number>> = { committed: 2, resolved: 1 };

export const isPoor = (morale: Morale) => morale === 'cowed' || morale === 'panicked';

function setbacksOf(battle: Battle, ship: Ship): string[] {
  const warships = (side: string) =>
    Object.values(battle.ships).filter((each) => each.side === side && !isSmallCraft(battle, each));
  const fleet = warships(ship.side);
  const left = fleet.filter(isInPlay).length;
  const enemies = warships(otherSide(battle, ship.side)).filter(isInPlay).length;
  return Object.entries({
    'heavy losses': left * 2 <= fleet.length,
    'hull at half': harmOf(systemOf(ship, 'hull')) !== 'sound',
    'structure at half': harmOf(systemOf(ship, 'structure')) !== 'sound',
    'three systems out': ship.systems.filter((system) => !works(harmOf(system))).length >= SYSTEMS_TO_LOSE,
    'captain down': ship.crew.some((station) => station.role === 'captain' && isDown(station)),
    'overwhelming odds': enemies >= left * OVERWHELMING_ODDS,
  }).flatMap(([setback, holds]) => (holds && !ship.setbacks.includes(setback) ? [setback] : []));
}

/** mneme/morale: one roll a round covers every new setback. */
export function rollMorale(tx: MnemeTransaction): void {
  for (const ship of activeShips(tx.open).filter((each) => !isSmallCraft(tx.open, each))) {
    const setbacks = setbacksOf(tx.open, ship);
    if (setbacks.length === 0) continue;
    const dice = tx.roll({ seat: ship.seat, count: 2, purpose: `${ship.name}: morale`, rule });
    const leadership = leaderOf(ship)?.skill ?? 0;
    const morale = MORALE_TABLE.find(({ from }) => sum(dice) + leadership >= from)?.morale ?? 'panicked';
    tx.announce({ type: 'moraleRolled', rule, ship: ship.id, setbacks, dice, leadership, morale }, (battle) => {
      const tested = shipOf(battle, ship.id);
      tested.morale = morale;
      tested.setbacks.push(...setbacks);
      tested.thisRound.failedMorale = isPoor(morale);
    });
  }
}
