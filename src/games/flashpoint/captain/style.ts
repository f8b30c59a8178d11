/**
 * How a fleet is fought. The captain always uses its own, and each of the admiral's plans has another. Worths are in
 * points of cost.
 */
export interface Style {
  /** What it costs to be one grid further from where the fight is. */
  approach: number;
  /** What it costs to stand where a point of its own could be destroyed. */
  caution: number;
  /** Whether a defender leaves orbit to meet the enemy. */
  sallies: boolean;
  /** Whether it shoots from where it stands, before it moves. */
  firesFirst: boolean;
  /** What a shot at a capital ship is multiplied by. */
  capitalBias: number;
  /** How far chance sways its choices, so that no two games without dice are alike. */
  whim: number;
}

export const CAPTAINS_STYLE: Style = {
  approach: 0.35,
  caution: 0.18,
  sallies: false,
  firesFirst: false,
  capitalBias: 1,
  whim: 1,
};
