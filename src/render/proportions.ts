import type { Board } from '../scene/scene';

/** Pixels to a hex, below which its number would be too small to read. */
export const HEX_NUMBERS_FROM = 46;

interface Proportions {
  /** The length of a large piece, in board units. Effects are sized by it. */
  unit: number;
  /** However far out the view is, a unit is drawn at least this many pixels long. */
  smallest: number;
  /** How high pieces float, in units. */
  hover: number;
  /** Degrees, in the tilted view. */
  tilt: number;
}

export const PROPORTIONS: Record<Board['kind'], Proportions> = {
  hexes: { unit: 1, smallest: 42, hover: 0.42, tilt: 48 },
  squares: { unit: 0.8, smallest: 0, hover: 0, tilt: 48 },
  table: { unit: 2.4, smallest: 36, hover: 0.42, tilt: 48 },
  // A zone shares its room out among its pieces, and its rows need their depth.
  zones: { unit: 1, smallest: 0, hover: 0.12, tilt: 32 },
};

/** How much larger than life the pieces are drawn. */
export function magnification(board: Board, scale: number): number {
  const { unit, smallest } = PROPORTIONS[board.kind];
  return Math.max(1, smallest / (scale * unit));
}
