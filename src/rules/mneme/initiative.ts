import { groupBy, sum } from '../../engine/lists';
import { otherSide } from '../../engine/roster';
import { activeShips, isInPlay, isSmallCraft, shipOf } from './battle';
import { leaderOf, skillOf, stationOf } from './crew';
import { thrustOf } from './damage/systems';
import type { Battle, Modifier, Ship } from './state';
import { dm, totalOf } from './tasks';
import type { MnemeReferee } from './types';

const rule = 'mneme/initiative';

export function initiativeOf({ round }: Battle, { initiative, rush }: Ship): number {
  return (initiative ?? 0) + (rush?.round === round ? rush.bonus : 0);
}

/** mneme/initiative: ties go to the higher Thrust, and then to the die. */
export function byInitiative(battle: Battle, ships: readonly Ship[]): Ship[] {
  return ships.toSorted(
    (one, other) =>
      initiativeOf(battle, other) - initiativeOf(battle, one) ||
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

function breakTies(referee: MnemeReferee, ships: readonly Ship[]): void {
  const ties = groupBy(ships, (ship) => `${ship.initiative} ${thrustOf(referee.open, ship)}`);
  for (const { id, seat, name } of ties.filter(({ length }) => length > 1).flat()) {
    const die = sum(referee.roll({ seat, count: 1, purpose: `${name}: a tie in initiative`, rule, routine: true }));
    referee.announce({ type: 'tieBroken', rule, ship: id, die }, (battle) => {
      shipOf(battle, id).tieBreak = die;
    });
  }
}

/** Each ship rolls once, before the first round that it is in. */
export function rollInitiative(referee: MnemeReferee): void {
  const newcomers = Object.values(referee.open.ships).filter((ship) => isInPlay(ship) && ship.initiative === null);
  for (const ship of newcomers) {
    const dice = referee.roll({ seat: ship.seat, count: 2, purpose: `${ship.name}: initiative`, rule });
    const dms = initiativeDms(referee.open, ship);
    const total = sum(dice) + totalOf(dms);
    referee.announce({ type: 'initiativeRolled', rule, ship: ship.id, dice, dms, total }, (battle) => {
      shipOf(battle, ship.id).initiative = total;
    });
  }
  breakTies(
    referee,
    newcomers.map(({ id }) => shipOf(referee.open, id)),
  );
}
