import type { HexMap } from '../geometry/hex';
import type { Point } from '../geometry/point';
import type { Model } from './model';

/** A side by its place in the scenario, or a meaning. The renderer picks the colour. */
export type Tone = number | 'plain' | 'good' | 'warning' | 'danger';

export type Board = { kind: 'hexes' } & HexMap;

export interface Pose {
  at: Point;
  /** Degrees clockwise from up. */
  heading: number;
}

export interface Gauge {
  value: number;
  full: number;
}

export interface Piece extends Pose {
  id: string;
  side: number;
  model: Model;
  /** Its length, in board units. */
  size: number;
  label?: string;
  /** Equal segments of a ring, clockwise from the one that is centred on the bow. */
  shields?: Gauge[];
  /** A seeker or the like: it gives way to larger pieces in a stack, and the camera need not frame it. */
  minor?: boolean;
}

export type Overlay =
  /** Whole cells of the board, named by their centres. `strength` runs from 0 to 1. */
  | { kind: 'cells'; cells: Point[]; tone: Tone; strength: number; outlined?: boolean }
  | { kind: 'path'; points: Point[]; tone: Tone; dashed?: boolean }
  /** Follows the two pieces as they move. */
  | { kind: 'link'; from: string; to: string; style: 'seeking' | 'tractor' | 'aim'; tone: Tone }
  /** Where a piece would be. */
  | ({ kind: 'ghost'; piece: string } & Pose)
  | { kind: 'highlight'; piece: string; tone: Tone }
  | { kind: 'label'; at: Point; text: string; tone: Tone };

/** All that is drawn at one moment. */
export interface Scene {
  board: Board;
  pieces: Piece[];
  overlays: Overlay[];
}
