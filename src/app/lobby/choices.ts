import { useEffect, useState } from 'react';
import type { SeatId } from '#engine/contract';
import type { PlayerKind } from '#engine/players';
import type { Data } from '#files/shape';

export interface Player {
  name: string;
  plays: PlayerKind | 'phone';
  realDice: boolean;
}

export const A_PERSON: Player = { name: '', plays: 'human', realDice: false };

/** All that is chosen in the lobby. */
export interface Choices {
  /** The scenario as it has been changed; missing while it is as written. */
  draft?: Data;
  /** The forces have been picked here, so a game that would ask for them need not. */
  hasPicked?: boolean;
  players: Record<SeatId, Player>;
  houseRules: Record<string, boolean>;
  openHands: boolean;
  seed: string;
}

const NOTHING_CHOSEN: Choices = { players: {}, houseRules: {}, openHands: false, seed: '' };

/** They are kept with the page's place in the browser's history, so a reload or Back finds them again. */
export function useChoices(): [Choices, (changes: Partial<Choices>) => void] {
  const [choices, setChoices] = useState<Choices>({ ...NOTHING_CHOSEN, ...window.history.state?.choices });
  useEffect(() => window.history.replaceState({ ...window.history.state, choices }, ''), [choices]);
  return [choices, (changes) => setChoices((now) => ({ ...now, ...changes }))];
}
