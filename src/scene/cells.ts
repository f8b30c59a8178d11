import { hexAt, hexCentre, hexCorners, isOnMap, makeHexNumber, range } from '#geometry/hex';
import { distance, type Point } from '#geometry/point';
import { counted } from '#support/words';
import type { Board, Zone } from './board';

/** Board units from the middle of a hex or square to just beyond its sides. */
export const CELL_REACH = 0.6;

export interface Bounds {
  least: Point;
  most: Point;
}

export function boundsAround(points: readonly Point[], margin = 0): Bounds {
  const least = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY };
  const most = { x: Number.NEGATIVE_INFINITY, y: Number.NEGATIVE_INFINITY };
  for (const { x, y } of points) {
    least.x = Math.min(least.x, x - margin);
    least.y = Math.min(least.y, y - margin);
    most.x = Math.max(most.x, x + margin);
    most.y = Math.max(most.y, y + margin);
  }
  return { least, most };
}

export function cornersOf({ least, most }: Bounds): Point[] {
  return [least, { x: most.x, y: least.y }, most, { x: least.x, y: most.y }];
}

export function zoneCorners({ at, width, height, outline }: Zone): Point[] {
  if (outline) return outline;
  const [x, y] = [width / 2, height / 2];
  return cornersOf({ least: { x: at.x - x, y: at.y - y }, most: { x: at.x + x, y: at.y + y } });
}

/** Small boards are; on the others the camera follows the pieces. */
export const isShownWhole = ({ kind }: Board) => kind === 'squares' || kind === 'zones';

export function boundsOf(board: Board): Bounds {
  const least = { x: 0, y: 0 };
  if (board.kind === 'squares') return { least, most: { x: board.columns, y: board.rows } };
  if (board.kind === 'table') return { least, most: { x: board.width, y: board.height } };
  if (board.kind === 'zones') return boundsAround(board.zones.flatMap(zoneCorners));
  const { columns, rows } = board;
  const farthest = [
    { col: 1, row: 1 },
    { col: columns, row: rows },
    { col: Math.min(2, columns), row: rows },
  ];
  return boundsAround(farthest.flatMap(hexCorners));
}

/** The corners run clockwise. */
function isWithin(corners: readonly Point[], { x, y }: Point): boolean {
  return corners.every((to, index) => {
    const from = corners.at(index - 1) ?? to;
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

export function zoneAt(zones: readonly Zone[], point: Point): Zone | undefined {
  return zones.find((zone) => isWithin(zoneCorners(zone), point));
}

/** The outline of the hex, square, square inch or zone that holds a point. */
export function cellCorners(board: Board, point: Point): Point[] {
  if (board.kind === 'hexes') return hexCorners(hexAt(point));
  if (board.kind === 'zones') {
    const zone = zoneAt(board.zones, point);
    return zone ? zoneCorners(zone) : [];
  }
  const least = { x: Math.floor(point.x), y: Math.floor(point.y) };
  return cornersOf({ least, most: { x: least.x + 1, y: least.y + 1 } });
}

/** A to Z, then AA. Counts from 0. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

/** What a player would call the place, if it is on the board. */
export function placeName(board: Board, point: Point): string | undefined {
  if (board.kind === 'zones') return zoneAt(board.zones, point)?.name;
  if (board.kind === 'hexes') return isOnMap(board, hexAt(point)) ? makeHexNumber(hexAt(point)) : undefined;
  const [{ x, y }, { most }] = [point, boundsOf(board)];
  if (x < 0 || y < 0 || x >= most.x || y >= most.y) return undefined;
  if (board.kind === 'table') return `${x.toFixed(1)}″, ${y.toFixed(1)}″`;
  return `${columnLetters(Math.floor(x))}${Math.floor(y) + 1}`;
}

/** The middle of the hex, square or zone; on an open table, the point itself. */
export function snapToCell(board: Board, point: Point): Point {
  if (board.kind === 'hexes') return hexCentre(hexAt(point));
  if (board.kind === 'squares') return { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
  return (board.kind === 'zones' && zoneAt(board.zones, point)?.at) || point;
}

/** Inches round up, so that a range just out of reach never reads as within it. A diagonal square counts as one. */
export function measure(board: Board, from: Point, to: Point): string {
  if (board.kind === 'hexes') return counted(range(hexAt(from), hexAt(to)), 'hex', 'hexes');
  if (board.kind === 'table') return `${(Math.ceil(distance(from, to) * 100 - 1e-7) / 100 + 0).toFixed(2)}″`;
  if (board.kind === 'zones') return [from, to].map((point) => placeName(board, point) ?? 'no zone').join(' to ');
  const [start, end] = [snapToCell(board, from), snapToCell(board, to)];
  return counted(Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y)), 'square', 'squares');
}
