import type { Point } from '#geometry/point';

/** What lies under the pointer. */
export interface Pick {
  at: Point;
  piece?: string;
  /** Where that piece stands. */
  pieceAt?: Point;
}

/** Hears of one drag, until it is dropped. */
export interface Drag<Place = Pick> {
  onMove(place: Place): void;
  onDrop(place: Place): void;
  /** Instead of a drop, if a second finger or the browser takes the drag over. */
  onCancel?(): void;
}
