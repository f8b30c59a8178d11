import { useEffect, useState } from 'react';
import { useStore } from '#kit/ui/store';
import { messageOf } from '#support/words';
import { lastChange } from '../storage/changes';
import type { GameSummary } from '../storage/database';
import { syncWithDisk } from '../storage/disk-copy';
import { loadRows } from '../storage/games';

/** Whatever was stored under an id, which may be damaged. */
export type Listed = Partial<GameSummary> & { id: string };

export const titleOf = ({ title }: Listed) => (typeof title === 'string' ? title : 'A damaged game');

async function listGames(): Promise<Listed[]> {
  const games = [...(await loadRows())].map(([id, row]): Listed => ({ ...row?.summary, id }));
  return games.sort((one, other) => (other.playedAt ?? 0) - (one.playedAt ?? 0));
}

/** The latest first. `refusal` says why the browser will not store any. */
export function useSavedGames(): { games: Listed[]; refusal: string | undefined } {
  const [games, setGames] = useState<Listed[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const change = useStore(lastChange);
  useEffect(() => void syncWithDisk(), []);
  useEffect(() => void listGames().then(setGames, (error) => setRefusal(messageOf(error))), [change]);
  return { games, refusal };
}
