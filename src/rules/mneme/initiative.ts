import { otherSide } from '#engine/roster';
import { groupBy, hasRepeats, sum } from '#support/lists';
import { activeShips, isInPlay, isSmallCraft, shipOf } from './battle';
import { leaderOf, skillOf, stationOf } from './crew';
import { thrustOf } from './damage/systems';
import type { Battle, Modifier, Ship } from './state';
import { dm, totalOf } from './tasks';
import type { MnemeTransaction } from './types';

const rule = 'mneme/initiative';

export const initiativeOf = ({ initiative }: Ship) => initiative ?? 0;

/** mneme/initiative: ties go to the higher Thrust, and then to the die. */
export function byInitiative(battle: Battle, ships: readonly Ship[]): Ship[] {
  return ships.toSorted(
    (one, other) =>
      initiativeOf(other) - initiativeOf(one) ||
      thrustOf(battle, other) - thrustOf(battle, one) ||
      other.tieBreak - one.tieBreak,
  );
}

function initiativeDms(battle: Battle, ship: Ship): Modifier[] {
  const slowest = (side: string) => Math.min(...activeShips(battle, side).map((each) => thrustOf(battle, each)));
  const faster = dm('faster side', slowest(ship.side) > slowest(otherSide(battle, ship.side)), rule);
  if (isSmallCraft(battle, ship)) return [...dm('Piloting', skillOf(stationOf(ship, 'pilot')), rule), ...faster];
  const leader = leaderOf(ship);
  return [...(leader ? dm('Leadership', leader.skill, rule) : dm('no leader', -2, rule)), ...faster];
}

const tieBreakOf = ({ tieBreak }: Ship) => tieBreak;

function tiesIn(ships: readonly Ship[], scoreOf: (ship: Ship) => number): Ship[][] {
  return groupBy(ships, (ship) => String(scoreOf(ship))).filter(({ length }) => length > 1);
}

/** Those whose dice tie roll again. Each further die is a further decimal place, so it orders only them. */
function rollOff(tx: MnemeTransaction, ships: readonly Ship[], earlier = 0, weight = 1): void {
  const rolled = ships.map(({ id, seat, name }) => {
    const die = sum(tx.roll({ seat, count: 1, purpose: `${name}: a tie in initiative`, rule, routine: true }));
    tx.announce({ type: 'tieBroken', rule, ship: id, die }, (battle) => {
      shipOf(battle, id).tieBreak = earlier + die * weight;
    });
    return shipOf(tx.open, id);
  });
  for (const tied of tiesIn(rolled, tieBreakOf)) rollOff(tx, tied, tied[0]?.tieBreak, weight / 10);
}

/** Trades, Rush and damage can bring ships level in any round. Those that have rolled off keep their order. */
function breakTies(tx: MnemeTransaction): void {
  const { open } = tx;
  for (const level of tiesIn(Object.values(open.ships).filter(isInPlay), initiativeOf)) {
    for (const tied of tiesIn(level, (ship) => thrustOf(open, ship))) {
      const dice = tied.map(tieBreakOf);
      if (dice.includes(0) || hasRepeats(dice)) rollOff(tx, tied);
    }
  }
}

/** Each ship rolls once, before the first round that it is in. */
export function rollInitiative(tx: MnemeTransaction): void {
  const newcomers = Object.values(tx.open.ships).filter((ship) => isInPlay(ship) && ship.initiative === null);
  for (const ship of newcomers) {
    const dice = tx.roll({ seat: ship.seat, count: 2, purpose: `${ship.name}: initiative`, rule });
    const dms = initiativeDms(tx.open, ship);
    const total = sum(dice) + totalOf(dms);
    tx.announce({ type: 'initiativeRolled', rule, ship: ship.id, dice, dms, total }, (battle) => {
      shipOf(battle, ship.id).initiative = total;
    });
  }
  breakTies(tx);
}
