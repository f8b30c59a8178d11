import type { ActionType } from '#rules/mneme/actions/action';

/** How a ship is fought. The captain always uses its own, and each of the admiral's plans has another. */
export interface Style {
  /** In hexes. Without one, it keeps the range that suits its weapons. */
  standOff?: number;
  /** What its officers do in place of the usual, whenever they can. */
  prefers: readonly ActionType[];
  /** Whether its gunner focuses even when missiles may come. */
  focuses?: boolean;
  /** Whether it makes every reaction that helps at all, whatever it costs in initiative. */
  isEager?: boolean;
}

export const CAPTAINS_STYLE: Style = { prefers: [] };
