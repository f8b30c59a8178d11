import { lowestBy } from '../../../engine/lists';
import { type Square, stepsBetween } from '../../../geometry/square';
import { designOf, enemyOf, fielded, isTroop, occupantOf, squareOf } from '../../../rules/company/battle';
import { reachOf } from '../../../rules/company/reach';
import type { Battle, Unit } from '../../../rules/company/state';
import { terrainAt } from '../../../rules/company/terrain';

/** On the scale of an attack's worth, where 10 eliminates a unit. */
const WORTH = { empty: 22, held: 9, capture: 6, guard: 12, cover: 0.8, hunting: 3 };
/** An objective needs a guard while an enemy is within so many of its own moves. */
const THREAT_MOVES = 3;

export interface Step {
  to: Square;
  gain: number;
}

/** What it is worth to the unit's side that it stands on a square. */
function standingOf(battle: Battle, unit: Unit): (square: Square) => number {
  const enemies = fielded(battle, enemyOf(battle, unit.side));
  const friends = fielded(battle, unit.side).filter(({ id }) => id !== unit.id);
  const isThreatened = (square: Square) =>
    enemies.some((enemy) => stepsBetween(squareOf(enemy), square) <= THREAT_MOVES * designOf(battle, enemy).move);
  const movesTo = (square: Square, mover: Unit, from = squareOf(mover)) =>
    stepsBetween(from, square) / designOf(battle, mover).move;
  const goals = battle.objectives.flatMap(({ square, holder }) => {
    const occupant = occupantOf(battle, square);
    if (occupant?.side === unit.side && occupant.id !== unit.id) return [];
    if (holder === unit.side && !isThreatened(square)) return [];
    if (occupant && occupant.side !== unit.side) return [{ square, pull: WORTH.held, prize: 0 }];
    // An empty objective needs only the friend who can be there first.
    const isSpoken = friends.some(
      (friend) =>
        !isObjective(battle, friend.square) && !friend.shaken && movesTo(square, friend) < movesTo(square, unit),
    );
    return isSpoken ? [] : [{ square, pull: WORTH.empty, prize: holder === unit.side ? WORTH.guard : WORTH.capture }];
  });
  const prey = enemies.map((enemy) => ({ square: squareOf(enemy), pull: WORTH.hunting, prize: 0 }));
  const [goal] = lowestBy([...goals, ...prey], ({ square, pull }) => -pull / (1 + movesTo(square, unit)));

  // With the logarithm, each move earns the goal's worth divided by the moves that it still needs.
  return (here) =>
    (goal ? (here === goal.square ? goal.prize : 0) - goal.pull * Math.log(1 + movesTo(goal.square, unit, here)) : 0) +
    (isTroop(battle, unit) && terrainAt(battle, here) ? WORTH.cover : 0);
}

/** Its best move, if any is better than staying. It never boards a transport. */
export function bestStep(battle: Battle, unit: Unit): Step | undefined {
  const worthOf = standingOf(battle, unit);
  const squares = [...reachOf(battle, unit).keys()].filter((square) => !occupantOf(battle, square));
  const [to] = lowestBy(squares, (square) => -worthOf(square));
  const gain = to ? worthOf(to) - worthOf(squareOf(unit)) : 0;
  return to && gain > 0 ? { to, gain } : undefined;
}

export function isObjective(battle: Battle, square: Square | null): boolean {
  return battle.objectives.some((objective) => objective.square === square);
}
