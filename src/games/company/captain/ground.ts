import { otherSide } from '#engine/roster';
import { type Square, stepsBetween } from '#geometry/square';
import { designOf, fieldedUnits, isTroop, occupantOf, squareOf } from '#rules/company/battle';
import { terrainAt } from '#rules/company/board/terrain';
import { reachOf, transportAt } from '#rules/company/movement/reach';
import type { Battle, Unit } from '#rules/company/state';
import { bestBy } from '#support/choosing';

/** On the scale of an attack's worth, where 10 eliminates a unit. */
const WORTH = { empty: 22, held: 9, capture: 6, guard: 12, cover: 0.8, hunting: 3 };
/** An objective needs a guard while an enemy is within so many of its own moves. */
const THREAT_MOVES = 3;
const WALKING_DISTANCE = 2;

export interface Step {
  to: Square;
  gain: number;
  /** The one that it boards there. */
  transport?: Unit;
}

interface Goal {
  square: Square;
  pull: number;
  /** What standing on it is worth. */
  prize: number;
}

const movesBetween = (battle: Battle, unit: Unit, from: Square, to: Square) =>
  stepsBetween(from, to) / designOf(battle, unit).move;

function goalOf(battle: Battle, unit: Unit): Goal | undefined {
  const enemies = fieldedUnits(battle, otherSide(battle, unit.side));
  const friends = fieldedUnits(battle, unit.side).filter(({ id }) => id !== unit.id);
  const isThreatened = (square: Square) =>
    enemies.some((enemy) => stepsBetween(squareOf(enemy), square) <= THREAT_MOVES * designOf(battle, enemy).move);
  const movesTo = (square: Square, mover: Unit) => movesBetween(battle, mover, squareOf(mover), square);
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
  return bestBy([...goals, ...prey], ({ square, pull }) => pull / (1 + movesTo(square, unit)));
}

/** With the logarithm, each move earns the goal's worth divided by the moves that it still needs. */
const remoteness = ({ pull }: Goal, moves: number) => pull * Math.log(1 + moves);

/** What it is worth to the unit's side that it stands on a square. */
function worthOfSquare(battle: Battle, unit: Unit, goal: Goal | undefined, here: Square): number {
  const cover = isTroop(battle, unit) && terrainAt(battle, here) ? WORTH.cover : 0;
  if (!goal) return cover;
  return cover + (here === goal.square ? goal.prize : -remoteness(goal, movesBetween(battle, unit, here, goal.square)));
}

/** company/bail-out: passengers ride only while there is far to go, and no enemy could shoot the transport at once. */
export function isRideOver(battle: Battle, transport: Unit): boolean {
  const [here, goal] = [squareOf(transport), goalOf(battle, transport)];
  const isUnderGuns = fieldedUnits(battle, otherSide(battle, transport.side)).some(
    (enemy) => stepsBetween(squareOf(enemy), here) <= designOf(battle, enemy).range,
  );
  return transport.shaken || isUnderGuns || !goal || stepsBetween(here, goal.square) <= WALKING_DISTANCE;
}

/** company/embark: a troop boards a transport that is going its way, if that saves more than the AP to get out again. */
function rides(battle: Battle, unit: Unit, goal: Goal, squares: readonly Square[]): Step[] {
  const walk = movesBetween(battle, unit, squareOf(unit), goal.square);
  return squares.flatMap((to) => {
    const transport = transportAt(battle, unit, to);
    if (!transport || isRideOver(battle, transport)) return [];
    const bound = goalOf(battle, transport)?.square ?? to;
    const ride = movesBetween(battle, transport, to, bound) + 1 + movesBetween(battle, unit, bound, goal.square);
    return [{ to, gain: remoteness(goal, walk) - remoteness(goal, ride), transport }];
  });
}

/** Of the given squares, where a passenger does most good. */
export function bestDrop(battle: Battle, transport: Unit, rider: Unit, squares: readonly Square[]): Square | undefined {
  const goal = goalOf(battle, transport);
  return bestBy(squares, (square) => worthOfSquare(battle, rider, goal, square));
}

/** Its best move, if any is better than staying. */
export function bestStep(battle: Battle, unit: Unit): Step | undefined {
  const goal = goalOf(battle, unit);
  const squares = [...reachOf(battle, unit).keys()];
  const staying = worthOfSquare(battle, unit, goal, squareOf(unit));
  const walks = squares
    .filter((square) => !occupantOf(battle, square))
    .map((to): Step => ({ to, gain: worthOfSquare(battle, unit, goal, to) - staying }));
  const step = bestBy([...walks, ...(goal ? rides(battle, unit, goal, squares) : [])], ({ gain }) => gain);
  return step && step.gain > 0 ? step : undefined;
}

export function isObjective(battle: Battle, square: Square | null): boolean {
  return battle.objectives.some((objective) => objective.square === square);
}
