import type { Board } from '#scene/scene';
import { clamp } from '#support/lists';
import type { Camera } from './camera';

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

/** With fewer square pixels of view than this to each large piece, they are enlarged less, or a fleet would be a heap. */
const CROWD = { room: 50_000, leastShare: 0.52 };

/** How much larger than life the pieces are drawn. */
export function magnification(
  { board, majors }: { board: Board; majors: number },
  { state, viewport }: Camera,
): number {
  const { unit, smallest } = PROPORTIONS[board.kind];
  const share = clamp(
    Math.sqrt((viewport.width * viewport.height) / (CROWD.room * Math.max(1, majors))),
    CROWD.leastShare,
    1,
  );
  return Math.max(1, (smallest * share) / (state.scale * unit));
}
