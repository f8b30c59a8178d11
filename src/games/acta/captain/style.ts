import type { ActionId } from '#rules/acta/movement/action-list';

/** How a fleet is fought. The captain always uses its own, and each of the admiral's plans has another. */
export interface Style {
  /** The inches that it closes to, and what each inch beyond them costs, in points of damage dealt. */
  range: number;
  haste: number;
  /** What a point of the enemy's fire weighs against a point of its own. */
  caution: number;
  /** What each inch from its nearest friend costs. */
  cohesion: number;
  /** Whether its ships all fire on one enemy, in place of each on its own best. */
  massesFire: boolean;
  /** What it adds to the worth of some special actions. */
  leanings: Partial<Record<ActionId, number>>;
}

export const CAPTAINS_STYLE: Style = {
  range: 7,
  haste: 0.3,
  caution: 0.3,
  cohesion: 0,
  massesFire: false,
  leanings: {},
};
