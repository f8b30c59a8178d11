import type { Board, Terrain } from './board';
import type { Overlay } from './overlay';
import type { Piece } from './piece';

export type { Board, Terrain, TerrainKind, Zone } from './board';
export type { Overlay } from './overlay';
export type { Tone } from './palette';
export type { Gauge, Mark, MarkIcon, Piece, Pose } from './piece';

/** All that is drawn at one instant. */
export interface Scene {
  board: Board;
  terrain?: Terrain[];
  pieces: Piece[];
  overlays: Overlay[];
}
