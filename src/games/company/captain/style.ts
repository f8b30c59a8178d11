import type { Square } from '#geometry/square';

/**
 * How a force is fought. The captain always uses its own, and each of the admiral's plans has another. Worths are on
 * the scale of an attack's, where 10 eliminates a unit.
 */
export interface Style {
  /** What an attack's worth is multiplied by. */
  aggression: number;
  /** How strongly a unit is drawn to an empty objective, to one with an enemy on it, and to any enemy. */
  emptyPull: number;
  heldPull: number;
  hunting: number;
  /** What it is worth to stand on an objective: one that it takes, and one that it guards. */
  capture: number;
  guard: number;
  /** What a troop gains from terrain. */
  cover: number;
  /** The share of an attack's worth that it gives for standing where it could make one. */
  reach: number;
  reorganise: number;
  overwatch: number;
  /** What an order's worth is multiplied by when a veteran's free AP pays for it. */
  thrift: number;
  /** An objective that it wants far more than the others. */
  target?: Square;
}

export const CAPTAINS_STYLE: Style = {
  aggression: 1,
  emptyPull: 22,
  heldPull: 9,
  hunting: 3,
  capture: 6,
  guard: 12,
  cover: 0.8,
  reach: 0,
  reorganise: 2.5,
  overwatch: 0.4,
  thrift: 1,
};
