import type { Board, Terrain } from './board';
import type { Overlay } from './overlay';
import type { Piece, Wreck } from './piece';

export type { Board, Terrain, TerrainKind, Zone } from './board';
export type { Overlay } from './overlay';
export type { Tone } from './palette';
export type { Gauge, Mark, MarkIcon, Piece, Pose, Wreck } from './piece';

/** All that is drawn at one instant. */
export interface Scene {
  board: Board;
  terrain?: Terrain[];
  pieces: Piece[];
  wrecks?: Wreck[];
  overlays: Overlay[];
}
