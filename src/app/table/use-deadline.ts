import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

const MINUTE_MS = 60_000;
/** The time spent is saved this often, so a crash of the tab gives back no more. */
const SAVED_EVERY_MS = 2000;

/** The turn clock: when the time of whoever is asked runs out. Each seat's starts afresh with each turn. */
export function useDeadline({ view, decision }: Screen): number | undefined {
  const { actor, game, host } = useTable();
  const minutes = useSelector(actor, () => host.state.clockMinutes);
  const [deadline, setDeadline] = useState<number>();
  const [seat, turn] = [decision?.seat, game.progress(view.open)];

  useEffect(() => {
    if (!seat || !minutes) return;
    const started = Date.now() - host.timeSpent(seat, turn);
    const save = () => host.setTimeSpent(seat, turn, Date.now() - started);
    const timer = setInterval(save, SAVED_EVERY_MS);
    setDeadline(started + minutes * MINUTE_MS);
    return () => {
      clearInterval(timer);
      save();
      setDeadline(undefined);
    };
  }, [host, seat, turn, minutes]);
  return deadline;
}
