import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { useTable } from './table-context';
import type { Screen } from './use-screen';

const MINUTE_MS = 60_000;
/** The time spent is saved this often, so a crash of the tab gives back no more. */
const SAVED_EVERY_MS = 2000;

/** The turn clock of everyone who is thinking. Returns when the time runs out for whoever has the shared screen. */
export function useDeadline({ view, front, panels, poll, thinking }: Screen): number | undefined {
  const { actor, game, host } = useTable();
  const minutes = useSelector(actor, () => host.state.clockMinutes);
  const [deadline, setDeadline] = useState<number>();
  const here = [...panels, ...poll].map(({ decision }) => decision.seat);
  const timed = thinking.filter((seat) => here.includes(seat) || host.onPhones.includes(seat)).join();
  const [shown, turn] = [front?.decision.seat, game.progress(view.open)];

  useEffect(() => {
    if (!timed || !minutes) return;
    const starts = new Map(timed.split(',').map((seat) => [seat, Date.now() - host.timeSpent(seat, turn)]));
    function save() {
      for (const [seat, started] of starts) host.setTimeSpent(seat, turn, Date.now() - started);
    }
    const timer = setInterval(save, SAVED_EVERY_MS);
    const started = starts.get(shown ?? '');
    setDeadline(started && started + minutes * MINUTE_MS);
    return () => {
      clearInterval(timer);
      save();
      setDeadline(undefined);
    };
  }, [host, timed, shown, turn, minutes]);
  return deadline;
}
