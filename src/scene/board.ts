import type { HexMap } from '#geometry/hex';
import type { Disc } from '#geometry/inches';
import type { Point } from '#geometry/point';
import type { Tone } from './palette';

/** A named rectangle of a zone map. `at` is its centre. */
export interface Zone {
  name: string;
  at: Point;
  width: number;
  height: number;
  /** Smaller words beside the name. */
  note?: string;
  tone?: Tone;
  /** Its true shape, convex and clockwise, if that is not the rectangle. Its pieces keep to the rectangle. */
  outline?: Point[];
  /** The backdrop shows what it is, so it has no border. */
  isOpen?: boolean;
}

/** What lies behind the zones. It is only a sight. */
export interface Sky {
  /** A world that fills part of the backdrop. */
  planet?: Disc;
  suns: Disc[];
  orbits: Disc[];
}

/** Squares are ground; the other three are space. */
export type Board =
  | ({ kind: 'hexes' } & HexMap)
  /** From the origin, one unit to a square, so the first is centred on (0.5, 0.5). Columns have letters, rows numbers. */
  | { kind: 'squares'; columns: number; rows: number }
  /** From the origin, one unit to an inch. */
  | { kind: 'table'; width: number; height: number }
  /** `routes` join zones by name. */
  | { kind: 'zones'; zones: Zone[]; routes?: [string, string][]; sky?: Sky };

export type TerrainKind =
  'building' | 'trees' | 'hill' | 'outcrop' | 'rough' | 'objective' | 'asteroids' | 'dust' | 'planet';

/** The renderer builds it to fit, leaves room for pieces on it, and stands them on a hill or a roof. */
export interface Terrain {
  kind: TerrainKind;
  at: Point;
  /** Its width in board units; one cell unless given. */
  size?: number;
  /** A building's storeys; one unless given. */
  levels?: number;
  /** Who holds an objective. */
  tone?: Tone;
  label?: string;
}
