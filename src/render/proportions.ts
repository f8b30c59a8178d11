import type { Board } from '#scene/scene';
import { clamp } from '#support/lists';
import type { Camera } from './camera';

/** Pixels to a hex, below which its number would be too small to read. Both of these grow with the lettering. */
export const HEX_NUMBERS_FROM = 46;
/** Pixels to a hex, beyond which its number grows no larger. */
export const HEX_NUMBERS_GROW_TO = 80;

/** More ships than this are a fleet, whose details wait for a closer view. */
export const LARGEST_SQUADRON = 12;

interface Proportions {
  /** The length of a large piece, in board units. Effects are sized by it. */
  unit: number;
  /** Whether pieces are drawn larger than life when the view is far out. */
  grows: boolean;
  /** How high pieces float, in units. */
  hover: number;
  /** Degrees, in the tilted view. */
  tilt: number;
}

export const PROPORTIONS: Record<Board['kind'], Proportions> = {
  hexes: { unit: 1, grows: true, hover: 0.3, tilt: 48 },
  // Each square needs the depth for a unit, its name and its badges.
  squares: { unit: 0.8, grows: false, hover: 0, tilt: 36 },
  table: { unit: 2.4, grows: true, hover: 0.3, tilt: 48 },
  // A zone shares its room out among its pieces, and its rows need their depth.
  zones: { unit: 1, grows: false, hover: 0.12, tilt: 32 },
};

/** Beyond this a ship would hide too many of the places round it. */
export const GREATEST_GROWTH = 5.5;
/** A ship's length on the screen, as a share of the side of the square that it has if the ships share out the view. */
const SHARE_OF_VIEW = 0.3;
/** In pixels, the shortest that a large piece is drawn: when it has the room, and when it is hemmed in. */
const SHORTEST = { free: 40, hemmedIn: 36 };
/** A ship that is hemmed in may be drawn so much smaller than life. */
const LEAST_GROWTH = 0.5;
const MINOR_SHARE = 0.62;

/** How many times life size things are drawn, so that they can be seen from across a room. */
export interface Magnification {
  /** For a ship with the room. */
  most: number;
  /** For a ship that is hemmed in. */
  least: number;
  /** For seekers, ghosts, wrecks and effects. */
  usual: number;
}

const LIFE_SIZE: Magnification = { most: 1, least: 1, usual: 1 };

export function magnification(
  { board, majors }: { board: Board; majors: number },
  { state, viewport }: Camera,
): Magnification {
  const { unit, grows } = PROPORTIONS[board.kind];
  if (!grows) return LIFE_SIZE;
  const pixels = state.scale * unit;
  const wanted = Math.max(SHORTEST.free, SHARE_OF_VIEW * Math.sqrt((viewport.width * viewport.height) / (majors + 2)));
  const most = clamp(wanted / pixels, 1, Math.max(GREATEST_GROWTH, SHORTEST.free / pixels));
  return {
    most,
    least: clamp(SHORTEST.hemmedIn / pixels, LEAST_GROWTH, most),
    usual: Math.max(1, most * MINOR_SHARE),
  };
}
