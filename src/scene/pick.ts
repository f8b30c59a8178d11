import type { Point } from '../geometry/point';

/** What lies under the pointer. */
export interface Pick {
  at: Point;
  piece?: string;
}
