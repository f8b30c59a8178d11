import type { Point } from '../geometry/point';

/** What lies under the pointer. */
export interface Pick {
  at: Point;
  piece?: string;
  /** Where that piece stands. */
  pieceAt?: Point;
}
