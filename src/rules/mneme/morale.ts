import { otherSide } from '#engine/roster';
import { sum } from '#support/lists';
import { activeShips, designOf, isInPlay, isSmallCraft, shipOf } from './battle';
import { isDown, leaderOf } from './crew';
import { tonsLost } from './damage/losses';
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

const worseThan = (state: Morale) =>
  MORALE_TABLE[MORALE_TABLE.findIndex(({ morale }) => morale === state) + 1]?.morale ?? state;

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

/** mneme/morale: by the share of its tonnage that the side has lost. */
function targetNumberFor(battle: Battle, { side }: Ship): number {
  const fleet = Object.values(battle.ships).filter((ship) => ship.side === side);
  const lost = sum(fleet.map((ship) => tonsLost(battle, ship))) / sum(fleet.map((ship) => designOf(battle, ship).tons));
  if (lost < 0.1) return 6;
  return lost <= 0.2 ? 8 : 10;
}

const crewedShips = (battle: Battle) => activeShips(battle).filter((ship) => !isSmallCraft(battle, ship));
const rollFor = (tx: MnemeTransaction, { seat, name }: Ship) =>
  tx.roll({ seat, count: 2, purpose: `${name}: morale`, rule });

/** mneme/morale: one roll a round covers every new setback, and a failure costs one state. */
export function rollMorale(tx: MnemeTransaction): void {
  for (const ship of crewedShips(tx.open)) {
    const setbacks = setbacksOf(tx.open, ship);
    if (setbacks.length === 0) continue;
    const roll = {
      dice: rollFor(tx, ship),
      leadership: leaderOf(ship)?.skill ?? 0,
      targetNumber: targetNumberFor(tx.open, ship),
    };
    const hasFailed = sum(roll.dice) + roll.leadership < roll.targetNumber;
    const morale = hasFailed ? worseThan(ship.morale) : ship.morale;
    tx.announce({ type: 'moraleRolled', rule, ship: ship.id, setbacks, ...roll, morale }, (battle) => {
      const tested = shipOf(battle, ship.id);
      tested.morale = morale;
      tested.setbacks.push(...setbacks);
      tested.thisRound.failedMorale = hasFailed && isPoor(morale);
      if (hasFailed) tested.rallyTarget = roll.targetNumber;
    });
  }
}

/** mneme/random-morale */
export function rollStartingMorale(tx: MnemeTransaction): void {
  if (!tx.open.houseRules.randomMorale || tx.open.round > 0) return;
  for (const ship of crewedShips(tx.open)) {
    const roll = { dice: rollFor(tx, ship), leadership: 0, targetNumber: null };
    const morale = MORALE_TABLE.find(({ from }) => sum(roll.dice) >= from)?.morale ?? 'panicked';
    tx.announce(
      { type: 'moraleRolled', rule: 'mneme/random-morale', ship: ship.id, setbacks: [], ...roll, morale },
      (battle) => {
        shipOf(battle, ship.id).morale = morale;
      },
    );
  }
}
