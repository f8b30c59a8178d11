import type { Refusal } from '#engine/contract';
import { flanksOf, isOnBoard, neighbours, type Square, stepsBetween } from '#geometry/square';
import { counted } from '#support/words';
import { designOf, diagonalsAllowed, distanceOn, isTroop, occupantOf, passengersOf, squareOf } from '../battle';
import { ignoresTerrain, isBarred, terrainAt } from '../board/terrain';
import type { Battle, Unit } from '../state';
import { refusal } from '../types';

/** From the square that a unit leaves to the one where it stops. */
export type Path = Square[];

export function refuseOffBoard(battle: Battle, square: Square): Refusal | undefined {
  return isOnBoard(battle.map, square) ? undefined : refusal('company/movement', `${square} is off the board.`);
}

export function refuseGround(battle: Battle, unit: Unit, square: Square): Refusal | undefined {
  const terrain = terrainAt(battle, square);
  if (!isBarred(designOf(battle, unit), terrain)) return refuseOffBoard(battle, square);
  return refusal(
    'company/buildings-trees',
    `${unit.name} is a vehicle and cannot enter ${terrain?.name} at ${square}.`,
  );
}

/** Whether the unit could stand there, however it came. */
export function refuseStanding(battle: Battle, unit: Unit, square: Square): Refusal | undefined {
  const occupant = occupantOf(battle, square);
  if (!occupant) return refuseGround(battle, unit, square);
  return refusal('company/stacking', `${occupant.name} is at ${square}, and a square holds one unit.`);
}

/** company/embark: the friendly transport that a troop would board by stopping there. */
export function transportAt(battle: Battle, unit: Unit, square: Square): Unit | undefined {
  const occupant = occupantOf(battle, square);
  const wouldBoard = occupant?.side === unit.side && designOf(battle, occupant).carries > 0 && isTroop(battle, unit);
  return wouldBoard ? occupant : undefined;
}

export function transportsAt(battle: Battle, unit: Unit, squares: Iterable<Square>): Unit[] {
  return [...squares].flatMap((square) => transportAt(battle, unit, square) ?? []);
}

export function refuseStopping(battle: Battle, unit: Unit, square: Square): Refusal | undefined {
  const transport = transportAt(battle, unit, square);
  if (!transport) return refuseStanding(battle, unit, square);
  const hasRoom = passengersOf(battle, transport).length < designOf(battle, transport).carries;
  return hasRoom ? undefined : refusal('company/embark', `${transport.name} is full.`);
}

/** company/terrain-move, company/skimmers */
export function isSlowedAt(battle: Battle, unit: Unit, square: Square): boolean {
  return terrainAt(battle, square) !== undefined && !ignoresTerrain(designOf(battle, unit));
}

/** company/terrain-move, for a move that begins or ends in the given squares. */
export function refuseSecondMove(battle: Battle, unit: Unit, squares: readonly Square[]): Refusal | undefined {
  const { moved, movedInTerrain } = unit.activity;
  const rule = 'company/terrain-move';
  if (movedInTerrain) return refusal(rule, `${unit.name} has moved into or out of terrain, so it moves only once.`);
  if (!moved || !squares.some((square) => isSlowedAt(battle, unit, square))) return undefined;
  return refusal(rule, `${unit.name} has already moved, and a move into or out of terrain must be its only one.`);
}

/** company/movement, company/stacking, company/ground-rulings: a shortest way to each square that it could get to, nearest first. */
function pathsOf(battle: Battle, unit: Unit): Map<Square, Path> {
  const design = designOf(battle, unit);
  const isClosed = (square: Square) =>
    (occupantOf(battle, square) ?? unit).side !== unit.side || isBarred(design, terrainAt(battle, square));
  // A longer way is worth following if it keeps a diagonal in hand.
  const fewestDiagonals = new Map([[squareOf(unit), 0]]);
  const mostDiagonals = diagonalsAllowed(battle);
  const paths = new Map<Square, Path>();
  const frontier = [{ here: squareOf(unit), path: [squareOf(unit)], diagonals: 0 }];

  for (const { here, path, diagonals } of frontier) {
    for (const next of neighbours(battle.map, here)) {
      const isDiagonal = stepsBetween(here, next, 0) > 1;
      const used = diagonals + Number(isDiagonal);
      if (used > mostDiagonals || used >= (fewestDiagonals.get(next) ?? used + 1)) continue;
      if (isClosed(next) || (isDiagonal && flanksOf(here, next).every(isClosed))) continue;
      const longer = [...path, next];
      if (!fewestDiagonals.has(next)) paths.set(next, longer);
      fewestDiagonals.set(next, used);
      if (path.length < design.move && !isSlowedAt(battle, unit, next))
        frontier.push({ here: next, path: longer, diagonals: used });
    }
  }
  return paths;
}

export function pathTo(battle: Battle, unit: Unit, goal: Square): Path | undefined {
  return pathsOf(battle, unit).get(goal);
}

function refuseEnd(battle: Battle, unit: Unit, to: Square): Refusal | undefined {
  return refuseStopping(battle, unit, to) ?? refuseSecondMove(battle, unit, [squareOf(unit), to]);
}

/** Every square where a move could end, transports with room included. */
export function reachOf(battle: Battle, unit: Unit): Map<Square, Path> {
  return new Map([...pathsOf(battle, unit)].filter(([to]) => !refuseEnd(battle, unit, to)));
}

export function refuseDestination(battle: Battle, unit: Unit, to: Square): Refusal | undefined {
  const { move } = designOf(battle, unit);
  const distance = distanceOn(battle, squareOf(unit), to);
  if (distance === 0) return refusal('company/movement', `${unit.name} is already at ${to}.`);
  if (distance > move) {
    const tooFar = `${unit.name} moves ${counted(move, 'square')}, and ${to} is ${distance} away.`;
    return refuseOffBoard(battle, to) ?? refusal('company/movement', tooFar);
  }
  const refused = refuseEnd(battle, unit, to);
  if (refused || pathTo(battle, unit, to)) return refused;
  return refusal(
    'company/ground-rulings',
    `${unit.name} has no way to ${to}: a move stops on entering terrain, and cannot pass through enemies or squeeze between two closed squares.`,
  );
}
