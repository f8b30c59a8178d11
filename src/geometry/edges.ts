import type { Point } from './point';

export const EDGES = ['north', 'east', 'south', 'west'] as const;
export type Edge = (typeof EDGES)[number];

/** How far a point lies inside an edge of the rectangle from the origin to `far`; below zero once it is beyond. */
export function depthInside(edge: Edge, { x, y }: Point, far: Point): number {
  return { north: y, east: far.x - x, south: far.y - y, west: x }[edge];
}

/** The rows or columns between a hex or square and an edge: 0 on the edge's own, and −1 just off the board. */
export function cellsInside(
  edge: Edge,
  { col, row }: { col: number; row: number },
  map: { columns: number; rows: number },
): number {
  return depthInside(edge, { x: col - 1, y: row - 1 }, { x: map.columns - 1, y: map.rows - 1 });
}
