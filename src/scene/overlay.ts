import type { Point } from '#geometry/point';
import type { Tone } from './palette';
import type { Pose } from './piece';

export type Overlay =
  /** Whole hexes, squares or zones, named by their centres. `strength` runs from 0 to 1. */
  | { kind: 'cells'; cells: Point[]; tone: Tone; strength: number; outlined?: boolean }
  /** Any polygon, such as a deployment area. */
  | { kind: 'area'; corners: Point[]; tone: Tone; strength: number }
  /** A wedge `spread` degrees wide about its heading; 360 gives rings. `bands` are ranges, nearest first. */
  | ({ kind: 'arc'; spread: number; bands: { range: number; label?: string }[]; tone: Tone } & Pose)
  /** A course to come. */
  | { kind: 'path'; points: Point[]; tone: Tone; dashed?: boolean }
  /** Where a piece has been, oldest first. It fades with age, and its last point follows the piece. */
  | { kind: 'track'; piece: string; points: Point[]; tone: Tone }
  /** A line of sight. Past `blockedAt` it is broken and red, and that place is crossed out. */
  | { kind: 'sight'; from: Point; to: Point; tone: Tone; blockedAt?: Point; label?: string }
  /** Follows the two pieces as they move. */
  | {
      kind: 'link';
      from: string;
      to: string;
      style: 'seeking' | 'tractor' | 'aim' | 'support' | 'pair';
      tone: Tone;
      label?: string;
    }
  /** Where a seeker is expected to strike. */
  | { kind: 'impact'; piece: string; at: Point; tone: Tone; label?: string }
  /** Measures in the board's own units, unless `label` gives the ruling. */
  | { kind: 'ruler'; from: Point; to: Point; label?: string }
  /** Where a piece would be. */
  | ({ kind: 'ghost'; piece: string; label?: string } & Pose)
  | { kind: 'highlight'; piece: string; tone: Tone }
  /** A laser pointer's dot. */
  | { kind: 'pointer'; at: Point }
  /** Steps aside where it would cover a piece or another label. It leaves `clear` board units round its point in sight. */
  | { kind: 'label'; at: Point; text: string; tone: Tone; clear?: number };
