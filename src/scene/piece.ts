import type { Point } from '#geometry/point';
import type { Model } from './model';
import type { Tone } from './palette';

export interface Pose {
  at: Point;
  /** Degrees clockwise from up. */
  heading: number;
}

export interface Gauge {
  value: number;
  full: number;
}

export type MarkIcon =
  | 'star'
  | 'chevrons'
  | 'shield'
  | 'eye'
  | 'warning'
  | 'burst'
  | 'bolt'
  | 'crosshair'
  | 'flag'
  | 'people'
  | 'wave'
  | 'wrench'
  | 'check';

/** A badge beside a piece's name: an icon, a few characters, or both. */
export interface Mark {
  icon?: MarkIcon;
  text?: string;
  tone: Tone;
  /** What it means, such as "On overwatch". Shown while the pointer is on the piece. */
  title: string;
}

export interface Piece extends Pose {
  id: string;
  side: number;
  model: Model;
  /** Its length, in board units. With `figures`, the width of the whole group. */
  size: number;
  label?: string;
  /** Equal segments of a ring, clockwise from the one that is centred on the bow. */
  shields?: Gauge[];
  /** Hull or hits left, as a bar under its name; a small gauge is drawn as pips. */
  health?: Gauge;
  marks?: Mark[];
  /** How scorched its hull is, from 0 to 1. Unless given, it is the share of `health` that is lost. */
  damage?: number;
  /** Crippled: it trails fire. */
  burning?: boolean;
  /** Draws the model so many times, as a squad. */
  figures?: number;
  /** Board units above the ground, for a flyer. Everything in space hovers without it. */
  altitude?: number;
  /** From 0, plain to see, to 1, a shimmer. A change fades during a `cloak` cue. */
  cloak?: number;
  /** It has acted, or is disabled: drawn dull. */
  spent?: boolean;
  /** A seeker or the like: it gives way to larger pieces in a stack, and the camera need not frame it. */
  minor?: boolean;
  /** For a minor piece, the ship in its cell that it has reached. It is drawn on the side that it came from. */
  against?: string;
}

/** What is left of a piece that was destroyed. It is only a sight, and cannot be picked. */
export type Wreck = Pick<Piece, 'id' | 'side' | 'at' | 'heading' | 'model' | 'size'>;

export function damageOf({ damage, health }: Piece): number {
  return damage ?? (health ? 1 - health.value / Math.max(1, health.full) : 0);
}
