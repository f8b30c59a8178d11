import { hexAt, hexCentre } from '#geometry/hex';
import { distance, type Point } from '#geometry/point';
import { lowestBy } from '#support/choosing';
import type { Board } from './board';
import { placeName, snapToCell } from './cells';
import type { Piece, Scene } from './scene';

function nextZone({ zones }: Extract<Board, { kind: 'zones' }>, from: Point, by: Point): Point {
  const along = ({ x, y }: Point) => (x - from.x) * by.x + (y - from.y) * by.y;
  const beyond = zones.map(({ at }) => at).filter((at) => along(at) > 0);
  // Straying to the side counts double, so that a key keeps to its row or column.
  return lowestBy(beyond, (at) => 2 * distance(from, at) - along(at))[0] ?? from;
}

/** One cell, or one inch, in the direction of an arrow key. It stops at the edge. */
export function stepCursor(board: Board, from: Point, by: Point): Point {
  if (board.kind === 'zones') return nextZone(board, from, by);
  const { col, row } = hexAt(from);
  const to =
    board.kind === 'hexes' ? hexCentre({ col: col + by.x, row: row + by.y }) : { x: from.x + by.x, y: from.y + by.y };
  return placeName(board, to) ? to : from;
}

export function piecesAt({ board, pieces }: Scene, at: Point): Piece[] {
  return pieces.filter((piece) => distance(snapToCell(board, piece.at), at) < 0.5);
}
