import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

const MINUTE_MS = 60_000;

/** The turn clock: when the time of whoever is asked runs out. Each seat's starts afresh with each turn. */
export function useDeadline({ view, decision }: Screen): number | undefined {
  const { actor, game, sitting } = useTable();
  const minutes = useSelector(actor, () => sitting.state.clockMinutes);
  const [used] = useState(() => new Map<string, number>());
  const [deadline, setDeadline] = useState<number>();
  const account = decision && `${decision.seat} ${game.progress(view.open)}`;

  useEffect(() => {
    if (!account || !minutes) return;
    const [since, before] = [Date.now(), used.get(account) ?? 0];
    setDeadline(since + minutes * MINUTE_MS - before);
    return () => {
      used.set(account, before + Date.now() - since);
      setDeadline(undefined);
    };
  }, [account, minutes, used]);
  return deadline;
}
